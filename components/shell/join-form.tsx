'use client';

import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Form } from '@/components/ui/form';
import { FailureNotice } from '@/components/ui/notice';
import { useAttempt } from '@/components/ui/use-attempt';
import type { Reply } from '@/lib/platform/browser/http';
import { NameField, useNameQuestion } from './name-question';

interface JoinFormProps {
  /** The button's text. */
  readonly label: string;
  /** Stands above the name: who invites to what. */
  readonly children?: ReactNode;
  /** For a place inside another panel. */
  readonly isBare?: boolean;
  /** Takes the seat. After a success the button stays busy, so this must lead the page on. */
  join(): Promise<Reply<unknown>>;
}

/** The panel behind every invite link. It asks for a name if the player has never chosen one. */
export function JoinForm({ label, children, isBare, join }: JoinFormProps) {
  const question = useNameQuestion();
  const { attempt, isBusy, failure } = useAttempt();
  return (
    <Form
      className={isBare ? 'contents!' : undefined}
      onSubmit={() => attempt(() => question.saveThen(join))}
    >
      {children}
      <FailureNotice failure={failure} />
      {/* On a phone that lies on its side, the button stands beside the field, to stay in view. */}
      <div className="flex flex-col gap-4 short:landscape:flex-row short:landscape:items-center short:landscape:*:first:flex-1">
        <NameField question={question} />
        <Button look="primary" type="submit" isBusy={isBusy}>
          {label}
        </Button>
      </div>
    </Form>
  );
}
