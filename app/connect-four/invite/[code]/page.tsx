import querystring from 'node:querystring';
import { InvitationScreen } from '@/components/connect-four/invitation-screen';
import { findCodes } from '@/lib/platform/typed-text';

export default async function Page({ params }: { params: Promise<{ code: string }> }) {
  // Next leaves it escaped. Unlike `decodeURIComponent`, this takes a stray `%` too.
  const code = querystring.unescape((await params).code);
  // Messengers take a full stop or a bracket after a link to be part of it.
  return <InvitationScreen key={code} code={findCodes(code)[0] ?? code} />;
}
