import { ButtonLink } from '@/components/ui/button';
import { Empty } from '@/components/ui/panel';
import { addresses } from '@/lib/games/connect-four/addresses';
import { DiscPair } from '../disc';

/** In place of a list that playing online would fill. */
export function NothingYet({ text, action }: { text: string; action: string }) {
  return (
    <div className="panel flex flex-col items-center pb-8">
      <Empty icon={<DiscPair />}>{text}</Empty>
      <ButtonLink look="primary" href={addresses.online}>
        {action}
      </ButtonLink>
    </div>
  );
}
