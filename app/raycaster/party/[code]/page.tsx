import { RoundTexts } from '@/components/party/round-texts';
import { RacePage } from '@/components/raycaster/race';

export default async function Page({ params }: { params: Promise<{ code: string }> }) {
  return (
    <RoundTexts game="raycaster">
      <RacePage code={(await params).code} />
    </RoundTexts>
  );
}
