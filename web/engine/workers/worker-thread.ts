import createCore from 'pipsum:core';
import workerScript from 'pipsum:worker';
import { engineBinary } from '../binary/binary.js';
import type { FromWorker, Job, JobReply, ToWorker } from './jobs.js';
import { failureReply, type Thread } from './thread.js';

// A browser may kill a worker without any event. A live one reports progress many times a second.
const LONGEST_SILENCE_MS = 30_000;

let scriptUrl: string | undefined;

/**
 * Starts from a blob URL, which works from disk and from a script of another origin. Emscripten's
 * glue is bundled once, for the main thread, so the worker gets that function's source text.
 */
function startWorker(): Worker {
  scriptUrl ??= URL.createObjectURL(
    new Blob([`const createCore = ${createCore.toString()};\n`, workerScript], {
      type: 'text/javascript',
    }),
  );
  const worker = new Worker(scriptUrl);
  worker.postMessage({ binary: engineBinary() } satisfies ToWorker);
  return worker;
}

/**
 * A worker, started on demand and again after it dies. Where none may start, jobs fail with
 * `needs-worker`.
 */
export class WorkerThread implements Thread {
  private worker: Worker | undefined;
  private hasEverStarted = false;
  private isForbidden = false;
  private watchdog: ReturnType<typeof setTimeout> | undefined;

  run(job: Job, timeLimit: number, onProgress: (fractionDone: number) => void): Promise<JobReply> {
    if (this.isForbidden) return Promise.resolve(failureReply('needs-worker'));
    return new Promise((resolve) => {
      const fail = (event?: Event): void => {
        // Pipsum shows its own message, so keep the error from the host page's handlers.
        event?.preventDefault();
        this.close();
        this.isForbidden = !this.hasEverStarted;
        resolve(failureReply(this.isForbidden ? 'needs-worker' : 'engine-stopped'));
      };
      try {
        const worker = (this.worker ??= startWorker());
        worker.onerror = worker.onmessageerror = fail;
        worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
          this.watch('reply' in data ? undefined : fail);
          if ('started' in data) this.hasEverStarted = true;
          else if ('progress' in data) onProgress(data.progress);
          else resolve(data.reply);
        };
        worker.postMessage({ job, timeLimit } satisfies ToWorker);
        this.watch(fail);
      } catch {
        fail();
      }
    });
  }

  close(): void {
    this.watch(undefined);
    if (!this.worker) return;
    this.worker.onmessage = this.worker.onerror = this.worker.onmessageerror = null;
    this.worker.terminate();
    this.worker = undefined;
  }

  private watch(onSilence: (() => void) | undefined): void {
    clearTimeout(this.watchdog);
    if (onSilence) this.watchdog = setTimeout(onSilence, LONGEST_SILENCE_MS);
  }
}
