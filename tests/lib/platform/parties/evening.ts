// One seeded evening through the real routes, with people who come, go and sign in.
import { expect } from 'vitest';
import { createRandom } from '@/lib/engine/random';
import { GAME_NAMES } from '@/lib/platform/game-names';
import { ANSWER_TIME, pointsFor, SILENCE } from '@/lib/platform/parties/terms';
import { MINUTE, SECOND } from '@/lib/platform/time';
import { STEPS } from '@/scripts/support/party-players';
import { account, guest, PASSWORD, restartAfter, skipTime, times } from '@/tests/support/site';

const ROUNDS = 2;
const STEPS_PER_ROUND = 8;
/** What a step may be told, when the game has moved on since its read or the seat is out. */
const MISSED = /^(400|403|409) (?!conflict$|invalid_)/;

class Refused extends Error {}

function asPlayer(client) {
  return {
    async call(path, body = undefined, method = body ? 'POST' : 'GET') {
      const { status, outcome, body: answer } = await client.send(method, path, body);
      if (status !== 200) {
        expect(`${outcome}`, `${method} ${path}`).toMatch(MISSED);
        throw new Refused(outcome);
      }
      return answer;
    },
  };
}

export class Evening {
  /** The members who make requests, and those who have dropped out. The first never does. */
  here = [];
  gone = [];
  /** By player id: what the finished rounds have given. */
  earned = new Map();
  /** By number: a finished round's standings, without the players, who may merge. */
  results = new Map();

  constructor(
    readonly seed,
    /** Counts what has happened, over all evenings. */
    readonly tally,
  ) {
    this.random = createRandom(seed, 'evening');
  }

  async play() {
    const { random } = this;
    skipTime(MINUTE);
    const size = random.chance(0.1) ? random.int(9, 16) : random.int(2, 5);
    this.here = await times(size, () => guest());
    const { partyId, code } = (await this.here[0].post('/api/parties')).body;
    Object.assign(this, { code, path: `/api/parties/${partyId}` });
    for (const client of this.here.slice(1)) {
      await this.join(client);
    }
    for (let round = 0; round < ROUNDS; round++) {
      await this.playRound(random.pick(GAME_NAMES));
    }
    const { podium } = await this.asHost('settings', { isOver: true });
    for (const { id, points } of podium.table) {
      expect(points).toBe(this.earned.get(id) ?? 0);
    }
  }

  async playRound(game) {
    const { random } = this;
    while ((await this.read(this.here[0])).members.length < 2) {
      await this.arrive();
    }
    const { round } = await this.asHost('rounds', { game });
    this.count(game);
    for (let step = 0; step < STEPS_PER_ROUND; step++) {
      skipTime(random.int(1, 20) * SECOND);
      await (random.chance(0.35) ? this.disturb() : this.act(random.pick(this.here)));
    }

    const ending = random.pick(['the host ends it', 'the others drop out', 'time passes']);
    this.count(ending);
    if (ending === 'the host ends it') {
      await this.asHost('end-round', {});
    } else {
      await this.waitOut(ending === 'the others drop out');
    }
    expect((await this.readTogether()).round).toMatchObject({ id: round.id, state: 'finished' });
  }

  /** Nobody plays on. Everybody still here reads at each deadline, as their pages would. */
  async waitOut(isDeserted) {
    if (isDeserted) {
      this.gone.push(...this.here.splice(0));
      await this.arrive();
    }
    for (let reads = 0; reads < 3; reads++) {
      const { round, wakeAt } = await this.readTogether();
      if (round.state === 'finished') {
        return;
      }
      skipTime(isDeserted ? [SILENCE, ANSWER_TIME, 0][reads] : Math.max(0, wakeAt - Date.now()));
    }
    expect(isDeserted, 'A deserted round has lasted over a minute').toBe(false);
    // Connect Four and the auto-battler have many deadlines still to come.
    await this.asHost('end-round', {});
  }

  async act(client) {
    const { game, matchId } = (await this.read(client)).round;
    const turn = { player: asPlayer(client), matchId, random: this.random, haste: 0.4 };
    try {
      await (matchId && STEPS[game](turn));
      this.count(matchId ? 'steps' : 'looks');
    } catch (error) {
      if (!(error instanceof Refused)) {
        throw error;
      }
      this.count(`refused: ${error.message}`);
    }
  }

