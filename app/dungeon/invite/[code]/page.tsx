import { JoinForm } from '@/components/dungeon/coop/join-form';
import { findCodes } from '@/lib/platform/typed-text';

export default async function Page({ params }: { params: Promise<{ code: string }> }) {
  const [code] = findCodes((await params).code);
  return <JoinForm key={code} invitation={code ?? ''} />;
}
