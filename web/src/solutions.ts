// The programs of the folder `solutions`.
const FILES = import.meta.glob<string>("../../solutions/*/*", {
  query: "?raw",
  import: "default",
  eager: true,
});

export function solution(language: string, method: string): string {
  const name = Object.keys(FILES).find((name) => name.includes(`/${language}/${method}.`));
  return FILES[name ?? ""] ?? "";
}
