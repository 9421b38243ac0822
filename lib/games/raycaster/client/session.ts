import { nanoid } from 'nanoid';
import { playSound } from '@/lib/canvas/audio';
import { recordPlay } from '@/lib/platform/browser/play-log';
import { addresses } from '../addresses';
import { subjectOf, themeOf } from '../content/campaign';
import { mapOf } from '../content/map-of';
import type { Difficulty } from '../content/types';
import { commandOf, type Input } from '../rules/input';
import { copyKit, startingKit } from '../rules/kit';
import { resumeWorld } from '../rules/resume';
import { type Kit, type LevelState, STEPS_PER_SECOND } from '../rules/state';
import { step } from '../rules/step';
import { beginLevel, type Entry, type World } from '../rules/world';
import { CURRENT_SLOT, isUnfinished, type Origin, type SavedGame } from '../save-format';
import { getAtlas } from './art/walls/atlas';
import { MapHistory } from './history';
import type { Message } from './hud';
import { LevelSession } from './level-session';
import { useOptions } from './options';
import type { Play } from './play';
import { furthestOwnLevel, mayReplaceStart, wouldBeLost } from './saves/overwriting';
import { autoSlot, QUICK_SLOT, SaveStore } from './saves/save-store';
import { JINGLES } from './sounds';

/** A crash of the browser loses at most this much play. */
const STEPS_PER_KEEP = 20 * STEPS_PER_SECOND;

/** A visit to the campaign: menu, levels and saves. */
export class Session extends LevelSession {
  readonly saveStore: SaveStore;

  private readonly history = new MapHistory();
  private origin: Origin = {};

  constructor(signal: AbortSignal) {
    super(signal);
    this.saveStore = new SaveStore(signal, {
      beforeMerge: () => this.keepIfPlaying(),
      // The game was played on elsewhere while it was paused here.
      onMerge: (save, isOtherRun) => {
        this.cancelReplacing();
        if (isOtherRun && !['opening', 'menu'].includes(this.store.getState().phase)) {
          this.takeUp(save, 'paused');
        }
      },
    });
    this.saveStore.store.subscribe(({ clash }) => {
      if (clash) {
        this.cancelReplacing();
        this.pause();
      }
    });
    this.open(new URLSearchParams(location.search));
  }

  /** Such a game earns no achievements. */
  get isImported(): boolean {
    return this.origin.isImported === true;
  }

  /** Enters a level with its starting kit, on the variant whose turn it is. */
  start(level: number, difficulty: Difficulty): void {
    this.replaceGame(undefined, () => {
      const earned = furthestOwnLevel(this.saveStore.store.getState().saves);
      this.origin = { runId: nanoid(10), isImported: level > earned || undefined };
      this.enter(level, difficulty, startingKit(level, difficulty), false);
    });
  }

  goOn(): void {
    const { level, difficulty, player } = this.state();
    this.enter(level + 1, difficulty, copyKit(player), true);
  }

  /** The same variant again, which the history does not count. */
  retry(): void {
    this.begin(this.state());
  }

  /** Makes a save the current game. */
  load(save: SavedGame, phase: 'playing' | 'paused' = 'playing', message?: Message): void {
    this.replaceGame(save, async () => {
      const shown = this.takeUp(save, phase);
      if (phase === 'paused') {
        this.saveStore.put(CURRENT_SLOT, this.savedNow(save.state));
      }
      await shown;
      if (message) {
        this.say(message);
      }
    });
  }

  /** Lets the other game go ahead. False, with nothing changed, if there is no room to keep this one. */
  finishReplacing(keepAs?: string): boolean {
    const { saveStore, store } = this;
    const { replacing } = store.getState();
    const isSafe =
      replacing !== undefined &&
      (!keepAs || saveStore.putNamed({ ...replacing.current, name: saveStore.freeName(keepAs) }));
    if (isSafe) {
      this.cancelReplacing();
      replacing.proceed();
    }
    return isSafe;
  }

  cancelReplacing(): void {
    this.store.setState({ replacing: undefined });
  }

  /** The game as it stands. */
  snapshot(name = ''): SavedGame {
    return this.savedNow(this.state(), name);
  }

  override quickSave(): void {
    this.saveStore.put(QUICK_SLOT, this.snapshot());
    playSound(JINGLES.saved);
    this.say('saved');
  }

  override quickLoad(): void {
    const save = this.saveStore.get(QUICK_SLOT);
    if (save) {
      this.load(save, 'playing', 'loaded');
    } else {
      this.say('noQuickSave');
    }
  }

