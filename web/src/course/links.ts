// Links within the course. They keep the reader's language, and nothing else.
import { type Address, changed, type Changes, link } from "../address";
import type { Chapter } from "../engine/types";

/** The moves of the chapters on piles, until the reader chooses others. */
export const FIRST_MOVES = "1, 3, 4";

export function courseLink(address: Address, chapter: Chapter, changes: Changes = {}): string {
  return link("course", changed({ chapter }, { language: address.get("language"), ...changes }));
}

/** With no `problem`, to the list of all. */
export function ladderLink(address: Address, problem: string | null = null): string {
  return link("ladder", changed({}, { problem, language: address.get("language") }));
}
