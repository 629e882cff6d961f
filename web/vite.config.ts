import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";
import { lesson } from "./build/lesson.ts";
import { menu } from "./build/menu.ts";

/** Pyodide finds its files by their names in one folder. Not every server knows `.mjs`. */
const pyodide: Plugin = {
  name: "pyodide",
  generateBundle() {
    const names = ["pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip"];
    for (const name of names) {
      const source = readFileSync(new URL(`../node_modules/pyodide/${name}`, import.meta.url));
      this.emitFile({ type: "asset", fileName: `pyodide/${name.replace(".mjs", ".js")}`, source });
    }
  },
};

export default defineConfig({
  // Relative addresses let the folder be served from any path.
  base: "./",
  worker: { format: "es" },
  plugins: [lesson, menu, pyodide],
  build: {
    license: { fileName: "licences.md" },
    rolldownOptions: { input: ["index.html", "lesson.html"] },
  },
});
