import type { Job, JobKind, JobReply } from './jobs.js';
import { type Lanes, sharedLanes } from './shared-queues.js';
import { failed, failedWith } from './thread.js';
import { nextTask } from './time-slices.js';
import type { Task } from './worker-queue.js';

// A terminated worker goes on using the processor for seconds, so typing must not end one for each
// keystroke. Work that is no longer wanted gets this long to finish by itself.
const GRACE_MS = 1000;

let isHurried = false;

/** Until the end of this task, jobs start on the main thread: printing will not wait for a worker. */
export function hurry(): void {
  isHurried = true;
  setTimeout(() => (isHurried = false));
}

/** The lane to try after this reply, if it is not the last word. */
function nextLane(lane: keyof Lanes, reply: JobReply): keyof Lanes | undefined {
  if (lane !== 'long' && failedWith(reply, 'time-limit')) return 'long';
  return lane === 'quick' && failedWith(reply, 'needs-worker') ? 'mainThread' : undefined;
}

/** One user of the shared workers. It hears only of its newest request. */
export class Caller {
  private pending: { task: Task; lanes: Lanes } | undefined;

  get isBusy(): boolean {
    return this.pending !== undefined;
  }

  /** Never settles if a newer request replaces it, or it is cancelled. Only long work reports progress. */
  ask<Kind extends JobKind>(
    job: Job<Kind>,
    onProgress?: (fractionDone: number) => void,
  ): Promise<JobReply<Kind>> {
    this.withdraw(GRACE_MS);
    const lanes = sharedLanes();
    if (!lanes) return Promise.resolve(failed('browser-too-old'));
    return new Promise((resolve) => {
      let lane: keyof Lanes = isHurried ? 'mainThread' : 'quick';
      const settle = (reply: JobReply): void => {
        if (this.pending?.task !== task) return;
        this.pending = undefined;
        resolve(reply);
      };
      const task: Task = {
        job,
        onProgress: (fractionDone) => {
          if (this.pending?.task === task && lane === 'long') onProgress?.(fractionDone);
        },
        onReply: (reply) => {
          if (this.pending?.task !== task) return;
          const next = nextLane(lane, reply);
          if (next) {
            lane = next;
            task.onProgress(0);
            lanes[lane].add(task);
          } else if (lane === 'long') {
            // Taking in a large result and drawing it are each a long task by themselves.
            void nextTask().then(() => settle(reply));
          } else {
            settle(reply);
          }
        },
      };
      this.pending = { task, lanes };
      lanes[lane].add(task);
    });
  }

  cancel(): void {
    this.withdraw(0);
  }

  private withdraw(graceMs: number): void {
    if (!this.pending) return;
    const { task, lanes } = this.pending;
    this.pending = undefined;
    for (const lane of Object.values(lanes)) lane.removeIfWaiting(task);
    setTimeout(() => lanes.long.stopIfRunning(task), graceMs);
  }
}
