import { InvitationScreen } from '@/components/dungeon/coop/invitation-screen';
import { findCodes } from '@/lib/platform/typed-text';

export default async function Page({ params }: { params: Promise<{ code: string }> }) {
  const { code } = await params;
  return <InvitationScreen key={code} code={findCodes(code)[0] ?? code} />;
}
