import { RacePage } from '@/components/raycaster/race';
import { Texts } from '@/components/shell/texts';

export default async function Page({ params }: { params: Promise<{ code: string }> }) {
  return (
    // Those of a round, and those of a proved run.
    <Texts sections={['raycaster', 'party', 'chat', 'daily']}>
      <RacePage code={(await params).code} />
    </Texts>
  );
}
