import type { JSX } from "preact";
import { useState } from "preact/hooks";

export function Copy({ text }: { text: string }): JSX.Element {
  const [last, setLast] = useState<[text: string, result: string]>();
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setLast([text, "Copied"]);
    } catch {
      // A page that is not served by HTTPS has no clipboard.
      setLast([text, "Select it to copy"]);
    }
  };
  return (
    <button class="small" aria-live="polite" onClick={copy}>
      {last?.[0] === text ? last[1] : "Copy"}
    </button>
  );
}
