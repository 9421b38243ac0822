import { CalendarDays, Play, StepForward, Users } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { useStore } from 'zustand';
import { SaveNotices } from '@/components/shell/save-notices';
import { useLifetime } from '@/components/shell/use-lifetime';
import { Button, ButtonLink } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { MenuCard } from '@/components/ui/menu-card';
import { MenuScreen } from '@/components/ui/screens';
import { steerByGamepad } from '@/lib/canvas/menus';
import { addresses } from '@/lib/games/dungeon/addresses';
import { iconOf } from '@/lib/games/dungeon/client/art/items';
import type { Session } from '@/lib/games/dungeon/client/session';
import { BLUEPRINT_IDS } from '@/lib/games/dungeon/content/blueprints';
import type { Difficulty } from '@/lib/games/dungeon/content/difficulties';
import { cellCount } from '@/lib/games/dungeon/rules/items/bag';
import type { Profile } from '@/lib/games/dungeon/rules/state';
import { CodexButton, CodexDialog } from './codex';
import { CoopCards } from './coop/cards';
import { DifficultyChoice } from './difficulty-choice';
import { Pixels } from './pixels';

export function Menu({ session, onPlay }: { session: Session; onPlay(): void }) {
  const t = useTranslations('dungeon');
  const save = useStore(session.store, (state) => state.save);
  const isUnread = useStore(session.slot.status, ({ unread }) => unread !== null);
  const [difficulty, setDifficulty] = useState<Difficulty>(save?.difficulty ?? 'easy');
  const [isAsking, setAsking] = useState(false);
  const [isReading, setReading] = useState(false);
  useLifetime(steerByGamepad);
  if (!save) {
    return null;
  }
  const { run, records, profile } = save;

  function start(): void {
    session.start(difficulty);
    onPlay();
  }

  return (
    <MenuScreen title={t('card.title')} backHref="/" isWide>
      <SaveNotices status={session.slot.status} />
      <div className="panel grid overflow-hidden sm:grid-cols-2">
        {/* A background, so that without a network no broken picture shows. */}
        <div className="bg-[url(/pictures/dungeon.webp)] bg-center bg-cover bg-night-950 max-sm:tight:bg-none max-sm:h-40 tight:h-auto!">
          {/* On a phone these stand in for the cards, which would be out of view. */}
          <div className="hidden flex-wrap gap-2 p-2.5 tight:flex max-sm:flex *:flex-auto *:px-3!">
            <ButtonLink href={addresses.coop}>
              <Users />
              {t('coop.title')}
            </ButtonLink>
            <ButtonLink href={addresses.daily}>
              <CalendarDays className="max-sm:hidden" />
              {t('daily.title')}
            </ButtonLink>
          </div>
        </div>
        <div className="flex flex-col gap-4 p-5 tight:gap-2 tight:p-3">
          {run && (
            <Button look="primary" onClick={onPlay}>
              <StepForward className="fill-current" />
              {t('menu.continue', {
                place: t('hud.depth', { depth: run.depth }),
                difficulty: t(`difficulties.${run.difficulty}.name`),
              })}
            </Button>
          )}
          <DifficultyChoice difficulty={difficulty} records={records} onChange={setDifficulty} />
          <Button
            look={run ? 'secondary' : 'primary'}
            onClick={run ? () => setAsking(true) : start}
          >
            <Play className="fill-current" />
            {t('menu.start')}
          </Button>
          <Keepsakes profile={profile} isUnread={isUnread} />
          {!isUnread && <CodexButton found={save.codex} onClick={() => setReading(true)} />}
        </div>
      </div>
      <CoopCards>
        <MenuCard
          href={addresses.daily}
          icon={<CalendarDays />}
          title={t('daily.title')}
          text={t('daily.pitch')}
        />
      </CoopCards>
      {isReading && <CodexDialog found={save.codex} onClose={() => setReading(false)} />}
      {isAsking && (
        <Dialog title={t('menu.giveUpTitle')} onClose={() => setAsking(false)}>
          <p className="text-muted">{t('menu.giveUpText')}</p>
          <Button onClick={onPlay}>{t('menu.keepRun')}</Button>
          <Button look="primary" onClick={start}>
            {t('menu.giveUp')}
          </Button>
        </Dialog>
      )}
    </MenuScreen>
  );
}

/** What outlasts death. Without the player's save, the figures would be those of a beginner. */
function Keepsakes({ profile, isUnread }: { profile: Profile; isUnread?: boolean }) {
  const t = useTranslations('dungeon.keepsakes');
  const rows = [
    ['soul', profile.souls],
    ['blueprint', `${profile.blueprints.length}/${BLUEPRINT_IDS.length}`],
    ['extension', cellCount(profile)],
  ] as const;
  return (
    <ul
      aria-label={t('title')}
      className="flex justify-around gap-2 rounded-2xl bg-night-950/60 p-2.5 short:p-1.5"
    >
      {rows.map(([icon, value]) => (
        <li key={icon} className="text-center text-muted text-xs">
          <span className="flex items-center justify-center gap-1.5 font-display text-3xl text-cream leading-none max-[23rem]:text-2xl">
            <Pixels sprite={iconOf(icon)} zoom={2} />
            {isUnread ? '?' : value}
          </span>{' '}
          {t(icon)}
        </li>
      ))}
    </ul>
  );
}
