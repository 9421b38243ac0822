import { clsx } from 'clsx';
import { ChevronDown } from 'lucide-react';
import { COMPACT_BOX } from './fields';

interface SelectProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly options: readonly { readonly value: Value; readonly label: string }[];
  readonly className?: string;
  onChange(value: Value): void;
}

/** For more options than a `Choice` has room for. The label is not shown. */
export function Select<Value extends string | number>({
  label,
  value,
  options,
  className,
  onChange,
}: SelectProps<Value>) {
  return (
    <div className={clsx('relative', className)}>
      <select
        aria-label={label}
        value={value}
        onChange={({ target }) => onChange(options[target.selectedIndex]?.value ?? value)}
        className={clsx(COMPACT_BOX, 'cursor-pointer appearance-none truncate pr-7 pl-3')}
      >
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
      <ChevronDown className="pointer-events-none absolute top-3.5 right-2 size-4 text-muted" />
    </div>
  );
}
