import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Refusal } from "../engine/types";
import { Fault } from "./Prose";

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
  const id = useId();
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
          aria-describedby={message && id}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      </label>
      {message && <Fault id={id} role="alert" text={message} />}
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

interface ChoiceProps<Value> {
  label: string;
  /** Each value with its words, and whether it cannot be chosen. */
  options: readonly (readonly [value: Value, words: string, isDisabled?: boolean])[];
  value: Value;
  onChange(value: Value): void;
}

export function Radios<Value extends string>(props: ChoiceProps<Value>): JSX.Element {
  const name = useId();
  return (
    <div class="radios" role="radiogroup" aria-label={props.label}>
      {props.options.map(([value, words]) => (
        <label key={value}>
          <input
            type="radio"
            name={name}
            checked={value === props.value}
            onChange={() => props.onChange(value)}
          />
          {words}
        </label>
      ))}
    </div>
  );
}

export function Select({ label, options, value, onChange }: ChoiceProps<string>): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <select onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map(([option, words, isDisabled]) => (
          <option key={option} value={option} selected={option === value} disabled={isDisabled}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}
