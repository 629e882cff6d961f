import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask, type Result } from "./client";
import { abandonDownload, MODULE_OF, type Reply, type Request } from "./modules";
import type { Refusal } from "./types";

/** The last answer keeps its place for this long, so that a quick one replaces it with no flicker. */
const GRACE_MS = 100;

type Content<Kind> = Extract<Reply, { kind: Kind }>["content"];

interface State<T> {
  reply?: T;
  refusal?: Refusal;
  /** Why there is neither. */
  lack?: "working" | "stopped" | "failed";
  progress?: number;
}

export interface Answer<T> extends State<T> {
  /** Whether the reply or the refusal is for the request as it is now. */
  isCurrent: boolean;
  /** The latest reply to any request, for a view that must not collapse while the next is awaited. */
  lastReply?: T;
  stop(): void;
  retry(): void;
}

/** One failed download fails many answers, so they all try again together. */
const retries = new EventTarget();

function stateOf<T>(result: Result): State<T> {
  if ("Ok" in result) return { reply: result.Ok.content as T };
  if ("Err" in result) return { refusal: result.Err };
  const message = `the solver has a fault; please report it with this page’s address: ${result.Fault}`;
  return { refusal: { field: null, message, is_limit: false, place: null } };
}

export function useAnswer<R extends Request>(request: R): Answer<Content<R["kind"]>>;
export function useAnswer<T>(request: Request): Answer<T> {
  const [[answered, state], setState] = useState<[request: string, State<T>]>(["", {}]);
  const [attempt, setAttempt] = useState(0);
  const work = useRef<AbortController>(null);
  const lastReply = useRef<T | undefined>(undefined);
  const json = JSON.stringify(request);

  useLayoutEffect(() => {
    const controller = (work.current = new AbortController());
    const show = (next: State<T>): void => {
      clearTimeout(grace);
      if (!controller.signal.aborted) setState([json, next]);
    };
    const grace = setTimeout(() => show({ lack: "working" }), GRACE_MS);
    ask(request, controller.signal, (progress) => show({ lack: "working", progress })).then(
      (result) => show(stateOf(result)),
      () => show({ lack: "failed" }),
    );
    return () => controller.abort();
  }, [json, attempt]);

  useEffect(() => {
    if (state.lack !== "failed") return;
    const retry = (): void => setAttempt(attempt + 1);
    retries.addEventListener("retry", retry);
    return () => retries.removeEventListener("retry", retry);
  }, [state, attempt]);

  return {
    ...state,
    isCurrent: answered === json && !state.lack,
    lastReply: (lastReply.current = state.reply ?? lastReply.current),
    stop() {
      work.current?.abort();
      abandonDownload(MODULE_OF[request.kind]);
      setState([json, { lack: "stopped" }]);
    },
    retry() {
      setAttempt(attempt + 1);
      retries.dispatchEvent(new Event("retry"));
    },
  };
}
