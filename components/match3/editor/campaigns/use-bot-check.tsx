'use client';

import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { useFailureText } from '@/components/ui/notice';
import { findWinningSeeds } from '@/lib/games/match3/client/editor/estimate';
import type { BotCheck } from '@/lib/games/match3/editor/contract';
import type { Level } from '@/lib/games/match3/rules/level';
import type { Failure, Reply } from '@/lib/platform/browser/http';
import { ConfirmDialog, type Question } from '../../confirm-dialog';
import { ProgressBar } from '../controls';

interface Job<Answer> {
  readonly levels: readonly Level[];
  send(check: BotCheck): Promise<Reply<Answer>>;
  onReply(reply: Reply<Answer>): void;
}

/** Stores levels: first the bot looks for a win in each, then the server may want a confirmation. */
export function useBotCheck() {
  const t = useTranslations('match3Editor');
  const textOf = useFailureText();
  const [search, setSearch] = useState<{ share: number; stop(): void } | null>(null);
  const [question, setQuestion] = useState<Question | null>(null);
  const [isBusy, setBusy] = useState(false);

  async function submit<Answer>(job: Job<Answer>): Promise<void> {
    const life = new AbortController();
    const report = (share: number) => setSearch({ share, stop: () => life.abort() });
    setBusy(true);
    const winningSeeds = await findWinningSeeds(job.levels, report, life.signal);
    setSearch(null);
    setBusy(false);
    if (!life.signal.aborted) {
      await send(job, { winningSeeds });
    }
  }

  async function send<Answer>(job: Job<Answer>, check: BotCheck): Promise<void> {
    setBusy(true);
    const reply = await job.send(check);
    // After a success it stays busy, as the page moves on.
    setBusy(reply.ok);
    if (!reply.ok && reply.code === 'bot_never_wins') {
      ask(reply, () => send(job, { ...check, confirmsUnbeaten: true }));
    } else {
      job.onReply(reply);
    }
  }

  function ask(refusal: Failure, onConfirm: () => void): void {
    const [title, confirm] = [t('botCheck.never'), t('botCheck.confirm')];
    setQuestion({ title, text: textOf(refusal), confirm, onConfirm });
  }

  const dialogs = (
    <>
      {search && (
        <Dialog title={t('botCheck.title')} onClose={search.stop}>
          <p className="text-muted">{t('botCheck.text')}</p>
          <ProgressBar label={t('balance.progress')} share={search.share} />
        </Dialog>
      )}
      {question && <ConfirmDialog {...question} onClose={() => setQuestion(null)} />}
    </>
  );
  return { submit, isBusy, dialogs };
}
