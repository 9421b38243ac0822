import { useLocale } from 'next-intl';
import { AUGMENTS, type AugmentId } from '@/lib/games/autobattler/content/augments';
import { describeAugment } from '@/lib/games/autobattler/rules/describe';
import { AugmentIcon } from '../art';
import { Heading } from './heading';

export function AugmentDetails({ id }: { id: AugmentId }) {
  const language = useLocale();
  return (
    <>
      <Heading
        picture={<AugmentIcon id={id} className="size-11" />}
        title={AUGMENTS[id].name[language]}
      />
      <p>{describeAugment(AUGMENTS[id], language)}</p>
    </>
  );
}
