'use client';

import { Swords } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { Button } from '@/components/ui/button';
import { FailureNotice } from '@/components/ui/notice';
import { useAttempt } from '@/components/ui/use-attempt';
import { addresses } from '@/lib/games/match3/addresses';
import { api } from '@/lib/games/match3/client/api';

/** Makes a challenge, and goes to its page. */
export function ChallengeButton({
  source,
  label,
  look = 'quiet',
}: {
  source: Parameters<typeof api.createChallenge>[0];
  label: string;
  look?: 'primary' | 'quiet';
}) {
  const router = useRouter();
  const { attempt, isBusy, failure } = useAttempt();

  async function create(): Promise<void> {
    const created = await attempt(() => api.createChallenge(source));
    if (created) {
      router.push(addresses.challenge(created.id));
    }
  }

  return (
    <>
      <FailureNotice failure={failure} />
      <Button look={look} isBusy={isBusy} onClick={create}>
        <Swords />
        {label}
      </Button>
    </>
  );
}
