import { build, type Plugin, type Rolldown } from 'vite';

/** The only module that imports more than types from `chart.js`. */
const REGISTRATION = /\/web\/chart\/drawing\/chart-js\.ts$/;

/**
 * Leaves out the charts and scales that are not registered. Lowering their static fields for old
 * browsers makes calls that no bundler can drop, so they are dropped first, in a build of their own.
 */
export const trimmedChartJs = (): Plugin => ({
  name: 'pipsum-trimmed-chart-js',
  apply: 'build',
  async load(entry) {
    if (!REGISTRATION.test(entry)) return undefined;
    const built = await build({
      configFile: false,
      logLevel: 'warn',
      build: {
        write: false,
        minify: false,
        target: 'esnext',
        lib: { entry, formats: ['es'] },
        rolldownOptions: {
          // What Chart.js itself imports is shared with `chart.js/helpers`.
          external: (_, importer, isResolved) => isResolved && importer !== entry,
          makeAbsoluteExternalsRelative: false,
          // Or the unused scales would stay, since their static fields read properties.
          treeshake: { propertyReadSideEffects: false },
        },
      },
    });
    const [{ output }] = built as [Rolldown.RolldownOutput];
    return { code: output[0].code, moduleType: 'js' };
  },
});
