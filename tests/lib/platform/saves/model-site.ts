import { gameData } from '@/lib/catalogue/data';
import { countChange, supersedes } from '@/lib/platform/saves/count-change';
import { envelopeOf, openEnvelope } from '@/lib/platform/saves/envelope';
import { baseOf, reconcile, restoreRun } from '@/lib/platform/saves/reconcile';

const ACCOUNT_ROUTES = {
  '/api/account/sign-up': 'signUp',
  '/api/account/sign-in': 'signIn',
};
const formatOf = (game, slot) => gameData.find(({ name }) => name === game).formatOf(slot);

/**
 * The site's routes for guests and saves, on maps instead of Postgres, which makes them a hundred
 * times as fast. Every decision about a save is made by the functions that the real routes call.
 */
export class ModelSite {
  players = new Map();
  /** By guest: the account that it was merged into. */
  heirs = new Map();

  send(cookie, _method, path, body, headers) {
    if (path === '/api/guest') {
      return this.arrive(cookie, body.lastGuestId);
    }
    if (path in ACCOUNT_ROUTES) {
      return this[ACCOUNT_ROUTES[path]](cookie);
    }
    const [own, claimed] = [cookie, headers['x-player-id'] ?? cookie].map(
      (id) => this.heirs.get(id) ?? id,
    );
    if (own !== claimed) {
      return { status: 401, body: { error: { code: 'not_signed_in' } } };
    }
    const [game, slot, action, id] = path.split('/').slice(3);
    const player = this.players.get(own);
    if (action) {
      return action === 'swap'
        ? this.swap(player, game, slot)
        : this.change(player, game, slot, { ...body, id });
    }
    const saves = [...player.saves.values()].filter((save) => save.game === game && save.data);
    const answer = slot ? saves.find((save) => save.slot === slot) : saves;
    return answer
      ? { status: 200, body: answer }
      : { status: 404, body: { error: { code: 'not_found' } } };
  }

  arrive(cookie, lastGuestId) {
    const id = this.players.has(cookie) ? cookie : crypto.randomUUID();
    if (id !== cookie) {
      this.players.set(id, { id, isGuest: true, saves: new Map(), counted: new Map() });
    }
    const { isGuest } = this.players.get(id);
    const formerGuests = [...this.heirs.keys()].filter((guest) => this.heirs.get(guest) === id);
    const mayInherit = isGuest && lastGuestId !== id && !this.heirs.has(lastGuestId);
    return {
      status: 200,
      cookie: id,
      body: { player: { id, isGuest, resets: {} }, formerGuests, mayInherit },
    };
  }

  signUp(cookie) {
    this.account = Object.assign(this.players.get(cookie), { isGuest: false });
    return { status: 200, body: {} };
  }

  signIn(cookie) {
    const { account } = this;
    const guest = this.players.get(cookie);
    if (guest?.isGuest) {
      for (const { game, slot, data } of guest.saves.values()) {
        const format = formatOf(game, slot);
        const [mine, theirs] = [data, account.saves.get(game + slot)?.data].map(
          (each) => format && openEnvelope(format, each),
        );
        const outcome = mine && reconcile(format, baseOf(format), { mine, theirs }, 'theirs');
        this.put(account, game, slot, outcome ? envelopeOf(format, outcome.kept) : data);
        if (outcome?.loser) {
          this.put(
            account,
            game,
            `${slot}.guest-${guest.id.slice(0, 8)}`,
            envelopeOf(format, outcome.loser),
          );
        }
      }
      account.counted = new Map([...account.counted, ...guest.counted]);
      this.players.delete(guest.id);
      this.heirs.set(guest.id, account.id);
    }
    return { status: 200, cookie: account.id, body: {} };
  }

  change(player, game, slot, change) {
    const format = formatOf(game, slot);
    const { revision = 0, data = null } = player.saves.get(game + slot) ?? {};
    const earlier = player.counted.get(change.id);
    const outcome = countChange(
      format,
      { playerId: player.id, revision, data, earlier },
      change,
      Date.now(),
    );
    if (outcome !== 'repeat') {
      this.put(player, game, slot, outcome.data);
      player.counted.delete(change.id);
      player.counted.set(change.id, { ...outcome.counted, slot });
    }
    const waiting = player.saves.get(`${game}${slot}.clash-${outcome.loser?.mark}`)?.data;
    if (outcome.loser && supersedes(outcome.loser.save, openEnvelope(format, waiting))) {
      this.put(
        player,
        game,
        `${slot}.clash-${outcome.loser.mark}`,
        envelopeOf(format, outcome.loser.save),
      );
    }
    const others = [...player.counted.values()].filter(
      (each) => each.slot === slot && each.id !== change.id,
    );
    const counted = [player.counted.get(change.id), ...others.slice(-4)];
    return { status: 200, body: { ...player.saves.get(game + slot), counted } };
  }

  swap(player, game, slot) {
    const [home] = slot.split('.');
    const format = formatOf(game, home);
    const rows = [slot, home].map((name) => player.saves.get(game + name));
    const [waiting, played] = rows.map((row) => openEnvelope(format, row?.data));
    if (!waiting) {
      return { status: 404, body: { error: { code: 'not_found' } } };
    }
    const state = restoreRun(format, { waiting: waiting.state, played: played.state }, true);
    this.put(player, game, slot, null);
    if (format.runOf(played.state)) {
      this.put(player, game, `${home}.clash-${rows[1].revision}`, envelopeOf(format, played));
    }
    this.put(
      player,
      game,
      home,
      envelopeOf(format, { savedAt: Date.now(), writer: crypto.randomUUID(), state }),
    );
    return { status: 200, body: {} };
  }

  put({ saves }, game, slot, data) {
    const revision = (saves.get(game + slot)?.revision ?? 0) + 1;
    saves.set(game + slot, { game, slot, revision, data });
  }
}
