import { wrap } from "comlink";
import type { Tasks } from "./worker.ts";

/** The worker's tasks as the page calls them. comlink's own type makes a union of promises of a promised union. */
export type RemoteTasks = {
  readonly [Name in keyof Tasks]: (...args: Parameters<Tasks[Name]>) => Promise<Awaited<ReturnType<Tasks[Name]>>>;
};

/** A job that ends within this many milliseconds is waited for, since a new worker takes longer to start. */
const PATIENCE = 40;

/** Makes a job's calls. Each goes through `next`, which never returns once a newer job has come. */
export type Job = (tasks: RemoteTasks, next: <Value>(call: Promise<Value>) => Promise<Value>) => Promise<void>;

const forever = new Promise<never>(() => {});

/** A worker that runs one job at a time. A new job cancels the old one, by ending the worker if need be. */
export class Background {
  #thread: { readonly worker: Worker; readonly tasks: RemoteTasks; readonly failure: Promise<never> } | undefined;
  #latest = 0;
  /** The call that the worker is on, and when it will have been waited for long enough. */
  #busy: { readonly call: Promise<unknown>; readonly until: number } | undefined;
  #hasAnswered = false;

  /** Rejects if the job fails before a newer one comes. */
  async run(job: Job): Promise<void> {
    const id = await this.cancel();
    if (id !== this.#latest) return forever;
    this.#thread ??= start();
    const { tasks, failure } = this.#thread;
    await job(tasks, (work) => {
      const call = Promise.race([work, failure]);
      this.#busy = { call, until: performance.now() + PATIENCE };
      return call.finally(() => {
        this.#hasAnswered = true;
        if (this.#busy?.call === call) this.#busy = undefined;
        return id === this.#latest ? undefined : forever;
      });
    });
  }

  async cancel(): Promise<number> {
    const id = ++this.#latest;
    const busy = this.#busy;
    if (!busy) return id;
    // A worker that is still loading gets longer, or quick edits would each start one and none would answer.
    const wait = busy.until - performance.now() + (this.#hasAnswered ? 0 : 10 * PATIENCE);
    await Promise.race([busy.call.catch(() => {}), new Promise((resolve) => setTimeout(resolve, wait))]);
    if (id === this.#latest && this.#busy === busy) {
      this.#thread?.worker.terminate();
      this.#thread = this.#busy = undefined;
      this.#hasAnswered = false;
    }
    return id;
  }
}

function start() {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const failure = new Promise<never>((_, reject) => {
    worker.onerror = () =>
      reject(new Error("the solver could not be loaded; check that the page's server is running, and reload"));
  });
  return { worker, tasks: wrap<Tasks>(worker), failure };
}
