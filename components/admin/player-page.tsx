'use client';

import { Ban, CirclePlay, Pencil, RotateCcw, Shield, ShieldOff, Trash2, Undo2 } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import { useState } from 'react';
import { Avatar } from '@/components/profile/avatar';
import { GameProgressCard } from '@/components/profile/game-progress';
import { ActionRow } from '@/components/ui/action-row';
import { Button, IconButton, PageLink } from '@/components/ui/button';
import { Loaded } from '@/components/ui/loaded';
import { Notice } from '@/components/ui/notice';
import { Panel } from '@/components/ui/panel';
import { useRead } from '@/components/ui/use-read';
import { useTimeText } from '@/components/ui/use-time-text';
import { client } from '@/lib/admin/api';
import type { ListedPlayer, PlayerFile } from '@/lib/admin/moderation/contract';
import { isBuiltInAdmin } from '@/lib/platform/players/admin-name';
import { replayPath } from '@/lib/platform/runs/addresses';
import { AuditList } from './audit-list';
import { type Measure, MeasureDialog } from './measure-dialog';
import { PlayerTags } from './player-tags';
import { ReportList } from './report-list';

interface PartProps extends PlayerFile {
  onMeasure(measure: Measure): void;
}

export function PlayerPage({ id }: { id: string }) {
  const t = useTranslations('admin');
  const asked = useRead(client.query('/api/admin/players/{id}', { params: { id } }), {
    hasTexts: true,
  });
  const [measure, setMeasure] = useState<Measure | null>(null);

  return (
    <Loaded asked={asked}>
      {(file) => (
        <>
          <Identity {...file.player} />
          <div className="flex flex-col gap-5 lg:flex-row lg:items-start">
            <div className="flex min-w-0 flex-col gap-5 empty:hidden lg:w-88">
              <Measures {...file} onMeasure={setMeasure} />
              {file.scores.length > 0 && <Scores {...file} onMeasure={setMeasure} />}
              {file.audit.length > 0 && (
                <Panel title={t('audit.title')}>
                  <AuditList entries={file.audit} />
                </Panel>
              )}
            </div>
            <div className="flex min-w-0 flex-col gap-5 lg:flex-1">
              {file.reports.length > 0 && (
                <Panel title={t('reports.title')}>
                  <ReportList reports={file.reports} onJudged={asked.reload} />
                </Panel>
              )}
              {file.games.map((progress) => (
                <GameProgressCard
                  key={progress.game}
                  progress={progress}
                  tool={
                    <Button onClick={() => setMeasure({ kind: 'reset', game: progress.game })}>
                      <RotateCcw />
                      <span className="max-sm:sr-only">{t('measures.reset.submit')}</span>
                    </Button>
                  }
                />
              ))}
            </div>
          </div>
          {measure && (
            <MeasureDialog
              measure={measure}
              file={file}
              onDone={asked.reload}
              onClose={() => setMeasure(null)}
            />
          )}
        </>
      )}
    </Loaded>
  );
}

function Identity(player: ListedPlayer) {
  const t = useTranslations('admin.players');
  const timeText = useTimeText();
  const { id, name, ban, createdAt } = player;
  return (
    <>
      <div className="flex items-center gap-4">
        <Avatar id={id} isLarge />
        <div className="flex min-w-0 flex-wrap items-center gap-x-3 gap-y-1">
          <h1 className="title wrap-anywhere text-5xl">{name}</h1>
          <PlayerTags {...player} />
          <p className="w-full text-muted text-sm">
            {t('since', { time: timeText(createdAt) })} · {id}
          </p>
        </div>
      </div>
      {ban && (
        <Notice tone="bad">
          {t('bannedUntil', { until: timeText(ban.until), reason: ban.reason })}
        </Notice>
      )}
    </>
  );
}

function Measures({ player, onMeasure }: PartProps) {
  const t = useTranslations('admin.measures');
  const offers = [
    { kind: 'rename', icon: <Pencil />, applies: true },
    { kind: 'grant', icon: <Shield />, applies: !player.isGuest && !player.isAdmin },
    { kind: 'revoke', icon: <ShieldOff />, applies: player.isAdmin },
    { kind: 'unban', icon: <Undo2 />, applies: player.ban !== null },
    { kind: 'ban', icon: <Ban />, applies: !player.isAdmin },
  ] as const;
  if (isBuiltInAdmin(player)) {
    return null;
  }
  return (
    <Panel title={t('title')}>
      <div className="flex flex-col">
        {offers
          .filter(({ applies }) => applies)
          .map(({ kind, icon }) => (
            <ActionRow
              key={kind}
              icon={icon}
              label={t(`${kind}.title`)}
              isDestructive={kind === 'ban'}
              onClick={() => onMeasure({ kind })}
            />
          ))}
      </div>
    </Panel>
  );
}

function Scores({ scores, onMeasure }: PartProps) {
  const t = useTranslations('admin.measures');
  const titleOf = useTranslations('titles');
  const format = useFormatter();
  return (
    <Panel title={t('scores')}>
      <ul className="-mr-2 max-h-96 overflow-y-auto p-1">
        {scores.map((score) => (
          <li
            key={`${score.game} ${score.id}`}
            data-game={score.game}
            className="flex items-center gap-2 border-night-700 not-first:border-t py-1 text-sm"
          >
            <p className="min-w-0 flex-1">
              <span className="block text-accent text-xs">{titleOf(score.game)}</span>
              {score.name}
            </p>
            {score.replayId ? (
              <PageLink
                href={replayPath(score.game, score.replayId)}
                aria-label={t('watch', { what: score.name })}
                className="grid size-11 shrink-0 place-items-center rounded-xl text-accent hover:bg-night-700"
              >
                <CirclePlay className="size-5" />
              </PageLink>
            ) : (
              <strong className="tabular-nums">{format.number(score.value)}</strong>
            )}
            <IconButton
              label={t('removeScore.label', { what: score.name })}
              onClick={() => onMeasure({ kind: 'removeScore', score })}
            >
              <Trash2 />
            </IconButton>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
