// The lesson as web/build/lesson.ts hands it to Learn.
export interface Part {
  html: string;
  /** The name of the live part that follows, and what it is told. */
  live: string[];
}

export interface Chapter {
  /** As `part` in an address. It stays when the title changes. */
  name: string;
  title: string;
  parts: Part[];
}
