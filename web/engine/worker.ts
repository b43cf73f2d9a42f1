import { type Core, startCore } from './core.js';
import { type FromWorker, perform, type ToWorker, transferables } from './jobs.js';

let starting: Promise<Core> | undefined;

function send(message: FromWorker, transfer: ArrayBuffer[] = []): void {
  postMessage(message, { transfer });
}

async function handle(message: ToWorker): Promise<void> {
  if ('binary' in message) {
    starting = WebAssembly.compile(message.binary).then(startCore);
    await starting;
    return;
  }
  const core = await starting;
  if (!core) throw new Error('A job came before the engine.');
  const reply = perform(core, message.job, {
    precision: 'auto',
    timeLimit: message.timeLimit,
    onProgress: (progress) => send({ progress }),
  });
  send({ reply }, transferables(reply));
}

addEventListener('message', (event: MessageEvent<ToWorker>) => {
  handle(event.data).catch((error: unknown) => send({ crashed: String(error) }));
});
