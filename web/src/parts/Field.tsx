import type { JSX } from "preact";
import type { Refusal } from "../engine/types";

interface Props {
  /** As in the address, and in a refusal. */
  name: string;
  label: string;
  value: string;
  placeholder?: string;
  refusal: Refusal | undefined;
  onInput(value: string): void;
}

export function Field({ name, label, value, placeholder, refusal, onInput }: Props): JSX.Element {
  const message = refusal?.field === name ? refusal.message : undefined;
  return (
    <>
      <label class={`field field-${name}`}>
        <span>{label}</span>
        <input
          value={value}
          placeholder={placeholder}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          aria-invalid={message !== undefined}
          aria-describedby={message && `${name}-fault`}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      </label>
      {message && (
        <p id={`${name}-fault`} class="fault" role="alert">
          {message}
        </p>
      )}
    </>
  );
}

interface SwitchProps {
  label: string;
  isOn: boolean;
  onChange(isOn: boolean): void;
}

export function Switch({ label, isOn, onChange }: SwitchProps): JSX.Element {
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={isOn}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}
