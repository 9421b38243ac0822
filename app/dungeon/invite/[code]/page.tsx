import { InvitationScreen } from '@/components/dungeon/coop/invitation-screen';
import { unlistedPreviewOf } from '@/components/previews/metadata';
import { codeInLink } from '@/lib/platform/code-in-link';

export const generateMetadata = () => unlistedPreviewOf('dungeon.invite');

export default async function Page({ params }: { params: Promise<{ code: string }> }) {
  const code = codeInLink((await params).code);
  return <InvitationScreen key={code} code={code} />;
}
