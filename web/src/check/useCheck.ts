import { useEffect, useRef, useState } from "preact/hooks";
import { engine } from "../engine/client";
import type { News, Order } from "./protocol";

export type State = News | { kind: "idle" | "stopped" };

export interface Checking {
  state: State;
  isBusy: boolean;
  start(): void;
  stop(): void;
}

/** Only `start` runs code. A change of the `submission` ends its check, and withdraws the result. */
export function useCheck(submission: Order["submission"]): Checking {
  const json = JSON.stringify(submission);
  const [latest, setLatest] = useState<[string, State]>();
  // It is kept between checks, as Python takes seconds to load. Its own workers end with it.
  const worker = useRef<Worker | undefined>(undefined);
  const isRunning = useRef(false);
  const end = (): void => {
    worker.current?.terminate();
    worker.current = undefined;
    isRunning.current = false;
  };
  useEffect(() => end, []);
  useEffect(() => {
    if (latest?.[0] === json) return;
    if (isRunning.current) end();
    setLatest(undefined);
  }, [json]);

  const show = (state: State): void => {
    isRunning.current = state.kind === "loading" || state.kind === "running";
    if (state.kind === "failed" || state.kind === "stopped") end();
    setLatest([json, state]);
  };
  const state = latest?.[0] === json ? latest[1] : { kind: "idle" as const };
  return {
    state,
    isBusy: state.kind === "loading" || state.kind === "running",
    start() {
      if (isRunning.current) end();
      worker.current ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
      const own = worker.current;
      const follow = (news: News): void => void (worker.current === own && show(news));
      own.onmessage = ({ data }: MessageEvent<News>) => follow(data);
      own.onerror = () => follow({ kind: "failed" });
      show({ kind: "loading" });
      engine().then(
        (engine) => own.postMessage({ engine, submission } satisfies Order),
        () => follow({ kind: "failed" }),
      );
    },
    stop: () => show({ kind: "stopped" }),
  };
}
