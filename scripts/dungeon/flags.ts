import { parseArgs } from 'node:util';
import { DIFFICULTY_IDS, type Difficulty } from '../../lib/games/dungeon/content/difficulties';

class FlagError extends Error {}

type Flags = Readonly<Record<string, string | undefined>>;

/** Runs a script with its flags. A bad one ends it with the reason, the usage and status 2. */
export async function withFlags(
  usage: string,
  names: readonly string[],
  run: (flags: Flags) => unknown,
) {
  try {
    await run(readFlags(names));
  } catch (error) {
    if (!(error instanceof FlagError)) {
      throw error;
    }
    console.error(`${error.message}\nUsage: ${usage}`);
    process.exitCode = 2;
  }
}

function readFlags(names: readonly string[]): Flags {
  // Otherwise a negative number would be taken for a flag.
  const args = process.argv
    .slice(2)
    .join('\0')
    .replace(/(--\w+)\0(-\d)/g, '$1=$2')
    .split('\0')
    .filter(Boolean);
  const options = Object.fromEntries(names.map((name) => [name, { type: 'string' as const }]));
  try {
    return parseArgs({ args, options }).values;
  } catch (error) {
    throw new FlagError(`${(error as Error).message.split(/\.\s/)[0]}.`);
  }
}

export function wholeNumber(
  name: string,
  text: string | undefined,
  lowest: number,
  highest: number,
): number {
  if (text === undefined) {
    throw new FlagError(`--${name} is missing.`);
  }
  const value = Number(text);
  if (!/^[-+]?\d+$/.test(text.trim()) || value < lowest || value > highest) {
    throw new FlagError(
      `--${name} must be a whole number from ${lowest} to ${highest}, not "${text}".`,
    );
  }
  return value;
}

export function difficultyNamed(text: string): Difficulty {
  const difficulty = DIFFICULTY_IDS.find((id) => id === text.trim().toLowerCase());
  if (!difficulty) {
    throw new FlagError(`--difficulty must be one of ${DIFFICULTY_IDS.join(', ')}, not "${text}".`);
  }
  return difficulty;
}
