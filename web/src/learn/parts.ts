// docs/lesson.md as the page shows it. What stands there between `<!-- live: NAME -->` and
// `<!-- end -->` gives way to the live part of that name.
import { marked } from "marked";
import lesson from "../../../docs/lesson.md?raw";

export interface Part {
  html: string;
  /** The live part that follows, and what it is told. */
  live: string[];
}

export interface Chapter {
  name: string;
  title: string;
  parts: Part[];
}

function partsOf(text: string): Part[] {
  const pieces = text.split(/<!-- live: (.*?) -->[^]*?<!-- end -->/);
  return pieces.flatMap((prose, index) =>
    index % 2
      ? []
      : { html: marked.parse(prose, { async: false }), live: pieces[index + 1]?.split(" ") ?? [] },
  );
}

export const [OPENING, ...CHAPTERS] = lesson.split(/^(?=##? )/m).map((text): Chapter => {
  const [, title = "", body = ""] = /^#+ (?:\d+\. )?(.*)([^]*)/.exec(text) ?? [];
  return { name: title.toLowerCase().replace(/\W+/g, "-"), title, parts: partsOf(body) };
}) as [Chapter, ...Chapter[]];
