// A direct link shows the partner one's IP address. Friends get one unasked, others only by choice.
import { storage } from '@/lib/platform/browser/storage';
import type { Room } from '../../contract';

const REFUSAL_KEY = 'spielkiste.dungeon.noDirectLink';
/** The id of the one other player for whom the switch was last turned on. */
const CONSENT_KEY = 'spielkiste.dungeon.directLinkWith';

type Company = Pick<Room, 'partner' | 'isWithFriend'>;

export function allowsDirectLink({ partner, isWithFriend }: Company): boolean {
  return isWithFriend
    ? storage.getItem(REFUSAL_KEY) === null
    : storage.getItem(CONSENT_KEY) === partner?.id;
}

export function rememberDirectLink({ partner, isWithFriend }: Company, isAllowed: boolean): void {
  if (!isAllowed) {
    storage.removeItem(CONSENT_KEY);
    storage.setItem(REFUSAL_KEY, 'true');
  } else if (isWithFriend) {
    storage.removeItem(REFUSAL_KEY);
  } else if (partner) {
    storage.setItem(CONSENT_KEY, partner.id);
  }
}
