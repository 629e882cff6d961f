// Asks the engine for its lists while the page is built, so that they need no download: the games of
// the menu, and the problems of the ladder.
import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import * as check from "../wasm/check.js";
import * as games from "../wasm/games.js";

const LISTS = new Map([
  ["virtual:menu", { kind: "menu", name: "games", engine: games }],
  ["virtual:ladder", { kind: "ladder", name: "check", engine: check }],
]);

export const menu: Plugin = {
  name: "menu",
  resolveId: (id) => (LISTS.has(id) ? id : undefined),
  load(id) {
    const list = LISTS.get(id);
    if (!list) return;
    const { kind, name, engine } = list;
    engine.initSync({ module: readFileSync(new URL(`../wasm/${name}_bg.wasm`, import.meta.url)) });
    return `export default ${JSON.stringify(engine.ask({ kind }).Ok.content)}`;
  },
};
