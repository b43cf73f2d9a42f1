import type { Job, JobReply } from './jobs.js';
import type { Thread } from './thread.js';

export interface QueuedJob {
  job: Job;
  onProgress: (fractionDone: number) => void;
  onReply: (reply: JobReply) => void;
}

/** Runs jobs on one thread, in order, each with the same time limit. */
export class WorkerQueue {
  private running: QueuedJob | undefined;
  private waiting: QueuedJob[] = [];

  constructor(
    private readonly thread: Thread,
    private readonly timeLimit: number,
  ) {}

  add(task: QueuedJob): void {
    this.waiting.push(task);
    void this.runNext();
  }

  removeIfWaiting(task: QueuedJob): void {
    this.waiting = this.waiting.filter((other) => other !== task);
  }

  /** WebAssembly cannot be interrupted, so this ends the worker. */
  stopIfRunning(task: QueuedJob): void {
    if (this.running !== task) return;
    this.thread.close();
    this.running = undefined;
    void this.runNext();
  }

  closeIfIdle(): void {
    if (!this.running) this.thread.close();
  }

  private async runNext(): Promise<void> {
    const task = this.running ? undefined : this.waiting.shift();
    if (!task) return;
    this.running = task;
    const reply = await this.thread.run(task.job, this.timeLimit, task.onProgress);
    this.running = undefined;
    task.onReply(reply);
    void this.runNext();
  }
}
