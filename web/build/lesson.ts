// Turns docs/lesson.md into HTML while the page is built: whole, for readers and search engines that
// run no script, and in chapters for Learn. The pages of the course are made the same way.
import { readdirSync, readFileSync } from "node:fs";
import { Marked, Renderer } from "marked";
import type { Plugin } from "vite";
import type { Chapter, Part } from "../src/learn/chapter.ts";

const DOCS = new URL("../../docs/", import.meta.url);
const read = (name: string): string => readFileSync(new URL(name, DOCS), "utf8");
/** The views that show the pages of the manual, by the names of their files. */
const ADDRESSES = new Map([
  ["lesson.md", "#/learn"],
  ["course.md", "#/course"],
  ...readdirSync(new URL("course", DOCS)).map(
    (name) => [name, `#/course?chapter=${name.replace(".md", "")}`] as const,
  ),
]);
/** In Learn, the live part of that name takes the place of what stands between these comments. */
const LIVE = /<!-- live: (.*?) -->[^]*?<!-- end -->/;

const markdown = new Marked({
  renderer: {
    // The other pages of the manual are not published with this one.
    link(token) {
      if (token.href.startsWith("https://")) return false;
      const address = ADDRESSES.get(token.href.replace(/.*\//, ""));
      const words = this.parser.parseInline(token.tokens);
      return address ? `<a href="${address}">${words}</a>` : words;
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

function course(): Record<string, Chapter[]> {
  const files = readdirSync(new URL("course", DOCS));
  return Object.fromEntries([
    ["win-or-lose", chaptersOf(read("course.md"))],
    ...files.map((name) => [name.replace(".md", ""), chaptersOf(read(`course/${name}`))]),
  ]);
}

const MODULES = new Map<string, () => unknown>([
  ["virtual:lesson", () => chaptersOf(read("lesson.md"))],
  ["virtual:course", course],
]);

export const lesson: Plugin = {
  name: "lesson",
  resolveId: (id) => (MODULES.has(id) ? id : undefined),
  load: (id) =>
    MODULES.has(id) ? `export default ${JSON.stringify(MODULES.get(id)?.())}` : undefined,
  // The views need scripts, so here a link to one is only its words.
  transformIndexHtml: (html) =>
    html.replace("<!-- lesson -->", () =>
      markdown
        .parse(read("lesson.md").replace(/<!--.*?-->/g, ""), { async: false })
        .replace(/<a href="#[^"]*">(.*?)<\/a>/g, "$1"),
    ),
};
