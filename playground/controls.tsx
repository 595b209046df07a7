import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";

/** Path data on a 20 x 20 square. */
const ICONS = {
  play: "M7 4.5v11l8.5-5.5z",
  pause: "M7 5v10M13 5v10",
  back: "M6 5v10M14 5.5v9L8.5 10z",
  forward: "M14 5v10M6 5.5v9l5.5-4.5z",
  undo: "M7.5 4 4 7.5 7.5 11M4 7.5h8a4 4 0 0 1 0 8H9",
  redo: "M12.5 4 16 7.5 12.5 11M16 7.5H8a4 4 0 0 0 0 8h3",
  plus: "M5 10h10M10 5v10",
  minus: "M5 10h10",
  fit: "M4 8V4h4M12 4h4v4M16 12v4h-4M8 16H4v-4",
  pan: "M10 3v14M3 10h14M8 5l2-2 2 2M8 15l2 2 2-2M5 8l-2 2 2 2M15 8l2 2-2 2",
  limit: "M4 14a6.5 6.5 0 1 1 12 0M10 12l3-4",
  check: "M4.5 10.5 8.5 14.5 15.5 6",
};

export function Icon({ name }: { name: keyof typeof ICONS }) {
  return (
    <svg class={`icon ${name}`} viewBox="0 0 20 20" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  readonly icon: keyof typeof ICONS;
  readonly label: string;
  readonly class?: string;
  readonly disabled?: boolean;
  readonly onClick: () => void;
}

export function IconButton({ icon, label, class: kind = "", ...rest }: IconButtonProps) {
  return (
    <button type="button" class={`square ${kind}`} aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}

interface ChoiceProps<Value> {
  readonly label: string;
  readonly class?: string;
  readonly value: Value;
  readonly options: readonly (readonly [Value, ComponentChildren])[];
  readonly disabled?: boolean;
  readonly onChange: (value: Value) => void;
}

/** Radio buttons that look like a row of keys. */
export function Choice<Value extends string | number>(props: ChoiceProps<Value>) {
  const name = useId();
  return (
    <fieldset class={`choice ${props.class ?? ""}`} aria-label={props.label} disabled={props.disabled}>
      {props.options.map(([value, content]) => (
        <label key={value}>
          <input type="radio" name={name} checked={value === props.value} onChange={() => props.onChange(value)} />
          {content}
        </label>
      ))}
    </fieldset>
  );
}

interface CheckProps {
  readonly label: string;
  readonly checked: boolean;
  readonly disabled?: boolean;
  readonly onChange: (checked: boolean) => void;
}

export function Check({ label, onChange, ...rest }: CheckProps) {
  return (
    <label class="check">
      <input type="checkbox" {...rest} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

interface NumberFieldProps {
  readonly label: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  /** If given, an empty field means `max`, and shows this. */
  readonly placeholder?: string;
  readonly onChange: (value: number) => void;
}

/** A whole number, passed on once it is entered. The browser says what is wrong with any other. */
export function NumberField({ label, value, onChange, ...rest }: NumberFieldProps) {
  const shown = rest.placeholder && value === rest.max ? "" : String(value);
  const [typed, setTyped] = useState(shown);
  useLayoutEffect(() => setTyped(shown), [shown]);
  return (
    <input
      type="number"
      aria-label={label}
      value={typed}
      required={!rest.placeholder}
      {...rest}
      onInput={(event) => setTyped(event.currentTarget.value)}
      onChange={({ currentTarget: field }) =>
        field.reportValidity() && onChange(field.value ? field.valueAsNumber : rest.max)
      }
    />
  );
}

export function Problem({ children }: { children: string | undefined }) {
  return children ? (
    <p class="problem" role="alert">
      {children}
    </p>
  ) : null;
}
