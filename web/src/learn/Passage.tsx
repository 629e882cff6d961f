import { type ComponentChild, Fragment, type JSX } from "preact";
import "../styles/lesson.css";
import type { Chapter } from "./chapter";

interface Props {
  chapter: Chapter;
  /** Makes a live part from its name and what it is told. */
  live(words: string[]): ComponentChild;
}

/** The prose under one heading of the manual, with its live parts. */
export function Passage({ chapter, live }: Props): JSX.Element {
  return (
    <>
      {chapter.parts.map((part, index) => (
        <Fragment key={index}>
          <div class="text" dangerouslySetInnerHTML={{ __html: part.html }} />
          {part.live.length > 0 && live(part.live)}
        </Fragment>
      ))}
    </>
  );
}
