// Asks the engine for its list of games while the page is built, so that the menu needs no download.
import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { ask, initSync } from "../wasm/games.js";

const MODULE = "virtual:menu";

export const menu: Plugin = {
  name: "menu",
  resolveId: (id) => (id === MODULE ? MODULE : undefined),
  load(id) {
    if (id !== MODULE) return;
    initSync({ module: readFileSync(new URL("../wasm/games_bg.wasm", import.meta.url)) });
    return `export default ${JSON.stringify(ask({ kind: "menu" }).Ok.content)}`;
  },
};
