'use client';

import { ChevronDown, ChevronUp } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { Select } from '@/components/ui/select';
import { Tool } from '../controls';

interface Props {
  readonly name: string;
  readonly ids: readonly number[];
  readonly id: number;
  onOrder(ids: number[]): void;
}

/** Moves one item of a list by a step, or straight to any place. */
export function OrderTools({ name, ids, id, onOrder }: Props) {
  const t = useTranslations('match3Editor');
  const index = ids.indexOf(id);
  const moveTo = (place: number) => onOrder(ids.toSpliced(index, 1).toSpliced(place, 0, id));
  return (
    <div className="flex items-center">
      <Select
        label={t('order.place', { name })}
        className="mr-1 w-19"
        value={index}
        options={ids.map((_, place) => ({ value: place, label: String(place + 1) }))}
        onChange={moveTo}
      />
      <Tool label={t('order.up', { name })} isOff={index === 0} onClick={() => moveTo(index - 1)}>
        <ChevronUp />
      </Tool>
      <Tool
        label={t('order.down', { name })}
        isOff={index === ids.length - 1}
        onClick={() => moveTo(index + 1)}
      >
        <ChevronDown />
      </Tool>
    </div>
  );
}
