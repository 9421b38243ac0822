'use client';

import { CloudOff, RefreshCw } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { Button } from '@/components/ui/button';
import { Notice, useFailureText } from '@/components/ui/notice';
import { LoadingScreen, MessageScreen } from '@/components/ui/screens';
import type { Simulation } from '@/lib/engine/simulation';
import type { Failure } from '@/lib/platform/browser/http';
import { identify } from '@/lib/platform/browser/player';
import { OUTDATED, openRun, ProvedRun, type RunRequest } from '@/lib/platform/browser/proved-run';
import { openScope } from '@/lib/platform/browser/store/page';

type AnyRun = Pick<ProvedRun<unknown, unknown>, 'proof'>;

interface ProvedPlayProps<Setup, State, Order> extends RunRequest {
  readonly simulation: Simulation<Setup, State, Order>;
  onExit(): void;
  /** `restart` drops the run for a new one, unless it is the ranked try. */
  children(run: ProvedRun<Setup, State, Order>, restart: () => void): ReactNode;
}

/** Opens a run of an action game, and takes over where the server will not have it. */
export function ProvedPlay<Setup, State, Order>(props: ProvedPlayProps<Setup, State, Order>) {
  const { game, course, simulation, onExit, children } = props;
  const [request, setRequest] = useState({ restart: props.restart ?? false });
  const [opened, setOpened] = useState<ProvedRun<Setup, State, Order> | Failure>();

  useEffect(() => {
    const life = new AbortController();
    setOpened(undefined);
    (async () => {
      await identify();
      const scope = await openScope(game);
      const reply = await openRun(scope, { game, course, ...request }, simulation.rulesVersion);
      if (!life.signal.aborted) {
        const run = reply.ok
          ? new ProvedRun(game, simulation, reply.data, scope, life.signal)
          : reply;
        if (run instanceof ProvedRun) {
          run.proof.subscribe(
            ({ refusal }) => refusal && !life.signal.aborted && setOpened(refusal),
          );
        }
        setOpened(run);
      }
    })();
    return () => life.abort();
  }, [game, course, simulation, request]);

  if (opened instanceof ProvedRun) {
    return children(opened, () => setRequest({ restart: true }));
  }
  return opened ? (
    <Stopped failure={opened} onReopen={() => setRequest({ restart: false })} onExit={onExit} />
  ) : (
    <LoadingScreen />
  );
}

function Stopped({
  failure,
  onReopen,
  onExit,
}: {
  failure: Failure;
  onReopen(): void;
  onExit(): void;
}) {
  const t = useTranslations('daily.proof');
  const retry = useTranslations('site.common')('retry');
  const text = useFailureText()(failure);
  const isOutdated = failure.code === OUTDATED.code;
  const hasServerState = ['run_moved_on', 'segment_differs'].includes(failure.code);
  return (
    <MessageScreen
      picture={<CloudOff className="size-16 text-muted" />}
      title={t('stopped')}
      text={isOutdated ? t('outdated') : text}
    >
      <Button look="primary" onClick={isOutdated ? () => location.reload() : onReopen}>
        <RefreshCw />
        {hasServerState ? t('reopen') : retry}
      </Button>
      <Button onClick={onExit}>{t('back')}</Button>
    </MessageScreen>
  );
}

/** For a run that is over: stands in for the result until the server has given it. */
export function AwaitedProof({ run }: { run: AnyRun }) {
  const t = useTranslations('daily.proof');
  const { outcome, delay } = useStore(run.proof);
  if (outcome) {
    return null;
  }
  return delay && delay.code !== 'too_fast' ? (
    <Notice tone="offline">{t('delayed')}</Notice>
  ) : (
    <p role="status" className="text-center text-muted">
      {t('waiting')}
    </p>
  );
}
