import { PartyGame } from '@/components/autobattler/party-game';
import { RoundTexts } from '@/components/party/round-texts';

export default async function Page({ params }: { params: Promise<{ code: string }> }) {
  const { code } = await params;
  return (
    <RoundTexts game="autobattler">
      <PartyGame code={code} />
    </RoundTexts>
  );
}
