// Runs the user's code in a worker of its own, and ends that worker when a run takes too long.
import type { Ran } from "../engine/types";
import type { Job, Language, Outcome } from "./protocol";

const WORKERS: Record<Language, () => Worker> = {
  python: () => new Worker(new URL("./python.ts", import.meta.url), { type: "module" }),
  javascript: () => new Worker(new URL("./javascript.ts", import.meta.url), { type: "module" }),
};
const TIMED_OUT: Outcome = {
  end: "timed_out",
  output: "",
  errors: "",
  ignored_input: false,
  is_broken: true,
};

export class Sandbox {
  private worker: Promise<Worker> | undefined;

  constructor(private readonly language: Language) {}

  async run(job: Job, seconds: number): Promise<Ran> {
    // A new worker counts as time of its first run, which bounds the search among runs that end one.
    const start = performance.now();
    const worker = await this.load();
    const { is_broken, ...outcome } = await new Promise<Outcome>((resolve) => {
      const timer = setTimeout(() => resolve(TIMED_OUT), 1000 * seconds);
      worker.onmessage = ({ data }: MessageEvent<Outcome>) => {
        clearTimeout(timer);
        resolve(data);
      };
      worker.postMessage(job);
    });
    if (is_broken) {
      worker.terminate();
      this.worker = undefined;
    }
    return { ...outcome, milliseconds: Math.round(performance.now() - start) };
  }

  /** Fails if the language cannot be loaded. */
  load(): Promise<Worker> {
    return (this.worker ??= new Promise((resolve, reject) => {
      const worker = WORKERS[this.language]();
      worker.onerror = reject;
      worker.onmessage = ({ data }) => (data === "ready" ? resolve(worker) : reject(data));
    }));
  }
}
