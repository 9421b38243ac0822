import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { use, useState } from 'react';
import { useRoundParts } from '@/components/party/in-round';
import { DeviceToggles } from '@/components/shell/device-toggles';
import { NoticeLinks } from '@/components/shell/notice-links';
import { SaveNotices } from '@/components/shell/save-notices';
import { VolumeSliders } from '@/components/shell/volume-sliders';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { KeyBindings } from '@/components/ui/key-bindings';
import { addresses } from '@/lib/games/dungeon/addresses';
import { USUAL_BINDINGS } from '@/lib/games/dungeon/client/controls';
import { markSprite } from '@/lib/games/dungeon/client/view/map';
import { idsOf } from '@/lib/games/dungeon/content/ids';
import { CodexButton, CodexDialog } from './codex';
import { Build } from './entries';
import { Minimap } from './hud/minimap';
import { Pixels } from './pixels';
import { TeamContext, usePlay, usePlayState } from './use-play';

const LEGEND = ['hero', 'key', 'trapdoor', 'chest', 'merchant', 'shrine', 'arena', 'boss'] as const;
const TEAM_LEGEND = ['partner', 'ping'] as const;

/** A solo run shares its page with the menu, so that leaving it needs no network. */
export function useToMenu(): () => void {
  const router = useRouter();
  return use(TeamContext)
    ? () => router.push(addresses.coop)
    : () => history.pushState(null, '', addresses.menu);
}

export function PausePanel() {
  const t = useTranslations('dungeon');
  const play = usePlay();
  const team = use(TeamContext);
  const toMenu = useToMenu();
  const isInRound = useRoundParts() !== null;
  const hero = usePlayState((state) => state.hero);
  const hasPartner = usePlayState(({ partner }) => partner !== null);
  const [isReading, setReading] = useState(false);
  const codex = play.seat.chronicle?.codex();
  if (isReading && codex) {
    return <CodexDialog found={codex} onClose={() => setReading(false)} />;
  }
  return (
    <Dialog
      title={t(hasPartner ? 'pause.shared' : 'pause.title')}
      closeKeys={play.controls.input.bindings.pause.keys}
      onClose={() => play.open(null)}
    >
      <Button look="primary" onClick={() => play.open(null)}>
        {t('pause.resume')}
      </Button>
      {play.seat.saveStatus && <SaveNotices status={play.seat.saveStatus} />}
      <DeviceToggles />
      {team?.menu}
      <Build hero={hero} />
      {codex && <CodexButton found={codex} onClick={() => setReading(true)} />}
      <ControlsHelp />
      {!isInRound && <Button onClick={toMenu}>{t('pause.toMenu')}</Button>}
      <NoticeLinks className="-my-3 short:-my-2" />
    </Dialog>
  );
}

export function ControlsHelp() {
  const t = useTranslations('dungeon');
  const device = usePlayState((state) => state.device);
  const labels = idsOf(USUAL_BINDINGS).map((action) => [action, t(`actions.${action}`)] as const);
  return (
    <>
      <p className="text-muted text-sm">{t(`pause.${device}`)}</p>
      <details>
        <summary className="rounded py-2 font-semibold">{t('pause.keys')}</summary>
        <KeyBindings game="dungeon" usual={USUAL_BINDINGS} labels={labels} />
      </details>
      <details className="-mt-3">
        <summary className="rounded py-2 font-semibold">{t('pause.volume')}</summary>
        <VolumeSliders />
      </details>
    </>
  );
}

export function MapPanel() {
  const t = useTranslations('dungeon');
  const play = usePlay();
  const team = use(TeamContext);
  const depth = usePlayState((state) => state.depth);
  const marks = LEGEND.filter((mark) => mark !== 'merchant' || !play.world.run.daily);

  return (
    <Dialog
      title={t('hud.depth', { depth })}
      closeKeys={play.controls.input.bindings.map.keys}
      onClose={() => play.open(null)}
    >
      <Minimap className="w-full object-contain short:h-48" />
      <ul className="grid grid-cols-3 gap-2 text-muted text-sm">
        {[...marks, ...(team ? TEAM_LEGEND : [])].map((mark) => (
          <li key={mark} className="flex items-center gap-2">
            <Pixels sprite={markSprite(mark)} className="size-5" />
            {t(`map.${mark}`)}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
