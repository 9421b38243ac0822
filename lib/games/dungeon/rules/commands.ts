import type { BlueprintId } from '../content/blueprints';
import type { ClassId } from '../content/classes';
import type { PerkId } from '../content/perks';
import type { ShrineId } from '../content/shrines';
import type { Socket } from '../content/weapons';
import { become, choosePerk, unlock, waitingHeroes } from './builds';
import { distance, nearest } from './geometry';
import { consume, discard, fitPart, move, removePart } from './items/arrange';
import { isSupply, type Place } from './items/bag';
import { craft, isMet, overlayOf } from './items/crafting';
import { equip } from './items/equip';
import { isInReach, openChest, pickUp } from './items/ground';
import { assemble } from './items/smithing';
import { buy, sell } from './items/trade';
import type { Refusal } from './refusal';
import { enterFloor } from './run';
import { pray } from './shrines';
import type { Hero, Loot, Point } from './state';
import { handOver, pointOut, TOGETHER } from './team';
import { isStanding, partnerOf, type World } from './world';

/** Whatever a hero does besides moving and fighting. A `cell` is an index into the bag. */
export type Command =
  | { readonly type: 'pickUp' | 'equip' | 'open' | 'buy'; readonly id: number }
  | { readonly type: 'move'; readonly from: Place; readonly to: Place }
  | { readonly type: 'fit'; readonly cell: number; readonly weapon: Place }
  | {
      readonly type: 'unfit';
      readonly weapon: Place;
      readonly socket: Socket;
      readonly cell: number;
    }
  | { readonly type: 'discard' | 'sell' | 'give'; readonly place: Place }
  | { readonly type: 'use' | 'assemble'; readonly cell: number }
  | { readonly type: 'choosePerk'; readonly perk: PerkId }
  | { readonly type: 'become' | 'unlock'; readonly classId: ClassId }
  | { readonly type: 'craft' | 'sortIn'; readonly blueprint: BlueprintId }
  | { readonly type: 'ping'; readonly x: number; readonly y: number }
  | { readonly type: 'descend' | 'goOn' | 'pray' };

/** Checks a command against the state. A refused one changes nothing. */
export function applyCommand(world: World, heroIndex: number, command: Command): Refusal | null {
  const { run } = world;
  const hero = run.heroes[heroIndex];
  const isAble = hero && (command.type === 'ping' || isStanding(hero));
  if (!isAble || run.status !== (command.type === 'goOn' ? 'won' : 'playing')) {
    return 'notNow';
  }
  const refusal = carryOut(world, hero, command);
  run.random = world.random.state();
  return refusal;
}

function carryOut(world: World, hero: Hero, command: Command): Refusal | null {
  switch (command.type) {
    case 'pickUp':
      return pickUp(world, hero, command.id);
    case 'equip':
      return equip(world, hero, command.id);
    case 'assemble':
      return assemble(world, hero, command.cell);
    case 'choosePerk':
      return choosePerk(world, hero, command.perk);
    case 'become':
      return become(world, hero, command.classId);
    case 'unlock':
      return unlock(world, hero, command.classId);
    case 'pray':
      return pray(world, hero);
    case 'open':
      return openChest(world, hero, command.id);
    case 'buy':
      return buy(world, hero, command.id);
    case 'sell':
      return sell(world, hero, command.place);
    case 'move':
      return move(world, hero, command.from, command.to);
    case 'fit':
      return fitPart(world, hero, command.cell, command.weapon);
    case 'unfit':
      return removePart(world, hero, command.weapon, command.socket, command.cell);
    case 'discard':
      return discard(world, hero, command.place);
    case 'use':
      return consume(world, hero, command.cell);
    case 'craft':
      return craft(world, hero, command.blueprint);
    case 'sortIn':
      return sortIn(world, hero, command.blueprint);
    case 'give':
      return handOver(world, hero, command.place);
    case 'ping':
      return pointOut(world, hero, command, 'pinged');
    case 'descend':
      return descend(world, hero);
    case 'goOn':
      world.run.status = 'playing';
      return null;
  }
}

/** Makes the moves that bring whatever the bag has of a blueprint's ingredients under its overlay. */
function sortIn(world: World, hero: Hero, blueprint: BlueprintId): Refusal | null {
  if (!hero.profile.blueprints.includes(blueprint)) {
    return 'unknownBlueprint';
  }
  for (const want of overlayOf(blueprint)) {
    for (const index of hero.bag.keys()) {
      if (!isMet(hero, want) && index !== want.index && isSupply(hero.bag[index], want.id)) {
        move(world, hero, { area: 'bag', index }, { area: 'bag', index: want.index });
      }
    }
  }
  return null;
}

/** A partner who is far off is called instead, and a fallen one is carried down. */
function descend(world: World, hero: Hero): Refusal | null {
  if (!isInReach(world, hero, world.level.trapdoor)) {
    return 'tooFar';
  }
  if (!world.run.floor.hasKey) {
    return 'locked';
  }
  const partner = partnerOf(world, hero);
  if (partner && isStanding(partner) && distance(partner, world.level.trapdoor) > TOGETHER) {
    return pointOut(world, hero, world.level.trapdoor, 'beckoned');
  }
  enterFloor(world, world.run.depth + 1);
  world.events.push({ type: 'descended', x: hero.x, y: hero.y });
  return null;
}

/** Something on the floor that a hero can deal with. */
export type Thing = Point &
  (
    | { readonly type: 'pickUp'; readonly id: number; readonly loot: Loot }
    | { readonly type: 'open'; readonly id: number }
    | { readonly type: 'descend' }
    | { readonly type: 'pray'; readonly shrine: ShrineId }
    | { readonly type: 'trade' }
    | { readonly type: 'meet'; readonly classId: ClassId }
  );

/** Without the thing's place and loot, which a command does not carry. */
export function commandFor(thing: Exclude<Thing, { type: 'trade' | 'meet' }>): Command {
  return 'id' in thing ? { type: thing.type, id: thing.id } : { type: thing.type };
}

export function thingsOf({ run, level }: World, hero: Hero): Thing[] {
  const { shrine } = level;
  return [
    ...run.floor.drops.map(({ x, y, id, loot }): Thing => ({ type: 'pickUp', x, y, id, loot })),
    ...run.floor.chests
      .filter(({ isOpen }) => !isOpen)
      .map(({ x, y, id }): Thing => ({ type: 'open', x, y, id })),
    ...(level.merchant ? [{ type: 'trade', ...level.merchant } as const] : []),
    ...(shrine && !hero.hasPrayed
      ? [{ type: 'pray', x: shrine.x, y: shrine.y, shrine: shrine.kind } as const]
      : []),
    ...waitingHeroes(run, hero).map((waiting): Thing => ({ type: 'meet', ...waiting })),
    { type: 'descend', ...level.trapdoor },
  ];
}

export function thingInReach(world: World, hero: Hero): Thing | undefined {
  return nearest(
    hero,
    thingsOf(world, hero).filter((thing) => isInReach(world, hero, thing)),
  );
}
