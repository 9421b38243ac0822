import { ChevronLeft, ChevronRight } from 'lucide-react';
import { IconButton } from './button';

interface StepperProps {
  /** The period that is shown. */
  readonly children: string;
  readonly earlierLabel: string;
  readonly laterLabel: string;
  readonly isLatest: boolean;
  onStep(direction: -1 | 1): void;
}

/** Leafs through days, weeks or months. */
export function Stepper({ children, earlierLabel, laterLabel, isLatest, onStep }: StepperProps) {
  return (
    <div className="flex items-center justify-between gap-2">
      <IconButton label={earlierLabel} onClick={() => onStep(-1)}>
        <ChevronLeft />
      </IconButton>
      <span aria-live="polite" className="text-center font-semibold">
        {children}
      </span>
      <IconButton label={laterLabel} disabled={isLatest} onClick={() => onStep(1)}>
        <ChevronRight />
      </IconButton>
    </div>
  );
}
