import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask } from "./client";
import type { Refusal, Reply, Request } from "./types";

/** The last answer keeps its place for this long, so that a quick one replaces it with no flicker. */
const GRACE_MS = 100;

type Content<Kind> = Extract<Reply, { kind: Kind }>["content"];

export interface Answer<T> {
  reply?: T;
  refusal?: Refusal;
  /** Why there is neither. */
  lack?: "working" | "stopped" | "failed";
  progress?: number;
  stop(): void;
  retry(): void;
}

export function useAnswer<R extends Request>(request: R): Answer<Content<R["kind"]>> {
  type State = Omit<Answer<Content<R["kind"]>>, "stop" | "retry">;
  const [state, setState] = useState<State>({});
  const [attempt, setAttempt] = useState(0);
  const work = useRef<AbortController>(null);
  const json = JSON.stringify(request);

  useLayoutEffect(() => {
    const controller = (work.current = new AbortController());
    const show = (next: State): void => {
      clearTimeout(grace);
      if (!controller.signal.aborted) setState(next);
    };
    const grace = setTimeout(() => show({ lack: "working" }), GRACE_MS);
    ask(json, controller.signal, (progress) => show({ lack: "working", progress })).then(
      (result) =>
        show(
          "Ok" in result ? { reply: result.Ok.content as State["reply"] } : { refusal: result.Err },
        ),
      () => show({ lack: "failed" }),
    );
    return () => controller.abort();
  }, [json, attempt]);

  return {
    ...state,
    stop() {
      work.current?.abort();
      setState({ lack: "stopped" });
    },
    retry: () => setAttempt(attempt + 1),
  };
}
