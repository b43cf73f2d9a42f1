// Runs in the page.
function prefixWorkers(prefix) {
  window.Worker = class extends Worker {
    constructor(url) {
      super(URL.createObjectURL(new Blob([prefix, `importScripts(${JSON.stringify(url)});`])));
    }
  };
}

/** Has each of the page's workers call `prepare(argument)` before its own script. */
export const prepareWorkers = (page, prepare, argument) =>
  page.addInitScript(prefixWorkers, `(${prepare})(${JSON.stringify(argument)});`);

/** Gives the workers a clock that moves a millisecond at each reading, whatever the machine's speed. */
export const useCountingClock = (page) =>
  prepareWorkers(page, () => {
    let readings = 0;
    performance.now = () => ++readings;
  });
