import type { Outcome } from "./protocol";

/** As for the command: far more than any answer. */
const FLOOD = 16 << 20;
/** Of a flood, no more than this is of any use. */
const SHOWN = 4096;

/** Taken before the user's code can replace it. */
export const reply: (message: Outcome | "ready" | "failed") => void = postMessage.bind(self);

/** What one run prints. */
export class Output {
  printed = "";
  errors = "";
  /** In the file `OUTPUT_PATH`, where judges' templates and the drivers of functions answer. */
  written = "";
  private isFlooded = false;

  /** What a function prints is no answer, and may be as much as it likes. */
  constructor(private readonly isFunction: boolean) {}

  add(stream: "printed" | "errors" | "written", text: string): void {
    if (stream === "printed" && this.isFunction) return;
    if (this[stream].length <= FLOOD) this[stream] += text;
    else if (stream === "errors") this.errors = text;
    else if (!this.isFlooded) {
      this.isFlooded = true;
      const output = this[stream].slice(0, SHOWN);
      reply({ ...this.outcome("flooded", false), output, is_broken: true });
    }
  }

  outcome(end: Outcome["end"], ignored_input: boolean): Outcome {
    return { end, output: this.written || this.printed, errors: this.errors, ignored_input };
  }
}
