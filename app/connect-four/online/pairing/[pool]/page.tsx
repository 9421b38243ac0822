import { notFound } from 'next/navigation';
import { PairingScreen } from '@/components/connect-four/pairing-screen';
import { POOL_NAMES } from '@/lib/games/connect-four/rules/terms';

export default async function Page({ params }: { params: Promise<{ pool: string }> }) {
  const wanted = (await params).pool;
  const pool = POOL_NAMES.find((name) => name === wanted) ?? notFound();
  return <PairingScreen key={pool} pool={pool} />;
}
