// Turns docs/lesson.md into HTML while the page is built: whole, for readers and search engines that
// run no script, and in chapters for Learn.
import { readFileSync } from "node:fs";
import { Marked, Renderer } from "marked";
import type { Plugin } from "vite";
import type { Chapter, Part } from "../src/learn/chapter.ts";

const SOURCE = new URL("../../docs/lesson.md", import.meta.url);
const MODULE = "virtual:lesson";
/** In Learn, the live part of that name takes the place of what stands between these comments. */
const LIVE = /<!-- live: (.*?) -->[^]*?<!-- end -->/;

const markdown = new Marked({
  renderer: {
    // The other pages of the manual are not published with this one.
    link(token) {
      return token.href.startsWith("https://") ? false : this.parser.parseInline(token.tokens);
    },
    code(token) {
      // The lines of a change lose the indent that they share, which would not fit a phone.
      const indent = /^-( *)/.exec(token.text)?.[1] ?? "";
      const text = token.text.replace(new RegExp(`^([-+])${indent}`, "gm"), "$1 ");
      const html = Renderer.prototype.code
        .call(this, token.lang === "diff" ? { ...token, text } : token)
        .replace("<pre>", '<pre tabindex="0">');
      if (token.lang !== "diff") return html;
      return html
        .replace(/(?<=^|>)-(.*)\n/gm, "<del>-$1\n</del>")
        .replace(/(?<=^|>)\+(.*)\n/gm, "<ins>+$1\n</ins>");
    },
    // A phone shows a row as a list, in which each cell needs the name of its column.
    table(token) {
      const names = token.rows.flatMap(() => token.header.map(({ text }) => text));
      const html = Renderer.prototype.table.call(this, token);
      return html.replaceAll("<td", () => `<td data-column="${names.shift()}"`);
    },
  },
});

function partsOf(text: string): Part[] {
  const pieces = text.split(LIVE);
  return pieces.flatMap((prose, index) =>
    index % 2
      ? []
      : {
          html: markdown.parse(prose, { async: false }),
          live: pieces[index + 1]?.split(" ") ?? [],
        },
  );
}

function chaptersOf(lesson: string): Chapter[] {
  return lesson.split(/^(?=## )/m).map((text) => {
    const heading = /^#+ (?:\d+\. )?(.*)\n(?:<!-- part: (.*) -->)?([^]*)/.exec(text);
    const [, title = "", name = "", body = ""] = heading ?? [];
    return { name, title, parts: partsOf(body) };
  });
}

export const lesson: Plugin = {
  name: "lesson",
  resolveId: (id) => (id === MODULE ? MODULE : undefined),
  load: (id) =>
    id === MODULE
      ? `export default ${JSON.stringify(chaptersOf(readFileSync(SOURCE, "utf8")))}`
      : undefined,
  transformIndexHtml: (html) =>
    html.replace("<!-- lesson -->", () =>
      markdown.parse(readFileSync(SOURCE, "utf8").replace(/<!--.*?-->/g, ""), { async: false }),
    ),
};
