import { PALETTE } from '@/lib/canvas/voxels/colour';
import { wrapAngle } from '@/lib/engine/angles';
import { mix } from '@/lib/engine/math';
import { themeOf } from '../../content/campaign';
import { EnemyType } from '../../content/types';
import { distanceBetween } from '../../rules/movement';
import type { Body, GameEvent } from '../../rules/state';
import type { World } from '../../rules/world';
import { ELEMENT_COLOURS } from '../art/models/hazards';
import { THEME_ART } from '../art/walls/themes';
import type { GhostPose } from '../ghost';
import { collectBillboards } from './billboards';
import { blit } from './blit';
import { Eruptions } from './eruptions';
import { drawFloorMarks } from './floor-marks';
import type { Camera, Frame } from './frame';
import { Hand } from './hand';
import { Lighting } from './lighting';
import { Scenery } from './scenery';
import { Sparks } from './sparks';

const SPLINTERS: Partial<Record<EnemyType, number>> = {
  [EnemyType.GHOST]: PALETTE.frost,
  [EnemyType.ARCHER]: PALETTE.bone,
  [EnemyType.SKULL]: PALETTE.bone,
  [EnemyType.TOAD]: PALETTE.venom,
  [EnemyType.QUEEN]: PALETTE.frost,
  [EnemyType.BOSS]: PALETTE.flame,
};
const SPARKS: Partial<Record<GameEvent['kind'], readonly [colour: number, count: number]>> = {
  ricochet: [PALETTE.flame, 6],
  burst: [PALETTE.ember, 18],
  blocked: [0xffffff, 10],
  crash: [PALETTE.steel, 30],
  risen: [PALETTE.venom, 30],
  raged: [PALETTE.ember, 80],
};
/** How much of a muzzle flash lights the room. */
const FLASH_STRENGTH = 0.45;

export interface Viewing {
  /** How far time has gone into the next step, from 0 to 1. */
  readonly ahead: number;
  /** Radians that the player has turned since the last step. */
  readonly turned: number;
  /** Leaves out the bobbing, and the flashes that light the room. */
  readonly isCalm: boolean;
  readonly showsWeapon: boolean;
  readonly ghost?: GhostPose | undefined;
}

/** Draws one level as its player sees it. It needs no browser. */
export class Renderer {
  private readonly lighting: Lighting;
  private readonly scenery: Scenery;
  private sparks = new Sparks();
  private eruptions = new Eruptions();
  private hand: Hand;
  /** The player after the last step and after the one before, for the frames between them. */
  private latest: Body;
  private earlier: Body;

  constructor(private world: World) {
    const { player, level } = world.state;
    this.lighting = new Lighting(world.map, THEME_ART[themeOf(level)]);
    this.scenery = new Scenery(world, themeOf(level), this.lighting);
    this.hand = new Hand(player.weapon);
    this.latest = { x: player.x, y: player.y, direction: player.direction };
    this.earlier = this.latest;
  }

  /** Goes over to another world on the same map, or to another moment of this one. */
  watch(world: World): void {
    const { x, y, direction, weapon } = world.state.player;
    this.world = world;
    this.scenery.watch(world);
    this.sparks = new Sparks();
    this.eruptions = new Eruptions();
    this.hand = new Hand(weapon);
    this.latest = { x, y, direction };
    this.earlier = this.latest;
  }

  /** Call after each step of the world. */
  follow(isCalm: boolean): void {
    const { x, y, direction, weapon } = this.world.state.player;
    this.earlier = this.latest;
    this.latest = { x, y, direction };
    const sway = isCalm ? 0 : 1;
    const turned = wrapAngle(direction - this.earlier.direction);
    this.hand.step(weapon, sway * distanceBetween(this.earlier, this.latest), sway * turned);
    this.sparks.step();
    this.eruptions.step();
    for (const event of this.world.events) {
      this.show(event);
    }
  }

  draw(frame: Frame, { ahead, turned, isCalm, showsWeapon, ghost }: Viewing): void {
    const { earlier, latest, lighting } = this;
    const camera: Camera = {
      x: mix(earlier.x, latest.x, ahead),
      y: mix(earlier.y, latest.y, ahead),
      aheadX: Math.cos(latest.direction + turned),
      aheadY: Math.sin(latest.direction + turned),
      flash: isCalm ? 0 : Math.max(this.hand.flash, this.eruptions.flash) * FLASH_STRENGTH,
    };
    lighting.followDoors(this.world.state.doors);
    this.scenery.draw(frame, camera);
    drawFloorMarks(this.world, frame, camera);
    for (const board of collectBillboards(
      this.world,
      lighting,
      frame,
      camera,
      ghost,
      this.eruptions.shown,
    )) {
      blit(frame, board);
    }
    this.sparks.draw(frame, camera);
    if (showsWeapon) {
      const light = Math.round(mix(lighting.at(camera.x, camera.y), 256, 0.55 + camera.flash));
      blit(frame, this.hand.billboard(frame, light));
    }
  }

  private show(event: GameEvent): void {
    const { sparks, eruptions } = this;
    switch (event.kind) {
      case 'shot':
        this.hand.fire();
        break;
      case 'hit':
      case 'killed':
        sparks.burst(
          event,
          SPLINTERS[event.enemy] ?? PALETTE.crimson,
          event.kind === 'hit' ? 8 : 22,
        );
        break;
      case 'explosion':
        eruptions.add(event, 'fire', 1.6);
        sparks.burst(event, PALETTE.flame, 40);
        break;
      case 'erupted':
        eruptions.add(event, event.element, Math.min(1.6, 0.3 + event.radius));
        sparks.burst(event, ELEMENT_COLOURS[event.element], 10);
        break;
      case 'pierced':
        sparks.trail(this.latest, event, PALETTE.frost);
        break;
      default: {
        const [colour, count] = SPARKS[event.kind] ?? [];
        colour && count && sparks.burst(event, colour, count);
      }
    }
  }
}
