// The page's side of a worker. One is started when it is first asked, and again after a stop.
import type { Reply, Request, Start } from "../worker/main.js";
import type { Tasks } from "../worker/tasks.js";
import { Stopped } from "./toast.js";

/** The script of worker/main.ts, which assemble.ts puts in. */
declare const WORKER_SCRIPT: string;
const script = URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: "text/javascript" }));

interface Waiter {
  resolve: (result: never) => void;
  reject: (error: Error) => void;
}

export class Engine {
  /** When the worker took up its present task, and how far it has come. */
  activity?: { since: number; stage?: string; fraction?: number };
  onStop?: () => void;
  private worker?: Worker;
  private waiters: Waiter[] = [];
  private idle: Promise<unknown> = Promise.resolve();

  constructor(private readonly start: Start) {}

  /** Answers come in the order of asking. */
  ask<K extends keyof Tasks>(
    task: K,
    ...values: Parameters<Tasks[K]>
  ): Promise<ReturnType<Tasks[K]>> {
    if (!this.worker) {
      this.worker = new Worker(script);
      this.worker.onmessage = ({ data }: MessageEvent<Reply>) => this.take(data);
      this.worker.onerror = ({ message }) => this.stop(new Error(message));
      this.worker.postMessage(this.start);
    }
    this.activity ??= { since: performance.now() };
    this.worker.postMessage({ task, values } satisfies Request);
    const answer = new Promise<ReturnType<Tasks[K]>>((resolve, reject) =>
      this.waiters.push({ resolve, reject }),
    );
    this.idle = answer.catch(() => undefined);
    return answer;
  }

  private take(reply: Reply): void {
    if ("stage" in reply) return void Object.assign(this.activity ?? {}, reply);
    if ("error" in reply && reply.isFatal) return this.stop(new Error(reply.error));
    const waiter = this.waiters.shift();
    this.activity = this.waiters.length > 0 ? { since: performance.now() } : undefined;
    if ("error" in reply) waiter?.reject(new Error(reply.error));
    else waiter?.resolve(reply.result as never);
  }

  /** Ends a worker that is busy. An idle one is kept, with all that it holds. */
  interrupt(): void {
    if (this.activity) this.stop();
  }

  /** Resolves once the tasks so far have ended. One that runs for longer than this is stopped. */
  async makeWay(milliseconds: number): Promise<void> {
    const age = performance.now() - (this.activity?.since ?? performance.now());
    const timer = setTimeout(() => this.interrupt(), milliseconds - age);
    await this.idle;
    clearTimeout(timer);
  }

  /** Ends the worker, which also gives its memory back. */
  stop(reason: Error = new Stopped("stopped")): void {
    if (this.worker) this.worker.onmessage = null;
    this.worker?.terminate();
    this.worker = this.activity = undefined;
    this.onStop?.();
    for (const waiter of this.waiters.splice(0)) waiter.reject(reason);
  }
}