  confirm(): void {
    const { phase, play } = this.store.getState();
    if (!play || this.isHeld) {
      return;
    }
    if (phase === 'dead') {
      this.retry();
    } else if (phase === 'won' && isUnfinished(play.world)) {
      this.goOn();
    } else {
      this.resume();
    }
  }

  leave(): void {
    this.setPhase('menu');
    this.store.setState({ play: undefined, hud: undefined, asksBeforeNewGame: false });
    history.replaceState(null, '', addresses.menu);
  }

  protected get subject(): string {
    return subjectOf(this.store.getState().level);
  }

  protected get isHeld(): boolean {
    return Boolean(this.saveStore.store.getState().clash);
  }

  protected advance({ world }: Play, input: Input): void {
    step(world, commandOf(input));
  }

  protected keep(): void {
    this.saveStore.put(CURRENT_SLOT, this.snapshot());
  }

  protected follow({ state }: World): void {
    if (state.steps % STEPS_PER_KEEP === 0) {
      this.keepIfPlaying();
    }
  }

  private keepIfPlaying(): void {
    if (this.store.getState().phase === 'playing') {
      this.saveStore.put(CURRENT_SLOT, this.snapshot(), 'soon');
    }
  }

  private async open(query: URLSearchParams): Promise<void> {
    const loading = Promise.all([this.saveStore.load(), this.history.load()]);
    if (!query.has('continue')) {
      // The menu and a new game both show these walls, and the server takes a moment anyway.
      getAtlas(themeOf(0));
    }
    await loading;
    const current = this.saveStore.get(CURRENT_SLOT);
    if (this.signal.aborted) {
      return;
    }
    if (query.has('continue') && current) {
      await this.takeUp(current, 'paused');
    } else if (query.has('new') && !(current && isUnfinished(current))) {
      this.start(0, useOptions.getState().difficulty);
    } else {
      this.store.setState({ phase: 'menu', asksBeforeNewGame: query.has('new') });
    }
  }

  /** Asks first where an unfinished game would be lost. `next` is undefined for a new game. */
  private replaceGame(next: SavedGame | undefined, proceed: () => void): void {
    const { saveStore, store } = this;
    const current = store.getState().play ? this.snapshot() : saveStore.get(CURRENT_SLOT);
    if (current && wouldBeLost(current, saveStore.store.getState().saves, next)) {
      this.pause();
      store.setState({ replacing: { current, proceed } });
    } else {
      proceed();
    }
  }

  private takeUp(
    { state, runId, isImported }: SavedGame,
    phase: 'playing' | 'paused',
  ): Promise<void> {
    this.origin = { runId, isImported };
    // An imported game may be further on than any played here.
    this.keepStart(beginLevel(mapOf(state), state), false);
    return this.show(state, phase);
  }

  private keepStart(state: LevelState, isReached: boolean): void {
    const [slot, save] = [autoSlot(state.level), this.savedNow(state)];
    if (mayReplaceStart(this.saveStore.get(slot), save, isReached)) {
      this.saveStore.put(slot, save);
    }
  }

  private enter(level: number, difficulty: Difficulty, entryKit: Kit, isReached: boolean): void {
    const state = this.begin({ level, variant: this.history.enter(level), difficulty, entryKit });
    this.keepStart(state, isReached);
  }

  private begin(entry: Entry): LevelState {
    const state = beginLevel(mapOf(entry), entry);
    recordPlay({ game: 'raycaster', subject: subjectOf(entry.level), kind: 'started' });
    this.show(state, 'playing');
    return state;
  }

  private show(state: LevelState, phase: 'playing' | 'paused'): Promise<void> {
    const shown = this.showWorld(resumeWorld(state), phase);
    // Merely looking at a game must not count as playing it, or it would clash with other devices.
    if (phase === 'playing') {
      this.saveStore.put(CURRENT_SLOT, this.savedNow(state));
    }
    history.replaceState(null, '', addresses.resume);
    return shown;
  }

  protected override finish(outcome: 'won' | 'dead'): void {
    recordPlay({
      game: 'raycaster',
      subject: this.subject,
      kind: 'finished',
      outcome: outcome === 'won' ? 'won' : 'lost',
    });
    super.finish(outcome);
  }

  private savedNow(state: LevelState, name = ''): SavedGame {
    return { name, savedAt: Date.now(), ...this.origin, state };
  }
}
