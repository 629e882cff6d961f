// What the page, the worker of a check, and the worker that runs the user's code say to each other.
import type { Ran, Refusal, Script, Submission, Verdict } from "../engine/types";

export type Language = Submission["language"];

/** From the page to the worker of a check. */
export interface Order {
  engine: WebAssembly.Module;
  submission: Omit<Submission, "nodes">;
}

/** Back to the page. All but the first three end the check. */
export type News =
  | { kind: "loading" }
  | { kind: "running"; progress: number }
  // A test has failed, and a smaller one and the cause are being looked for.
  | { kind: "failing"; verdict: Verdict }
  | { kind: "done"; verdict: Verdict }
  | { kind: "refused"; refusal: Refusal }
  | { kind: "malformed"; message: string }
  // The checker itself has a fault, or could not be loaded.
  | { kind: "faulty"; message: string }
  | { kind: "failed" };

/** With no input, the script is only compiled. */
export interface Job {
  script: Script;
  input?: string;
}

/** `is_broken` tells that the worker can run nothing more. */
export type Outcome = Omit<Ran, "milliseconds"> & { is_broken?: boolean };
