import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import { getTranslations } from 'next-intl/server';
import { cache } from 'react';
import { PodiumPage } from '@/components/party/podium-page';
import { unlistedPreviewOf } from '@/components/previews/metadata';
import { idField } from '@/lib/platform/api/fields';
import { findPodium } from '@/lib/platform/parties/podium';

interface Props {
  readonly params: Promise<{ id: string; rounds: string }>;
}

const findOnce = cache(findPodium);

async function podiumOf(params: Props['params']) {
  const { id: typed, rounds } = await params;
  const { data: id } = idField.safeParse(typed);
  // Messengers take a full stop or a bracket after a link to be part of it.
  const [count] = /^\d{1,3}/.exec(rounds) ?? [];
  return (id && count && (await findOnce(id, Number(count)))) || notFound();
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { table } = await podiumOf(params);
  const t = await getTranslations('party');
  const description = table
    .slice(0, 3)
    .map(({ name, points }) => `${name}: ${t('members.points', { points })}`)
    .join(' · ');
  const title = t('podium.evening');
  const preview = await unlistedPreviewOf('party');
  return {
    ...preview,
    title,
    description,
    openGraph: { ...preview.openGraph, title, description },
  };
}

export default async function Page({ params }: Props) {
  return <PodiumPage {...(await podiumOf(params))} />;
}
