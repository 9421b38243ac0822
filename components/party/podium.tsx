import { useTranslations } from 'next-intl';
import { PodiumSteps } from '@/components/leaderboard/podium-steps';
import { placeAmong } from '@/lib/engine/places';
import type { PodiumRow } from '@/lib/platform/parties/contract';

export function Podium({ table }: { table: readonly PodiumRow[] }) {
  const t = useTranslations('party.members');
  const rows = table.map((row) => ({
    ...row,
    place: placeAmong(table, row, (a, b) => b.points - a.points),
    score: t('points', { points: row.points }),
  }));
  return <PodiumSteps rows={rows} />;
}
