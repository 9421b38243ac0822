import { InvitationScreen } from '@/components/connect-four/invitation-screen';

export default async function Page({ params }: { params: Promise<{ code: string }> }) {
  const { code } = await params;
  return <InvitationScreen key={code} code={code} />;
}
