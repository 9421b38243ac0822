import { RacePage } from '@/components/match3/race';
import { RoundTexts } from '@/components/party/round-texts';

export default async function Page({ params }: { params: Promise<{ code: string }> }) {
  return (
    <RoundTexts game="match3">
      <RacePage code={(await params).code} />
    </RoundTexts>
  );
}
