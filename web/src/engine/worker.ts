// Runs the engine. It is sent the compiled module, and then one request at a time.
import { ask, initSync } from "../../wasm/coingame_wasm";

const PROGRESS_PAUSE_MS = 100;
let reported = 0;

Object.assign(globalThis, {
  reportProgress(fraction: number): void {
    if (performance.now() - reported < PROGRESS_PAUSE_MS) return;
    reported = performance.now();
    postMessage(fraction);
  },
});

onmessage = ({ data }: MessageEvent<WebAssembly.Module | string>) => {
  if (typeof data === "string") postMessage(ask(data));
  else initSync({ module: data });
};
