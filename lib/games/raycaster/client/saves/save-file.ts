import * as z from 'zod/mini';
import { cleanName, isValidName, MAX_NAME_LENGTH } from '@/lib/platform/typed-text';
import { DIFFICULTIES } from '../../content/campaign';
import { mapOf } from '../../content/map-of';
import { Difficulty, WeaponType } from '../../content/types';
import { isMelee } from '../../content/weapons';
import { RULES_VERSION } from '../../rules/state';
import { beginLevel } from '../../rules/world';
import {
  amountField,
  levelField,
  SAVE_VERSION,
  type SavedGame,
  savedGameSchema,
  timeField,
  withLevelToRestart,
} from '../../save-format';

export const MAX_FILE_BYTES = 1024 * 1024;
/** The game before this one kept each save in the browser under this and its name. */
export const OLD_KEY_PREFIX = 'egor_save_';

export type Refusal =
  | { readonly problem: 'tooLarge' | 'empty' | 'notJson' | 'notSave' | 'newer' }
  | { readonly problem: 'damaged'; readonly field: string };

const fileSchema = z.object({
  format: z.int().check(z.gte(1)),
  rules: z._default(z.int(), 1),
  save: savedGameSchema,
});

/** Only what carries over. The rest describes a map that is not ours. */
const oldSaveSchema = z.object({
  name: z.catch(z.string(), ''),
  timestamp: z.catch(timeField, 0),
  gameState: z.object({
    currentLevel: levelField,
    difficulty: z.enum(Difficulty),
    player: z.object({
      health: z.number().check(z.lte(1e9)),
      currentWeapon: z.enum(WeaponType),
      weapons: z.array(z.enum(WeaponType)),
      ammo: z.partialRecord(z.enum(WeaponType), z.number().check(z.lte(1e9))),
      score: amountField,
    }),
  }),
});

export function writeSaveFile(save: SavedGame): string {
  return JSON.stringify({ game: 'raycaster', format: SAVE_VERSION, rules: RULES_VERSION, save });
}

export async function readSaveFile(file: Blob): Promise<SavedGame | Refusal> {
  return file.size > MAX_FILE_BYTES ? { problem: 'tooLarge' } : parseSave(await file.text());
}

/** Reads an exported file, or a save of the game before this one. */
export function parseSave(text: string): SavedGame | Refusal {
  let json: { game?: unknown; format?: unknown; rules?: unknown; gameState?: unknown } | null;
  try {
    json = JSON.parse(text);
  } catch {
    return { problem: text.trim() === '' ? 'empty' : 'notJson' };
  }
  if (json?.gameState !== undefined) {
    const old = oldSaveSchema.safeParse(json);
    return old.success ? migrate(old.data) : damaged(old.error);
  }
  if (json?.game !== 'raycaster') {
    return { problem: 'notSave' };
  }
  const exceeds = (value: unknown, known: number) => typeof value === 'number' && value > known;
  if (exceeds(json.format, SAVE_VERSION) || exceeds(json.rules, RULES_VERSION)) {
    return { problem: 'newer' };
  }
  const file = fileSchema.safeParse(json);
  if (!file.success) {
    return damaged(file.error);
  }
  const save = { ...file.data.save, name: usableName(file.data.save.name) };
  return file.data.rules < RULES_VERSION ? withLevelToRestart(save) : save;
}

function damaged({ issues }: z.core.$ZodError): Refusal {
  return { problem: 'damaged', field: issues[0]?.path.join('.') ?? '' };
}

function usableName(stored: string): string {
  const name = [...cleanName(stored)].slice(0, MAX_NAME_LENGTH).join('').trim();
  return isValidName(name) ? name : '';
}

/** The player stands at the start of the level's first variant, which is always free. */
function migrate({ name, timestamp, gameState }: z.infer<typeof oldSaveSchema>): SavedGame {
  const { currentLevel: level, difficulty, player } = gameState;
  const weapons = [...new Set([WeaponType.KNIFE, ...player.weapons, player.currentWeapon])];
  const firearms = Object.values(WeaponType).filter(
    (each) => !isMelee(each) && each in player.ammo,
  );
  const entryKit = {
    // Whoever saved after dying gets up again.
    health: player.health > 0 ? player.health : DIFFICULTIES[difficulty].health,
    weapon: player.currentWeapon,
    weapons,
    ammo: Object.fromEntries(
      firearms.map((each) => [each, Math.max(0, Math.floor(player.ammo[each] ?? 0))]),
    ),
    score: player.score,
  };
  const entry = { level, variant: 0, difficulty, entryKit };
  return { name: usableName(name), savedAt: timestamp, state: beginLevel(mapOf(entry), entry) };
}
