import { markLearned } from '@/lib/platform/browser/preferences';
import type { GameEvent } from '../rules/events';

/** The events that show a hint to be understood. */
const LESSONS: Readonly<Partial<Record<GameEvent['type'], string>>> = {
  attacked: 'attack',
  rolled: 'roll',
  descended: 'descend',
  used: 'heal',
  fitted: 'fit',
  pinged: 'ping',
  usedSkill: 'skill',
  cleared: 'siege',
  sealed: 'sneak',
  discovered: 'crack',
};

export function learnFrom(event: GameEvent, heroIndex: number): void {
  const isKey = 'loot' in event && event.loot.kind === 'key';
  const isPartners = 'hero' in event && event.hero !== heroIndex;
  const lesson = isKey ? 'key' : !isPartners && LESSONS[event.type];
  if (lesson) {
    markLearned(`dungeon.${lesson}`);
  }
}
