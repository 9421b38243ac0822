import type { LucideIcon } from 'lucide-react';

interface TermsProps {
  readonly lead: string;
  readonly terms: readonly (readonly [text: string, Icon: LucideIcon])[];
}

/** A daily's introduction: a sentence, and its rules in a line each. */
export function Terms({ lead, terms }: TermsProps) {
  return (
    <div className="grid gap-3 short:gap-2">
      <p className="short:text-sm">{lead}</p>
      <ul className="grid gap-1.5 text-sm short:gap-1">
        {terms.map(([text, Icon]) => (
          <li key={text} className="flex items-center gap-2">
            <Icon className="size-4 shrink-0 text-accent" />
            {text}
          </li>
        ))}
      </ul>
    </div>
  );
}
