'use client';

import { type ComponentProps, type CSSProperties, type ReactNode, useId } from 'react';
import { useEarlyInput } from './use-early-input';

export const LABEL = 'font-semibold text-muted text-sm';
const FRAME =
  'w-full rounded-xl border-2 border-night-500 bg-night-950 font-medium text-base outline-none focus:border-accent aria-invalid:border-bad';
const BOX = `${FRAME} h-12 px-4 placeholder:text-muted/75`;
export const COMPACT_BOX = `${FRAME} h-11`;

interface FieldProps<Value> {
  readonly label: string;
  readonly value: Value;
  onChange(value: Value): void;
}

type TextFieldProps = FieldProps<string> & { hint?: string } & Omit<
    ComponentProps<'input'>,
    'onChange' | 'value'
  >;

export function TextField({ label, hint, onChange, ...rest }: TextFieldProps) {
  const id = useId();
  useEarlyInput(id, onChange);
  return (
    <Labelled {...{ id, label, hint }}>
      <input
        id={id}
        aria-describedby={hint && `${id}-hint`}
        spellCheck={false}
        onChange={(event) => onChange(event.target.value)}
        className={BOX}
        {...rest}
      />
    </Labelled>
  );
}

type TextAreaProps = FieldProps<string> & { hint?: string } & Omit<
    ComponentProps<'textarea'>,
    'onChange' | 'value'
  >;

export function TextArea({ label, hint, onChange, ...rest }: TextAreaProps) {
  const id = useId();
  return (
    <Labelled {...{ id, label, hint }}>
      <textarea
        id={id}
        aria-describedby={hint && `${id}-hint`}
        rows={8}
        onChange={(event) => onChange(event.target.value)}
        className={`${FRAME} px-4 py-3`}
        {...rest}
      />
    </Labelled>
  );
}

interface LabelledProps {
  readonly id: string;
  readonly label: string;
  readonly hint: string | undefined;
  readonly children: ReactNode;
}

function Labelled({ id, label, hint, children }: LabelledProps) {
  return (
    <div className="flex min-w-0 flex-col gap-1.5">
      <label htmlFor={id} className={LABEL}>
        {label}
      </label>
      {children}
      {hint && (
        <p id={`${id}-hint`} className="text-muted text-sm">
          {hint}
        </p>
      )}
    </div>
  );
}

interface SliderProps extends FieldProps<number> {
  readonly min: number;
  readonly max: number;
  readonly step?: number;
  readonly unit?: string;
  /** For one that has a box for typing beside it. */
  readonly hidesValue?: boolean;
}

export function Slider({ label, value, min, max, step, unit, hidesValue, onChange }: SliderProps) {
  const id = useId();
  return (
    <div>
      <div className="-mb-1.5 flex items-baseline justify-between">
        <label htmlFor={id} className={LABEL}>
          {label}
        </label>
        <span aria-hidden hidden={hidesValue} className="font-bold tabular-nums">
          {value}
          {unit}
        </span>
      </div>
      <input
        id={id}
        type="range"
        {...{ value, min, max, step }}
        onChange={(event) => onChange(event.target.valueAsNumber)}
        className="slider block"
        style={{ '--filled': `${((value - min) / (max - min)) * 100}%` } as CSSProperties}
      />
    </div>
  );
}

export function Switch({ label, value, onChange }: FieldProps<boolean>) {
  return (
    <button
      type="button"
      role="switch"
      aria-checked={value}
      onClick={() => onChange(!value)}
      className="group flex min-h-11 items-center justify-between gap-4 rounded-lg text-left"
    >
      <span className={LABEL}>{label}</span>
      <span className="w-14 shrink-0 rounded-full bg-night-500 p-1 transition-colors group-aria-checked:bg-accent">
        <span className="block size-6 rounded-full bg-cream transition-transform group-aria-checked:translate-x-6 group-aria-checked:bg-night-950" />
      </span>
    </button>
  );
}

interface ChoiceProps<Value> extends Omit<FieldProps<Value>, 'value'> {
  readonly value: Value | undefined;
  readonly options: readonly { value: Value; label: ReactNode; detail?: string }[];
}

/** A row of radio buttons that look like keys. None is checked if `value` is not among them. */
export function Choice<Value extends string>({
  label,
  value,
  options,
  onChange,
}: ChoiceProps<Value>) {
  const name = useId();
  return (
    <fieldset className="min-w-0">
      <legend className={`${LABEL} mb-1.5`}>{label}</legend>
      <div className="grid auto-cols-fr grid-flow-col gap-2">
        {options.map((option) => (
          <label
            key={option.value}
            className="relative flex min-h-12 flex-col items-center justify-center rounded-xl border-2 border-night-600 px-1 py-1.5 text-center font-semibold text-sm leading-tight transition-colors hover:border-night-500 has-checked:border-accent has-checked:bg-accent has-checked:text-night-950 has-focus-visible:outline-3 has-focus-visible:outline-cream has-focus-visible:outline-offset-2"
          >
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
              className="absolute inset-0 cursor-pointer appearance-none outline-none"
            />
            {option.label}
            {option.detail && (
              <span className="font-medium text-xs opacity-85">{option.detail}</span>
            )}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
