import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import { MOODS, type Reaction } from '@/lib/games/connect-four/client/reactions';
import type { BotKind } from '@/lib/games/connect-four/rules/bots';
import { BotFace } from './bot-face';

/** Not announced, since a screen reader already tells of every move. */
export function BotRemark(props: { bot: BotKind; reaction: Reaction; isOver: boolean }) {
  const { bot, reaction, isOver } = props;
  const t = useTranslations('connect-four.remarks');
  return (
    // On a small phone, the ways on from a finished game come first.
    <div
      className={clsx(
        'flex min-w-0 items-center gap-3 landscape:short:hidden',
        isOver ? 'tight:order-last' : 'tight:-mb-3',
      )}
    >
      <BotFace bot={bot} mood={MOODS[reaction]} className="size-12 landscape:lg:size-20" />
      <p
        key={reaction}
        className="relative flex min-h-12 flex-1 animate-rise items-center rounded-2xl bg-cream px-3 py-1 font-medium text-night-950 text-sm leading-tight before:absolute before:-left-1 before:size-3 before:rotate-45 before:bg-cream landscape:lg:min-h-16 landscape:lg:text-base"
      >
        {t(`${bot}.${reaction}`)}
      </p>
    </div>
  );
}
