import { clsx } from 'clsx';
import { Trophy } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, use } from 'react';
import { Button } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import { Sheet } from '@/components/ui/sheet';
import { framesFor } from '@/lib/games/dungeon/client/art/creatures';
import { emblemOf } from '@/lib/games/dungeon/client/art/emblems';
import { portraitOf } from '@/lib/games/dungeon/client/art/heroes';
import { iconOf } from '@/lib/games/dungeon/client/art/items';
import { propSprite } from '@/lib/games/dungeon/client/art/props';
import type { Sprite } from '@/lib/games/dungeon/client/art/sprite';
import { cycle } from '@/lib/games/dungeon/client/view/scene';
import { CODEX_IDS } from '@/lib/games/dungeon/codex';
import { CLASSES } from '@/lib/games/dungeon/content/classes';
import type { Source } from '@/lib/games/dungeon/content/monsters';
import { nextUnlock } from '@/lib/games/dungeon/rules/builds';
import { hasWon as isWon } from '@/lib/games/dungeon/rules/run';
import type { Profile } from '@/lib/games/dungeon/rules/state';
import { TICKS_PER_SECOND } from '@/lib/games/dungeon/rules/time';
import { Build } from './entries';
import { NewsList } from './hud/guidance';
import { FILL, TRACK } from './hud/vitals';
import { useToMenu } from './panels';
import { Pixels, Souls } from './pixels';
import { TeamContext, usePlay, usePlayState } from './use-play';

const TILE = 'flex min-w-0 items-center gap-2.5 rounded-2xl bg-night-950/60 px-2.5 py-2 short:py-1';

/** The end of a run: what ended it, how far it came, what it was made of, and what is next. */
export function EndPanel({ hasWon }: { hasWon: boolean }) {
  const t = useTranslations('dungeon');
  const play = usePlay();
  const { hero, partner, depth, tick } = usePlayState((state) => state);
  const team = use(TeamContext);
  const toMenu = useToMenu();
  const { again, giveUp, chronicle } = play.seat;
  const { run } = play.world;
  const loss = partner ? 'bothDead' : 'dead';
  const stopping = hasWon ? 'end.retire' : 'end.toMenu';
  const minutes = Math.max(1, Math.round(tick / TICKS_PER_SECOND / 60));
  const summary = t('end.summary', { depth, minutes, kills: hero.kills, souls: hero.soulsFound });
  const verdict = isWon(run) ? t(hasWon ? 'end.wonText' : 'end.winStands') : '';
  const isRecord = depth > (play.recordToBeat ?? depth);
  const killer = hasWon ? null : hero.hurtBy;

  function stop(): void {
    giveUp?.();
    toMenu();
  }

  return (
    <Sheet
      title={t(`end.${hasWon ? 'won' : loss}`)}
      lead={`${summary} ${verdict}`}
      isWide
      tone={hasWon ? 'good' : 'bad'}
      onConfirm={() => play.goOn()}
    >
      <div className="grid grid-cols-2 gap-2 max-sm:grid-cols-[3fr_2fr] short:grid-cols-[auto_auto_minmax(13rem,1fr)]! short:gap-1.5 not-short:tight:-my-1.5">
        {killer && (
          <Fact
            picture={<Pixels sprite={spriteOfSource(killer)} className="size-12 tight:size-9" />}
            label={t('end.killer')}
          >
            {t(`monsters.${killer}`)}
          </Fact>
        )}
        <Fact
          picture={
            <Trophy
              className={clsx(
                'size-8 shrink-0 tight:size-6 max-[25rem]:hidden',
                isRecord ? 'text-warn' : 'text-muted',
              )}
            />
          }
          label={t(isRecord ? 'end.newRecord' : 'end.record')}
          className={clsx(!killer && 'col-span-2 justify-center', isRecord && 'ring-2 ring-warn')}
        >
          {t('hud.depth', { depth: Math.max(depth, chronicle?.record() ?? 0) })}
        </Fact>
        <div className="col-span-full short:order-1">
          <Build hero={hero} />
        </div>
        <NextGoal profile={hero.profile} found={chronicle?.codex().length ?? 0} />
      </div>
      {hasWon && <NewsList most={1} className="empty:hidden" />}
      <div className="grid items-center gap-3 tight:gap-2 sm:grid-cols-2">
        {hasWon || again ? (
          <Button look="primary" onClick={() => play.goOn()}>
            {t(hasWon ? 'end.goOn' : 'end.again')}
          </Button>
        ) : (
          <Notice tone="info">{t('end.hostDecides', { name: team?.partnerName ?? '' })}</Notice>
        )}
        <Button onClick={stop}>{t(team ? 'pause.toMenu' : stopping)}</Button>
      </div>
    </Sheet>
  );
}

function spriteOfSource(source: Source): Sprite {
  switch (source) {
    case 'spikes':
      return emblemOf('thorns');
    case 'keg':
      return propSprite('keg');
    case 'partner':
      return iconOf('heart');
    default:
      return cycle(framesFor(source).idle, 0);
  }
}

interface FactProps {
  readonly picture: ReactNode;
  readonly label: string;
  readonly className?: string;
  readonly children: ReactNode;
}

function Fact({ picture, label, className, children }: FactProps) {
  return (
    <p className={clsx(TILE, className)}>
      {picture}
      <span className="min-w-0 text-muted text-xs">
        {label}{' '}
        <span className="title wrap-anywhere block text-2xl text-cream leading-none! max-sm:text-xl">
          {children}
        </span>
      </span>
    </p>
  );
}

/** The way to the next hero, and once all are unlocked to the full codex. */
function NextGoal({ profile, found }: { profile: Profile; found: number }) {
  const t = useTranslations('dungeon');
  const classId = nextUnlock(profile);
  const [have, need] = classId
    ? [profile.souls, CLASSES[classId].price]
    : [found, CODEX_IDS.length];
  const text = classId
    ? t(have < need ? 'end.toUnlock' : 'end.canUnlock', {
        souls: need - have,
        name: t(`classes.${classId}.name`),
      })
    : t('end.toFind', { count: need - have });
  return (
    <div className={clsx(TILE, 'col-span-2 short:col-span-1')}>
      <Pixels
        sprite={classId ? portraitOf(classId) : iconOf('blueprint')}
        className="h-11 w-8 tight:h-9"
      />
      <div className="grid min-w-0 flex-1 gap-1 font-semibold text-sm leading-tight tight:text-xs">
        {text}
        <div aria-hidden className={clsx(TRACK, 'h-3.5')}>
          <div
            className={clsx(FILL, 'bg-accent')}
            style={{ width: `${Math.min(100, (100 * have) / need)}%` }}
          />
        </div>
      </div>
      <Souls count={profile.souls} className="text-3xl short:text-2xl" />
    </div>
  );
}
