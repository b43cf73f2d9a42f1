import { engineBinary } from './binary.js';
import type { Job, JobKind, JobReply, ToWorker } from './jobs.js';
import { Lane, type Task } from './lane.js';
import EngineWorker from './worker.js?worker&inline';

const QUICK_LIMIT_MS = 100;
const LONG_LIMIT_MS = 60_000;

// A terminated worker goes on using the processor for seconds, so typing must not end one for each
// keystroke. Work that is no longer wanted gets this long to finish by itself.
const GRACE_MS = 1000;

let binary: Uint8Array<ArrayBuffer> | undefined;

function startWorker(): Worker {
  const worker = new EngineWorker();
  worker.postMessage({ binary: (binary ??= engineBinary()) } satisfies ToWorker);
  return worker;
}

// Every job tries the quick lane first, so that a long one never holds up the short ones.
const quickLane = new Lane(startWorker, QUICK_LIMIT_MS);
const longLane = new Lane(startWorker, LONG_LIMIT_MS);

let supported: boolean | undefined;

function browserCanRunEngine(): boolean {
  return (supported ??=
    'WebAssembly' in globalThis && WebAssembly.validate((binary ??= engineBinary())));
}

export interface Listener<Kind extends JobKind> {
  /** Called only for long work. */
  onProgress?(fractionDone: number): void;
  onReply(reply: JobReply<Kind>): void;
}

/** One user of the shared workers. It hears only of its newest request. */
export class Caller {
  private task: Task | undefined;

  get isBusy(): boolean {
    return this.task !== undefined;
  }

  request<Kind extends JobKind>(job: Job<Kind>, listener: Listener<Kind>): void {
    this.withdraw(GRACE_MS);
    if (!browserCanRunEngine()) {
      listener.onReply({
        failure: { code: 'limit', reason: { key: 'browser-too-old', arguments: [] } },
      });
      return;
    }
    let isLong = false;
    const task: Task = {
      job,
      onProgress: (fractionDone) => {
        if (this.task === task && isLong) listener.onProgress?.(fractionDone);
      },
      onReply: (reply) => {
        if (this.task !== task) return;
        if (!isLong && 'failure' in reply && reply.failure.reason.key === 'time-limit') {
          isLong = true;
          task.onProgress(0);
          longLane.add(task);
        } else {
          this.task = undefined;
          listener.onReply(reply);
        }
      },
    };
    this.task = task;
    quickLane.add(task);
  }

  /** Never settles if a newer request replaces it, or it is cancelled. */
  ask<Kind extends JobKind>(
    job: Job<Kind>,
    onProgress?: (fractionDone: number) => void,
  ): Promise<JobReply<Kind>> {
    return new Promise((onReply) => this.request(job, { onReply, onProgress }));
  }

  cancel(): void {
    this.withdraw(0);
  }

  private withdraw(graceMs: number): void {
    const { task } = this;
    if (!task) return;
    this.task = undefined;
    quickLane.removeIfWaiting(task);
    longLane.removeIfWaiting(task);
    setTimeout(() => longLane.stopIfRunning(task), graceMs);
  }
}
