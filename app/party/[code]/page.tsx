import { PartyPage } from '@/components/party/party-page';
import { unlistedPreviewOf } from '@/components/previews/metadata';
import { codeInLink } from '@/lib/platform/code-in-link';
import { optionalSetting } from '@/lib/platform/settings';

export const generateMetadata = () => unlistedPreviewOf('party');

export default async function Page({ params }: { params: Promise<{ code: string }> }) {
  const code = codeInLink((await params).code);
  return <PartyPage key={code} code={code} lanOrigin={optionalSetting('SPIELKISTE_LAN_ORIGIN')} />;
}
