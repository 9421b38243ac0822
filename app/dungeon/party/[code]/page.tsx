import { DivePage } from '@/components/dungeon/coop/dive';
import { RoundTexts } from '@/components/party/round-texts';
import { optionalSetting } from '@/lib/platform/settings';

export default async function Page({ params }: { params: Promise<{ code: string }> }) {
  return (
    <RoundTexts game="dungeon">
      <DivePage code={(await params).code} stunUrls={optionalSetting('STUN_URLS') ?? ''} />
    </RoundTexts>
  );
}
