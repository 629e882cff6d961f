import { useRef, useState } from "preact/hooks";
import { abandonDownload, load } from "../engine/modules";
import type { News, Order } from "./protocol";

export type State = News | { kind: "idle" | "stopped" };

export interface Checking {
  state: State;
  isBusy: boolean;
  /** The code or its settings have changed since the check began. */
  isOutdated: boolean;
  start(): void;
  stop(): void;
}

interface Check {
  submitted: string;
  state: State;
}

const isBusy = (state: State): boolean => ["loading", "running", "failing"].includes(state.kind);

/** What a check has found stays when it is stopped. */
function stopped(check: Check): Check {
  const { state } = check;
  if (state.kind === "failing") return { ...check, state: { ...state, kind: "done" } };
  return isBusy(state) ? { ...check, state: { kind: "stopped" } } : check;
}

/** Only `start` runs code, one check at a time. Each `draft` keeps its result until its next check. */
export function useCheck(draft: string, submission: Order["submission"]): Checking {
  const submitted = JSON.stringify(submission);
  const [checks, setChecks] = useState<Record<string, Check>>({});
  // It is kept between checks, as Python takes seconds to load. Its own workers end with it.
  const worker = useRef<Worker | undefined>(undefined);
  const end = (): void => {
    worker.current?.terminate();
    worker.current = undefined;
  };
  const stopAny = (): void => {
    if (Object.values(checks).some(({ state }) => isBusy(state))) end();
    setChecks((checks) =>
      Object.fromEntries(Object.entries(checks).map(([key, check]) => [key, stopped(check)])),
    );
  };
  const check = checks[draft] ?? { submitted, state: { kind: "idle" } };
  return {
    state: check.state,
    isBusy: isBusy(check.state),
    isOutdated: check.submitted !== submitted,
    start() {
      stopAny();
      worker.current ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
      const own = worker.current;
      const follow = (state: News): void => {
        if (worker.current !== own) return;
        if (state.kind === "failed" || state.kind === "faulty") end();
        setChecks((checks) => ({ ...checks, [draft]: { submitted, state } }));
      };
      own.onmessage = ({ data }: MessageEvent<News>) => follow(data);
      own.onerror = () => follow({ kind: "failed" });
      follow({ kind: "loading" });
      load("check").then(
        (engine) => own.postMessage({ engine, submission } satisfies Order),
        () => follow({ kind: "failed" }),
      );
    },
    stop() {
      stopAny();
      abandonDownload("check");
    },
  };
}
