'use client';

import { PencilRuler } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useCallback, useEffect } from 'react';
import { createPortal } from 'react-dom';
import { useStore } from 'zustand';
import { useLifetime } from '@/components/shell/use-lifetime';
import { Button, IconButton } from '@/components/ui/button';
import type { Play } from '@/lib/games/match3/client/play';
import { Session } from '@/lib/games/match3/client/session';
import type { Stage } from '@/lib/games/match3/content/design';
import { PlayScreen, RestartButton } from '../play-screen';

interface Props {
  /** Must keep its identity, or the play starts anew. */
  readonly stage: Stage;
  /** What the result dialog offers first after a win. */
  readonly afterWin?: ReactNode;
  onWin?(play: Play): void;
  onLeave(): void;
}

/** Plays a level in the browser alone. It takes the place of the page's content, whatever frames that. */
export function TestPlay({ stage, ...rest }: Props) {
  const session = useLifetime(
    useCallback(
      (signal: AbortSignal) => {
        const opened = new Session(signal);
        opened.practise(stage);
        return opened;
      },
      [stage],
    ),
  );

  useEffect(() => {
    const [main, opener, scrolled] = [
      document.querySelector('main'),
      document.activeElement,
      scrollY,
    ];
    main?.setAttribute('hidden', '');
    return () => {
      main?.removeAttribute('hidden');
      scrollTo(0, scrolled);
      (opener as HTMLElement | null)?.focus({ preventScroll: true });
    };
  }, []);

  return (
    session &&
    createPortal(
      <main data-game="match3">
        <TestScreen session={session} {...rest} />
      </main>,
      document.body,
    )
  );
}

function TestScreen({
  session,
  afterWin,
  onWin,
  onLeave,
}: Omit<Props, 'stage'> & { session: Session }) {
  const t = useTranslations('match3Editor');
  const play = useStore(session.store, (state) => state.play as Play);
  const isWon = useStore(play.store, ({ ending }) => ending === 'won');
  const back = (
    <Button look={isWon && afterWin ? 'secondary' : 'primary'} onClick={onLeave}>
      <PencilRuler />
      {t('test.back')}
    </Button>
  );
  const restart = <RestartButton session={session} label={t('test.again')} />;

  useEffect(() => {
    if (isWon) {
      onWin?.(play);
    }
  }, [isWon, play, onWin]);

  return (
    <PlayScreen
      key={play.id}
      {...{ session, play }}
      caption={t('test.caption')}
      exit={
        <IconButton label={t('test.back')} onClick={onLeave}>
          <PencilRuler />
        </IconButton>
      }
      pauseActions={
        <>
          {restart}
          <Button onClick={onLeave}>{t('test.back')}</Button>
        </>
      }
      result={
        <div className="grid gap-3">
          {isWon && afterWin}
          {back}
          {restart}
        </div>
      }
    />
  );
}
