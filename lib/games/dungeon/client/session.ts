import { createStore } from 'zustand/vanilla';
import { onPageHidden } from '@/lib/platform/browser/page-life';
import { recordPlay } from '@/lib/platform/browser/play-log';
import { SaveSlot } from '@/lib/platform/browser/save-slot';
import { SECOND } from '@/lib/platform/time';
import { type CodexId, joinCodices } from '../codex';
import type { Difficulty } from '../content/difficulties';
import type { Wallet } from '../coop/accounts';
import { MOST_TALLIES } from '../gains';
import { growBag } from '../rules/items/bag';
import { hasWon, startRun } from '../rules/run';
import type { Hero, Profile } from '../rules/state';
import { openWorld, type World } from '../rules/world';
import { FIRST_SAVE, type SoloSave, soloSave } from '../solo-save';
import type { Chronicle } from './seat';

export interface SessionState {
  /** As last written. Null while it loads. */
  readonly save: SoloSave | null;
  readonly world: World | null;
  /** Another tab has opened the game. This one no longer writes, or it could undo a death there. */
  readonly isElsewhere: boolean;
}

/** A room does not open without its saves, so it waits this long for a slow server. */
export const COOP_LOAD_WAIT = 20 * SECOND;

export function drawSeed(): number {
  return Math.floor(Math.random() * 2 ** 31);
}

/** The solo player's profile and run: loading, starting and saving. Works until `signal` aborts. */
export class Session {
  readonly store = createStore<SessionState>(() => ({
    save: null,
    world: null,
    isElsewhere: false,
  }));
  readonly slot: SaveSlot<SoloSave>;
  readonly loaded: Promise<void>;
  private written = '';

  /** A co-op page only books to the profile, and never opens the solo run. */
  constructor(
    signal: AbortSignal,
    private readonly purpose: 'play' | 'book' = 'play',
  ) {
    // Before the slot is made, so that the last state is there when the slot uploads.
    onPageHidden(() => this.save(), signal);
    signal.addEventListener('abort', () => this.save());
    this.slot = new SaveSlot(soloSave, signal);
    this.slot.follower = {
      beforeMerge: () => this.save(),
      onMerge: (save, isOtherRun) => this.store.getState().save && this.show(save, isOtherRun),
    };

    const tabs = new BroadcastChannel('spielkiste.dungeon');
    tabs.postMessage('opened');
    tabs.addEventListener('message', () => this.retire());
    signal.addEventListener('abort', () => tabs.close());
    this.loaded = this.load();
  }

  /** The game has been opened somewhere else. */
  retire(): void {
    this.store.setState({ isElsewhere: true });
    this.slot.flush();
  }

  /** Gives up any run in progress, as a death would. */
  start(difficulty: Difficulty): void {
    const { save, world } = this.store.getState();
    if (!save) {
      return;
    }
    this.giveUp();
    const profile = structuredClone(world?.run.heroes[0]?.profile ?? save.profile);
    const next = startRun(drawSeed(), difficulty, [profile]);
    next.run.recordToBeat = this.store.getState().save?.records[difficulty] ?? 0;
    this.store.setState({ world: next });
    this.save();
    recordPlay({ game: 'dungeon', subject: difficulty, kind: 'started' });
  }

  giveUp(): void {
    const run = this.store.getState().world?.run;
    if (run && run.status !== 'lost') {
      if (!hasWon(run)) {
        this.finish('abandoned');
      }
      run.status = 'lost';
      this.save();
    }
  }

  finish(outcome: 'won' | 'lost' | 'abandoned'): void {
    const subject = this.store.getState().world?.run.difficulty ?? 'unknown';
    recordPlay({ game: 'dungeon', subject, kind: 'finished', outcome });
    this.save();
    this.slot.flush();
  }

  /** Does nothing if nothing has changed, so that a page left open cannot outdate a newer save. */
  save(): void {
    const { save: last, world } = this.store.getState();
    const hero = world?.run.heroes[0];
    if (!last || !hero) {
      return;
    }
    const { run } = world;
    const { difficulty, depth } = run;
    this.write({
      ...last,
      profile: hero.profile,
      difficulty,
      records: { ...last.records, [difficulty]: Math.max(depth, last.records[difficulty] ?? 0) },
      run: run.status === 'lost' ? null : run,
    });
  }

  /** Takes over what co-op has made of the profile. The solo run stays as it is. */
  book(roomId: string, { profile, booked }: Wallet, depth = 0): void {
    const { save } = this.store.getState();
    if (save) {
      const others = Object.entries(save.booked ?? {}).filter(([id]) => id !== roomId);
      const tallies = [...others, [roomId, booked] as const].slice(-MOST_TALLIES);
      const coopRecord = Math.max(save.coopRecord ?? 0, depth);
      this.write({ ...save, profile, coopRecord, booked: Object.fromEntries(tallies) });
    }
  }

  chronicle(recordIn: (save: SoloSave) => number | undefined): Chronicle {
    const present = () => this.store.getState().save ?? FIRST_SAVE;
    return {
      record: () => recordIn(present()) ?? 0,
      codex: () => present().codex,
      discover: (entries) => this.discover(entries),
    };
  }

  private discover(entries: readonly CodexId[]): void {
    const { save } = this.store.getState();
    if (save && entries.some((entry) => !save.codex.includes(entry))) {
      this.write({ ...save, codex: joinCodices(save.codex, entries) });
    }
  }

  private write(next: SoloSave): void {
    const text = JSON.stringify(next);
    if (text !== this.written && !this.store.getState().isElsewhere) {
      this.written = text;
      const save: SoloSave = JSON.parse(text);
      this.store.setState({ save });
      this.slot.save(save);
    }
  }

  private async load(): Promise<void> {
    const save = await this.slot.load(this.purpose === 'play' ? undefined : COOP_LOAD_WAIT);
    this.show(save ?? FIRST_SAVE, true);
  }

  private show(save: SoloSave, isOtherRun: boolean): void {
    const { world: shown } = this.store.getState();
    const run = isOtherRun && this.purpose === 'play' ? structuredClone(save.run) : null;
    const hero = (isOtherRun ? run : shown?.run)?.heroes[0];
    if (hero) {
      bearProfile(hero, save.profile);
    }
    this.written = JSON.stringify(save);
    this.store.setState({ save, world: isOtherRun ? run && openWorld(run) : shown });
  }
}

function bearProfile(hero: Hero, profile: Profile): void {
  hero.profile = structuredClone(profile);
  growBag(hero);
}
