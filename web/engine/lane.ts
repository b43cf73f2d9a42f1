import type { FromWorker, Job, JobReply, ToWorker } from './jobs.js';

export interface Task {
  job: Job;
  onProgress(fractionDone: number): void;
  onReply(reply: JobReply): void;
}

const STOPPED: JobReply = {
  failure: { code: 'limit', reason: { key: 'engine-stopped', arguments: [] } },
};

/** One worker and the tasks that wait for it. The worker is started, and replaced, on demand. */
export class Lane {
  private worker: Worker | undefined;
  private running: Task | undefined;
  private waiting: Task[] = [];

  constructor(
    private readonly startWorker: () => Worker,
    private readonly timeLimit: number,
  ) {}

  add(task: Task): void {
    this.waiting.push(task);
    this.runNext();
  }

  removeIfWaiting(task: Task): void {
    this.waiting = this.waiting.filter((other) => other !== task);
  }

  /** WebAssembly cannot be interrupted, so this ends the worker. */
  stopIfRunning(task: Task): void {
    if (this.running !== task) return;
    this.discardWorker();
    this.running = undefined;
    this.runNext();
  }

  private runNext(): void {
    if (this.running) return;
    this.running = this.waiting.shift();
    if (!this.running) return;
    const message: ToWorker = { job: this.running.job, timeLimit: this.timeLimit };
    try {
      (this.worker ??= this.connect()).postMessage(message);
    } catch {
      this.crash();
    }
  }

  private connect(): Worker {
    const worker = this.startWorker();
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if ('progress' in data) this.running?.onProgress(data.progress);
      else if ('reply' in data) this.finish(data.reply);
      else this.crash();
    };
    worker.onerror = worker.onmessageerror = () => this.crash();
    return worker;
  }

  private discardWorker(): void {
    if (!this.worker) return;
    this.worker.onmessage = this.worker.onerror = this.worker.onmessageerror = null;
    this.worker.terminate();
    this.worker = undefined;
  }

  private crash(): void {
    this.discardWorker();
    this.finish(STOPPED);
  }

  private finish(reply: JobReply): void {
    const task = this.running;
    this.running = undefined;
    task?.onReply(reply);
    this.runNext();
  }
}
