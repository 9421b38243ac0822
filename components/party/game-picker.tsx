import { Play, Trophy } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useId, useState } from 'react';
import { Picture } from '@/components/shell/picture';
import { Button } from '@/components/ui/button';
import { LABEL } from '@/components/ui/fields';
import { Loaded } from '@/components/ui/loaded';
import { FailureNotice } from '@/components/ui/notice';
import { Panel } from '@/components/ui/panel';
import { Select } from '@/components/ui/select';
import { useAttempt } from '@/components/ui/use-attempt';
import { client } from '@/lib/platform/browser/api';
import type { GameName } from '@/lib/platform/game-names';
import type { Offer } from '@/lib/platform/parties/contract';
import type { OptionValue } from '@/lib/platform/parties/round-hooks';
import { BlockNotice } from './block-notice';
import { useParty } from './context';
import { useOffers } from './use-offers';
import { usePartyChange } from './use-party-change';

/** The host's choice of the next round. */
export function GamePicker() {
  const t = useTranslations('party.picker');
  const { party } = useParty();
  const offers = useOffers();
  const { setAsHost, failure } = usePartyChange();
  const [picked, pick] = useState(party.game);

  function choose(game: GameName): void {
    pick(game);
    setAsHost({ game });
  }

  return (
    <Panel title={t(party.round ? 'next' : 'first')}>
      <Loaded asked={offers}>
        {(all) => {
          const offer = all.find(({ game }) => game === picked) ?? all[0];
          return (
            offer && (
              <div data-game={offer.game} className="@container flex flex-col gap-4 short:gap-3">
                <GameTiles
                  games={all.map(({ game }) => game)}
                  chosen={offer.game}
                  onChoose={choose}
                />
                <RoundForm key={offer.game} {...offer} />
              </div>
            )
          );
        }}
      </Loaded>
      {party.round && (
        <Button look="quiet" onClick={() => setAsHost({ isOver: true })}>
          <Trophy />
          {t('finish')}
        </Button>
      )}
      <FailureNotice failure={failure} />
    </Panel>
  );
}

interface GameTilesProps {
  readonly games: readonly GameName[];
  readonly chosen: GameName;
  onChoose(game: GameName): void;
}

function GameTiles({ games, chosen, onChoose }: GameTilesProps) {
  const t = useTranslations();
  const name = useId();
  return (
    <div
      role="radiogroup"
      aria-label={t('party.picker.game')}
      className="grid grid-cols-3 gap-2 @lg:grid-cols-5"
    >
      {games.map((game) => (
        <label
          key={game}
          data-game={game}
          className="group relative flex flex-col overflow-hidden rounded-xl border-2 border-night-600 bg-night-900 transition-colors hover:border-night-500 has-checked:border-accent has-checked:bg-accent has-checked:text-night-950 has-focus-visible:outline-3 has-focus-visible:outline-cream has-focus-visible:outline-offset-2"
        >
          <Picture
            src={`/pictures/${game}.webp`}
            alt=""
            width={1280}
            height={800}
            className="aspect-video w-full object-cover"
          />
          <span className="title m-auto py-1.5 text-center text-lg tracking-normal [text-shadow:none] max-[23rem]:text-[0.95rem] @2xl:text-xl">
            {t(`titles.${game}`)}
          </span>
          <input
            type="radio"
            name={name}
            checked={game === chosen}
            onChange={() => onChoose(game)}
            className="absolute inset-0 cursor-pointer appearance-none outline-none"
          />
        </label>
      ))}
    </div>
  );
}

function RoundForm({ game, summary, minPlayers, options }: Offer) {
  const t = useTranslations('party.picker');
  const { session, party, me } = useParty();
  const { attempt, isBusy, failure } = useAttempt();
  const [values, setValues] = useState<Record<string, OptionValue>>({});
  const playing = party.members.filter(({ isWatching }) => !isWatching);
  const others = playing.filter(({ id }) => id !== me?.id);

  const start = () =>
    client
      .post('/api/parties/{id}/rounds', { params: session.params, body: { game, options: values } })
      .then(session.show);

  return (
    <>
      <p className="text-muted text-sm">{summary}</p>
      <div className="grid grid-cols-[repeat(auto-fit,minmax(min(13rem,100%),1fr))] gap-3 empty:hidden">
        {options.map(({ name, label, initial, choices }) => (
          <div key={name} className="flex flex-col gap-1.5">
            <span aria-hidden className={LABEL}>
              {label}
            </span>
            <Select
              label={label}
              value={values[name] ?? initial}
              options={choices}
              onChange={(value) => setValues({ ...values, [name]: value })}
            />
          </div>
        ))}
      </div>
      <BlockNotice />
      <FailureNotice failure={failure} />
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <Button look="primary" className="flex-auto" isBusy={isBusy} onClick={() => attempt(start)}>
          <Play className="fill-current" />
          {t('start')}
        </Button>
        <p role="status" className="flex-auto text-center text-muted text-sm">
          {playing.length < minPlayers
            ? t('tooFew', { min: minPlayers })
            : t('ready', {
                count: others.filter(({ isReady }) => isReady).length,
                all: others.length,
              })}
        </p>
      </div>
    </>
  );
}
