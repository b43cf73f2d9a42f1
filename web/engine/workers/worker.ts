import { type FromWorker, type ToWorker, transferables } from './jobs.js';
import { LocalThread } from './local-thread.js';

let thread: LocalThread | undefined;

function send(message: FromWorker, transfer: ArrayBuffer[] = []): void {
  postMessage(message, { transfer });
}

addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
  if ('binary' in data) {
    thread = new LocalThread(data.binary);
    send({ started: true });
    return;
  }
  void thread
    ?.run(data.job, data.timeLimit, (progress) => send({ progress }))
    .then((reply) => send({ reply }, transferables(reply)));
});
