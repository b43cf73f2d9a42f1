import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { firefox } from '@playwright/test';
import { findOnPath } from '../../scripts/setup/shell.js';

// Each gives { version, goto(url), evaluate(expression), close() }.

export async function startFirefox() {
  const browser = await firefox.launch({
    channel: 'moz-firefox',
    executablePath: findOnPath('firefox-esr'),
  });
  // Stock Firefox cannot emulate media.
  const page = await browser.newPage({
    colorScheme: null,
    reducedMotion: null,
    forcedColors: null,
    contrast: null,
  });
  return {
    version: browser.version(),
    goto: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

export async function startWebKit() {
  const port = await freePort();
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], { stdio: 'ignore' });
  const send = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(value.message);
    return value;
  };
  for (let tries = 0; tries < 100 && !(await send('GET', '/status').catch(() => false)); tries++)
    await sleep(100);
  const { sessionId, capabilities } = await send('POST', '/session', { capabilities: {} });
  const session = `/session/${sessionId}`;
  return {
    version: capabilities.browserVersion,
    goto: (url) => send('POST', `${session}/url`, { url }),
    evaluate: (expression) =>
      send('POST', `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    close: () => send('DELETE', session).finally(() => driver.kill()),
  };
}
