import { and, eq } from 'drizzle-orm';
import { db } from '@/db/client';
import { guarded } from '@/db/commit';
import { parties, partyEntries, partyMembers, partyRounds } from '@/db/schema/parties';
import type { Caller } from '../api/caller';
import { Refusal, refusals } from '../api/refusal';
import { selectClosedGames } from '../closed-games';
import type { GameHooks } from '../game-hooks';
import type { GameName } from '../game-names';
import { waiveQuota } from '../quota';
import { type Offer, partyRefusals } from './contract';
import { changeAsHost, type PartyRequest } from './requests';
import type { NewEntrant, NewRound, RoundOption } from './round-hooks';
import { type AttendedParty, roundsOf, settle } from './settle';
import { COUNTDOWN, MAX_ROUNDS } from './terms';

type Options = NewRound['options'];

export async function listOffers(caller: Caller, games: readonly GameHooks[]): Promise<Offer[]> {
  await caller.identify();
  const playable = games.flatMap(({ name, rounds }) => (rounds ? [{ name, rounds }] : []));
  return Promise.all(
    playable.map(async ({ name, rounds }) => ({
      game: name,
      summary: rounds.summary[caller.request.language],
      minPlayers: rounds.capacity.min,
      maxPlayers: rounds.capacity.max,
      options: await rounds.options(caller),
    })),
  );
}

export function startRound(request: PartyRequest, game: GameName, asked: Options = {}) {
  const { caller, games } = request;
  return changeAsHost(request, async (party) => {
    const hooks = roundsOf(games, game);
    if (!hooks) {
      return partyRefusals.no_rounds;
    }
    const entrants = chooseEntrants(party, hooks.capacity.max);
    const options =
      refuseStart(party, entrants.length, hooks.capacity.min) ??
      (await refuseClosed(game)) ??
      completeOptions(await hooks.options(caller), asked);
    if (options instanceof Refusal) {
      return options;
    }

    const id = crypto.randomUUID();
    const startsAt = party.now + COUNTDOWN;
    const started = await hooks.start({ id, startsAt, entrants, options }, caller);
    if (started instanceof Refusal) {
      return started;
    }
    const number = party.roundNumber + 1;
    return [
      guarded(
        db()
          .update(parties)
          .set({ roundNumber: number, game, isOver: false })
          .where(and(eq(parties.id, party.id), eq(parties.roundNumber, party.roundNumber))),
      ),
      db()
        .insert(partyRounds)
        .values({ id, partyId: party.id, number, game, plan: started.plan, startsAt }),
      db()
        .insert(partyEntries)
        .values(entrants.map(({ seat, playerId }) => ({ roundId: id, seat, playerId }))),
      db().update(partyMembers).set({ isReady: false }).where(eq(partyMembers.partyId, party.id)),
      // One member's full storage must not stop the others' evening.
      waiveQuota(),
      ...(started.writes ?? []),
    ];
  });
}

export function endRound(request: PartyRequest, number: number | undefined) {
  return changeAsHost(request, (party) =>
    party.round?.finishedAt === null && party.round.number === (number ?? party.round.number)
      ? settle(party, request.games, request.caller, true)
      : [],
  );
}

/** Of two who may not meet, the blocker sits out, so that the other need not be told. */
function chooseEntrants({ members }: AttendedParty, max: number): NewEntrant[] {
  const willing = members.filter(({ isWatching, isBanned }) => !isWatching && !isBanned);
  return willing
    .filter(({ blockedIds }) => !willing.some(({ id }) => blockedIds.includes(id)))
    .slice(0, max)
    .sort((a, b) => b.points - a.points)
    .map(({ id, name, isAway }, seat) => ({ seat, playerId: id, name, isAway }));
}

function refuseStart({ round, roundNumber }: AttendedParty, entrants: number, min: number) {
  if (round?.finishedAt === null) {
    return partyRefusals.round_running;
  }
  if (roundNumber >= MAX_ROUNDS) {
    return partyRefusals.too_many_rounds.with({ max: MAX_ROUNDS });
  }
  return entrants < min ? partyRefusals.too_few_players.with({ min }) : undefined;
}

/** The route's path names no game, so the API kit cannot tell. */
async function refuseClosed(game: GameName) {
  const closure = (await selectClosedGames()).find((closed) => closed.game === game);
  return closure && refusals.game_closed.with({ note: closure.note });
}

function completeOptions(offered: readonly RoundOption[], asked: Options): Options | Refusal {
  const options = Object.fromEntries(offered.map(({ name, initial }) => [name, initial]));
  for (const [name, value] of Object.entries(asked)) {
    const option = offered.find((each) => each.name === name);
    const choice = option?.choices.find((each) => String(each.value) === String(value));
    if (!choice) {
      const refusal = option ? partyRefusals.invalid_option : partyRefusals.unknown_option;
      return refusal.with({ name, value: String(value) });
    }
    options[name] = choice.value;
  }
  return options;
}
