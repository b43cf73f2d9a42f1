import { type FromWorker, type ToWorker, transferables } from './jobs.js';
import { Runner } from './local-thread.js';

let runner: Runner | undefined;

function send(message: FromWorker, transfer: ArrayBuffer[] = []): void {
  postMessage(message, { transfer });
}

addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
  if ('binary' in data) {
    runner = new Runner(data.binary);
    send({ started: true });
    return;
  }
  void runner
    ?.run(data.job, data.timeLimit, (progress) => send({ progress }))
    .then((reply) => send({ reply }, transferables(reply)));
});
