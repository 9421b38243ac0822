import { and, eq, isNull } from 'drizzle-orm';
import { db } from '@/db/client';
import { runs } from '@/db/schema/runs';
import { idField } from '@/lib/platform/api/fields';
import { dataOf } from '@/lib/platform/game-data';
import type { GameName } from '@/lib/platform/game-names';
import type { Language } from '@/lib/platform/language';
import { OUTCOME } from '@/lib/platform/runs/leaderboard';
import { outcomeOf } from '@/lib/platform/runs/store';
import { describeCourse, describeOutcome } from '@/lib/platform/runs/wording';
import { gameData } from '../data';
import { games } from '../games';
import de from './messages/de.json';
import en from './messages/en.json';

/** What a link's preview shows. It never holds a player's name, or anything else that one typed. */
export interface Card {
  /** Without one, the picture shows all games. */
  readonly game?: GameName;
  /** The small line above the headline. */
  readonly topic?: string;
  readonly headline: string;
  readonly text: string;
}

type Occasion = 'home' | 'daily' | 'invite' | 'challenge';

/** `replay.<id>` is the only one that depends on what is stored. */
export type CardName =
  'site' | 'party' | `${GameName}.${Occasion}` | `${GameName}.replay.${string}`;

export async function findCard(name: string, language: Language): Promise<Card | undefined> {
  const texts = { de, en }[language];
  if (name === 'site' || name === 'party') {
    return texts[name];
  }
  const [gameName, occasion, id, ...rest] = name.split('.');
  const game = games.find((each) => each.name === gameName);
  if (!game || rest.length > 0 || (id !== undefined && occasion !== 'replay')) {
    return undefined;
  }
  const { title, tagline } = game.messages[language].card;
  switch (occasion) {
    case 'home':
      return { game: game.name, headline: title, text: tagline };
    case 'daily':
    case 'invite':
    case 'challenge':
      return { game: game.name, topic: title, ...texts[occasion] };
    case 'replay':
      return {
        game: game.name,
        topic: title,
        ...texts.replay,
        ...(await describeRun(game.name, id, language)),
      };
    default:
      return undefined;
  }
}

async function describeRun(name: GameName, typedId: string | undefined, language: Language) {
  const { data: id } = idField.safeParse(typedId);
  const game = dataOf(gameData, name);
  if (!id || !game) {
    return undefined;
  }
  const [run] = await db()
    .select({ course: runs.course, ...OUTCOME })
    .from(runs)
    .where(and(eq(runs.id, id), eq(runs.game, name), isNull(runs.removedAt)))
    // The page opens without its preview, and has its own way to tell of an outage.
    .catch(() => []);
  const outcome = run && outcomeOf(run);
  return (
    outcome && {
      topic: `${game.title[language]} · ${describeCourse(game, run.course, language)}`,
      headline: describeOutcome(game, outcome, language),
    }
  );
}
