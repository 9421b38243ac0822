import type { Move } from '../content/attacks';
import type { ClassId } from '../content/classes';
import type { EliteId } from '../content/elites';
import type { MonsterId } from '../content/monsters';
import type { PerkId } from '../content/perks';
import type { CurseId, ShrineId } from '../content/shrines';
import type { SupplyId } from '../content/supplies';
import type { WeaponId } from '../content/weapons';
import type { Refusal } from './refusal';
import type { Loot, Point } from './state';

type OfHero = { readonly hero: number } & (
  | {
      readonly type: 'attacked';
      readonly weapon: WeaponId;
      readonly aim: number;
      readonly range: number;
    }
  | { readonly type: 'hurt' | 'healed' | 'soulTaken'; readonly amount: number }
  | { readonly type: 'pickedUp' | 'bought' | 'crafted' | 'received'; readonly loot: Loot }
  | { readonly type: 'used'; readonly supply: SupplyId }
  | { readonly type: 'usedSkill' | 'became' | 'unlocked'; readonly classId: ClassId }
  | { readonly type: 'chosePerk'; readonly perk: PerkId }
  | { readonly type: 'prayed'; readonly shrine: ShrineId }
  | { readonly type: 'cursed'; readonly curse: CurseId }
  | { readonly type: 'uncursed' | 'cheatedDeath' | 'pulledIn' }
  | { readonly type: 'rolled' | 'reloading' | 'reloaded' | 'swapped' | 'died' }
  | { readonly type: 'arranged' | 'fitted' | 'sold' }
  | { readonly type: 'joined' | 'left' | 'revived' | 'pinged' | 'beckoned' }
  | { readonly type: 'refused'; readonly refusal: Refusal }
);

type OfMonster = { readonly id: number; readonly monster: MonsterId } & (
  | {
      readonly type: 'hit';
      readonly amount: number;
      readonly isCrit: boolean;
      readonly aim: number;
    }
  | { readonly type: 'struck'; readonly move: Move; readonly aim: number }
  | { readonly type: 'killed'; readonly elite: EliteId | null }
  | { readonly type: 'noticed' | 'announced' | 'enraged' | 'appeared' | 'mended' }
);

type OfPlace =
  | { readonly type: 'burst'; readonly radius: number }
  | { readonly type: 'sparked' | 'blocked' | 'broke' | 'opened' | 'entered' | 'descended' }
  | { readonly type: 'arced'; readonly to: Point }
  | { readonly type: 'sealed' | 'cleared' | 'discovered' }
  | { readonly type: 'won' | 'lost' | 'pvpOn' | 'pvpOff' };

/** Something that happened at a point, for picture and sound. The rules never read one. */
export type GameEvent = Readonly<Point> & (OfHero | OfMonster | OfPlace);
