import type { Job, JobKind, JobReply } from './jobs.js';
import { sharedQueues, type WorkerQueues } from './shared-queues.js';
import { failedWith, failureReply } from './thread.js';
import { nextTask } from './time-slices.js';
import type { QueuedJob } from './worker-queue.js';

// A terminated worker goes on using the processor for seconds, so typing must not end one at each
// keystroke. A replaced job gets this long to finish by itself.
const GRACE_MS = 1000;

let prefersMainThread = false;

/** Until the end of this task, jobs start on the main thread: printing will not wait for a worker. */
export function preferMainThread(): void {
  prefersMainThread = true;
  setTimeout(() => (prefersMainThread = false));
}

/** The queue in which to retry the job, or nothing if this reply is final. */
function nextQueue(queue: keyof WorkerQueues, reply: JobReply): keyof WorkerQueues | undefined {
  if (queue !== 'long' && failedWith(reply, 'time-limit')) return 'long';
  return queue === 'quick' && failedWith(reply, 'needs-worker') ? 'mainThread' : undefined;
}

/** Sends jobs to the shared workers, one at a time: a new request replaces the one before. */
export class JobClient {
  private pending: { task: QueuedJob; queues: WorkerQueues } | undefined;

  get isBusy(): boolean {
    return this.pending !== undefined;
  }

  /** Never settles if a newer request replaces it, or it is cancelled. Only long work reports progress. */
  ask<Kind extends JobKind>(
    job: Job<Kind>,
    onProgress?: (fractionDone: number) => void,
  ): Promise<JobReply<Kind>> {
    this.withdraw(GRACE_MS);
    const queues = sharedQueues();
    if (!queues) return Promise.resolve(failureReply('browser-too-old'));
    return new Promise((resolve) => {
      let queue: keyof WorkerQueues = prefersMainThread ? 'mainThread' : 'quick';
      const settle = (reply: JobReply): void => {
        if (this.pending?.task !== task) return;
        this.pending = undefined;
        resolve(reply);
      };
      const task: QueuedJob = {
        job,
        onProgress: (fractionDone) => {
          if (this.pending?.task === task && queue === 'long') onProgress?.(fractionDone);
        },
        onReply: (reply) => {
          if (this.pending?.task !== task) return;
          const next = nextQueue(queue, reply);
          if (next) {
            queue = next;
            task.onProgress(0);
            queues[queue].add(task);
          } else if (queue === 'long') {
            // Receiving a large result and drawing it are both slow, so let the browser take input
            // between them.
            void nextTask().then(() => settle(reply));
          } else {
            settle(reply);
          }
        },
      };
      this.pending = { task, queues };
      queues[queue].add(task);
    });
  }

  cancel(): void {
    this.withdraw(0);
  }

  private withdraw(graceMs: number): void {
    if (!this.pending) return;
    const { task, queues } = this.pending;
    this.pending = undefined;
    for (const queue of Object.values(queues)) queue.removeIfWaiting(task);
    setTimeout(() => queues.long.stopIfRunning(task), graceMs);
  }
}
