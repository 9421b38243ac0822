import type { MetadataRoute } from 'next';
import { GAME_NAMES } from '@/lib/platform/game-names';
import { dailyPath } from '@/lib/platform/runs/addresses';
import { requestOrigin } from '@/lib/platform/site/origin';

/** The pages that are the same for everyone. Links with a code or an id are their holders' to pass on. */
const PATHS = [
  '/',
  '/party',
  '/today',
  ...GAME_NAMES.flatMap((game) => [`/${game}`, dailyPath(game)]),
  '/api/docs',
];

export default async function sitemap(): Promise<MetadataRoute.Sitemap> {
  const origin = await requestOrigin();
  return PATHS.map((path) => ({ url: new URL(path, origin).href }));
}
