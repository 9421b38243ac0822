import { RoundGame } from '@/components/connect-four/round-game';
import { RoundTexts } from '@/components/party/round-texts';

export default async function Page({ params }: { params: Promise<{ code: string }> }) {
  const { code } = await params;
  return (
    <RoundTexts game="connect-four">
      <RoundGame code={code} />
    </RoundTexts>
  );
}
