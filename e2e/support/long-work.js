import { once } from 'node:events';
import { createServer } from 'node:http';
import { prepareWorkers } from './workers.js';

// Its 50,001 long counts cannot be written out without many readings of the clock.
const ROLL = '10000d6';

// Runs in a worker, before the engine. Each reading of the clock is past the quick worker's limit.
function slowDown(gate) {
  let time = 0;
  performance.now = () => (time += 110);
  const isReleased = () => {
    const request = new XMLHttpRequest();
    request.open('GET', gate, false);
    request.send();
    return request.responseText === 'released';
  };
  const post = self.postMessage.bind(self);
  self.postMessage = (message, options) => {
    do post(message, options);
    while (message.progress > 0 && !isReleased());
  };
}

/**
 * Gives a `roll` that is long however fast the engine is: it overruns the quick worker, and in the second
 * it goes on reporting the same progress until `release` is called.
 */
export async function holdLongWork(page) {
  let isReleased = false;
  const gate = createServer((_, response) => {
    response.setHeader('Access-Control-Allow-Origin', '*');
    if (isReleased) response.end('released');
    else setTimeout(() => response.end('held'), 100);
  });
  await once(gate.listen(0, '127.0.0.1'), 'listening');
  await prepareWorkers(page, slowDown, `http://127.0.0.1:${gate.address().port}/`);
  return {
    roll: ROLL,
    release: () => (isReleased = true),
    stop: () => gate.close().closeAllConnections(),
  };
}
