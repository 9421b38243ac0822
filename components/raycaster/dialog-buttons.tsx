'use client';

import { FolderOpen, Keyboard } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { Button } from '@/components/ui/button';

export function SavesButton({ onClick }: { onClick(): void }) {
  const t = useTranslations('raycaster.saves');
  return (
    <Button onClick={onClick}>
      <FolderOpen />
      {t('title')}
    </Button>
  );
}

export function OptionsButton({ onClick }: { onClick(): void }) {
  const t = useTranslations('raycaster.options');
  return (
    <Button onClick={onClick}>
      <Keyboard />
      {t('title')}
    </Button>
  );
}
