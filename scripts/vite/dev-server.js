import { relative } from 'node:path';
import { createServer } from 'vite';
import { ENGINE_SOURCE } from '../engine.js';
import { root } from '../setup/shell.js';
import { engine } from './engine.js';

// The lesson's listings are made from the Java and Python files beside the C++.
const LISTING = /^wasm\/lesson\/programs\//;

/**
 * Serves the page with Vite's reloading, and rebuilds the engine when its C++ changes.
 * @param {object} options
 * @param {string} options.folder An Emscripten build.
 * @param {() => Promise<unknown>} options.rebuild Brings that folder up to date.
 * @param {number} options.port
 * @param {import('vite').LogLevel} [options.logLevel]
 */
export async function startDevServer({ folder, rebuild, port, logLevel }) {
  const server = await createServer({
    root,
    mode: 'dev',
    plugins: [engine(folder)],
    logLevel,
    clearScreen: false,
    server: { port, watch: { ignored: [`${root}{build,dist}/**`] } },
  });
  const { hot, moduleGraph } = server.environments.client;
  const { logger } = server.config;

  async function rebuildAndReload() {
    logger.info('Rebuilding the engine', { timestamp: true });
    try {
      await rebuild();
      moduleGraph.invalidateAll();
      hot.send({ type: 'full-reload' });
      logger.info('Rebuilt', { timestamp: true });
    } catch (error) {
      const message = error instanceof Error ? error.message : String(error);
      logger.error(message);
      hot.send({ type: 'error', err: { message, stack: '' } });
    }
  }

  // One build runs at a time, and one more serves all the changes that come meanwhile.
  let builds = Promise.resolve();
  let isWaiting = false;
  server.watcher.on('all', (_, file) => {
    const path = relative(root, file);
    if (isWaiting || !(ENGINE_SOURCE.test(path) || LISTING.test(path))) return;
    isWaiting = true;
    builds = builds.then(() => {
      isWaiting = false;
      return rebuildAndReload();
    });
  });
  return server.listen();
}
