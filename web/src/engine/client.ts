// Asks the engine without blocking the page. Work is cancelled by ending its worker.
import address from "../../wasm/coingame_wasm_bg.wasm?url";
import type { Refusal, Reply } from "./types";

export type Result = { Ok: Reply } | { Err: Refusal };

let compiled: Promise<WebAssembly.Module> | undefined;
let idle: Worker | undefined;

async function compile(): Promise<WebAssembly.Module> {
  try {
    // Not streamed, as that needs a media type which plain file servers may not send.
    return await WebAssembly.compile(await (await fetch(address)).arrayBuffer());
  } catch (error) {
    compiled = undefined;
    throw error;
  }
}

export const engine = (): Promise<WebAssembly.Module> => (compiled ??= compile());

function start(module: WebAssembly.Module): Worker {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  worker.postMessage(module);
  return worker;
}

/** `request` is in JSON. Fails if the engine cannot be loaded or run, or once `signal` aborts. */
export async function ask(
  request: string,
  signal: AbortSignal,
  onProgress: (fraction: number) => void,
): Promise<Result> {
  const module = await engine();
  signal.throwIfAborted();
  const worker = idle ?? start(module);
  idle = undefined;
  return new Promise((resolve, reject) => {
    const end = (): void => {
      worker.terminate();
      reject(new Error("the engine has stopped"));
    };
    signal.addEventListener("abort", end);
    worker.onerror = end;
    worker.onmessage = ({ data }: MessageEvent<number | string>) => {
      if (typeof data === "number") return onProgress(data);
      signal.removeEventListener("abort", end);
      idle?.terminate();
      idle = worker;
      resolve(JSON.parse(data) as Result);
    };
    worker.postMessage(request);
  });
}
