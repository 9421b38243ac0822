import { headers } from 'next/headers';
import { forbidden } from 'next/navigation';
import type { ReactNode } from 'react';
import { findSessionPlayer, sessionInCookies } from '@/lib/platform/players/session';
import { AdminNavigation } from './navigation';

/** Every page of the dashboard is wrapped in this. A layout would not do: Next can skip those. */
export async function AdminPage({ children }: { children: ReactNode }) {
  const session = await sessionInCookies((await headers()).get('cookie') ?? '');
  const player = session && (await findSessionPlayer(session));
  if (!player?.isAdmin) {
    forbidden();
  }
  return (
    <div className="mx-auto flex w-full max-w-6xl flex-1 flex-col gap-5 px-4 pb-10">
      <AdminNavigation />
      {children}
    </div>
  );
}