  async disturb() {
    const { random, here, gone } = this;
    const takeOut = () => here.splice(random.int(1, here.length - 1), 1)[0];
    const events = {
      'an arrival': () => this.arrive(),
      'a restart': async () => {
        skipTime(2 * MINUTE);
        await restartAfter(2 * MINUTE);
      },
      ...(gone.length > 0 && { 'a return': () => this.join(here[here.push(gone.pop()) - 1]) }),
      ...(here.length > 1 && {
        'a drop-out': () => gone.push(takeOut()),
        'a leave': () => this.leave(takeOut()),
        'a deletion': () => this.erase(takeOut()),
      }),
      ...(here.length > 1 && random.chance(0.3) && { 'a merge': () => this.merge(takeOut()) }),
    };
    const name = random.pick(Object.keys(events));
    this.count(name);
    await events[name]();
  }

  /** A newcomer, for whom a full party makes room. */
  async arrive(client = undefined) {
    const arriving = client ?? (await guest());
    this.here.push(arriving);
    await this.join(arriving);
  }

  async join(client) {
    const reply = await client.post('/api/parties/join', { code: this.code });
    if (reply.outcome === '409 party_full') {
      const [other] = this.gone.length > 0 ? this.gone.splice(0, 1) : this.here.splice(1, 1);
      await other.post(`${this.path}/leave`);
      return this.join(client);
    }
    this.check(reply);
  }

  async leave(client) {
    expect((await client.post(`${this.path}/leave`)).outcome).toBe('200');
    this.gone.push(client);
  }

  async erase(client) {
    // So that a round which is due is counted with the player still in it.
    await this.read(client);
    expect((await client.post('/api/account/delete', { password: PASSWORD })).outcome).toBe('200');
  }

  /** A guest signs in to an account that is a member too. */
  async merge(client) {
    this.here.push(client);
    if (!client.player.isGuest) {
      return;
    }
    const owner = await account(`Owner ${this.seed}.${this.tally.get('a merge')}`);
    await this.join(owner);
    const credentials = { name: owner.player.name, password: PASSWORD };
    const { player } = (await client.post('/api/account/sign-in', credentials)).body;
    this.earned.set(player.id, this.earned.get(client.player.id) ?? 0);
    client.player = player;
    await this.join(client);
  }

  /** Whoever has the role comes back for it. */
  async asHost(route, body) {
    const { hostId } = await this.read(this.here[0]);
    const host = [...this.here, ...this.gone].find(({ player }) => player.id === hostId);
    return this.check(await host.post(`${this.path}/${route}`, body));
  }

  async read(client) {
    return this.check(await client.get(this.path));
  }

  async readTogether() {
    const parties = await Promise.all(this.here.slice(0, 3).map((client) => this.read(client)));
    return parties.at(-1);
  }

  /** What must hold in every answer. */
  check({ outcome, body: party }) {
    expect(outcome).toBe('200');
    const { members, hostId, round } = party;
    const seated = round?.standings.flatMap(({ playerId }) => playerId ?? []) ?? [];
    expect(members.length).toBeLessThanOrEqual(16);
    expect(members.map(({ id }) => id)).toContain(hostId);
    expect(new Set(seated).size).toBe(seated.length);
    if (round?.state === 'finished') {
      this.book(round);
    }
    // An answer that was made before the round finished may arrive after one that was made later.
    if (round?.state !== 'running' || !this.results.has(round.number)) {
      expect(members.map(({ points }) => points)).toEqual(
        members.map(({ id }) => this.earned.get(id) ?? 0),
      );
    }
    return party;
  }

  book({ number, standings }) {
    const result = standings.map(({ seat, place, points }) => ({ seat, place, points }));
    if (!this.results.has(number)) {
      this.results.set(number, result);
      for (const { playerId, place } of standings) {
        this.earned.set(playerId, (this.earned.get(playerId) ?? 0) + pointsFor(place));
        this.count(place === null ? 'seats without a place' : 'placings');
      }
    }
    expect(result).toEqual(this.results.get(number));
  }

  count(name) {
    this.tally.set(name, (this.tally.get(name) ?? 0) + 1);
  }
}
