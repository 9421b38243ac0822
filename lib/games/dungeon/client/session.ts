import { createStore } from 'zustand/vanilla';
import { onPageHidden } from '@/lib/platform/browser/page-life';
import { recordPlay } from '@/lib/platform/browser/play-log';
import { SaveSlot } from '@/lib/platform/browser/save-slot';
import type { Difficulty } from '../content/difficulties';
import { FINAL_DEPTH } from '../rules/depth';
import { growBag } from '../rules/items/bag';
import { newProfile, startRun } from '../rules/run';
import { openWorld, type World } from '../rules/world';
import { type SoloSave, soloSave } from '../solo-save';

export interface SessionState {
  /** As last written. Null while it loads. */
  readonly save: SoloSave | null;
  readonly world: World | null;
  /** Another tab has opened the game. This one no longer writes, or it could undo a death there. */
  readonly isElsewhere: boolean;
}

/** The solo player's profile and run: loading, starting and saving. Works until `signal` aborts. */
export class Session {
  readonly store = createStore<SessionState>(() => ({
    save: null,
    world: null,
    isElsewhere: false,
  }));
  readonly slot: SaveSlot<SoloSave>;
  private written = '';

  constructor(signal: AbortSignal) {
    // Before the slot is made, so that the last state is there when the slot uploads.
    onPageHidden(() => this.save(), signal);
    signal.addEventListener('abort', () => this.save());
    this.slot = new SaveSlot(soloSave, signal);

    const tabs = new BroadcastChannel('spielkiste.dungeon');
    tabs.postMessage('opened');
    tabs.addEventListener('message', () => {
      this.store.setState({ isElsewhere: true });
      this.slot.retire();
    });
    signal.addEventListener('abort', () => tabs.close());
    this.load();
  }

  /** Gives up any run in progress, as a death would. */
  start(difficulty: Difficulty): void {
    const { save, world } = this.store.getState();
    if (!save) {
      return;
    }
    this.giveUp();
    const profile = structuredClone(world?.run.heroes[0]?.profile ?? save.profile);
    this.store.setState({
      world: startRun(Math.floor(Math.random() * 2 ** 31), difficulty, [profile]),
    });
    this.save();
    recordPlay({ game: 'dungeon', subject: difficulty, kind: 'started' });
  }

  giveUp(): void {
    const run = this.store.getState().world?.run;
    if (run && run.status !== 'lost') {
      // A run that got past the last boss has been counted as won.
      if (run.status === 'playing' && run.depth <= FINAL_DEPTH) {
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
    const { save: last, world, isElsewhere } = this.store.getState();
    const hero = world?.run.heroes[0];
    if (!last || !hero || isElsewhere) {
      return;
    }
    const { run } = world;
    const { difficulty, depth } = run;
    const text = JSON.stringify({
      profile: hero.profile,
      difficulty,
      records: { ...last.records, [difficulty]: Math.max(depth, last.records[difficulty] ?? 0) },
      run: run.status === 'lost' ? null : run,
    } satisfies SoloSave);
    if (text !== this.written) {
      this.written = text;
      const save: SoloSave = JSON.parse(text);
      this.store.setState({ save });
      this.slot.save(save);
    }
  }

  private async load(): Promise<void> {
    const save = (await this.slot.load()) ?? {
      profile: newProfile(),
      difficulty: 'easy',
      records: {},
      run: null,
    };
    const run = structuredClone(save.run);
    if (run?.heroes[0]) {
      run.heroes[0].profile = structuredClone(save.profile);
      growBag(run.heroes[0]);
    }
    this.written = JSON.stringify(save);
    this.store.setState({ save, world: run && openWorld(run) });
  }
}
