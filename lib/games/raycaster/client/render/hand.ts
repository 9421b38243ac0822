import { HAND_VIEW_HEIGHT } from '@/lib/canvas/voxels/sprite';
import { WeaponType } from '../../content/types';
import { isMelee, WEAPONS } from '../../content/weapons';
import { STEP_SECONDS } from '../../rules/state';
import { getTexture } from '../art/textures';
import type { Billboard } from './blit';
import { type Frame, OPAQUE } from './frame';

const FLASH_SECONDS = 0.05;
const RAISE_SECONDS = 0.25;
/** Radians of the bobbing per tile walked. */
const BOB_RATE = 2.6;

/** The weapon in hand: it bobs, lags behind a turn, kicks, and is raised when drawn. */
export class Hand {
  private seconds = 0;
  private sinceShot = 1;
  private sinceDrawn = RAISE_SECONDS;
  private bob = 0;
  private pace = 0;
  private lag = 0;

  constructor(private weapon: WeaponType) {}

  /** From 0 to 1. */
  get flash(): number {
    return isMelee(this.weapon) || WEAPONS[this.weapon].isSilent
      ? 0
      : Math.max(0, 1 - this.sinceShot / (2 * FLASH_SECONDS));
  }

  fire(): void {
    this.sinceShot = 0;
  }

  /** `walked` is in tiles and `turned` in radians, both since the last step. */
  step(weapon: WeaponType, walked: number, turned: number): void {
    if (weapon !== this.weapon) {
      this.weapon = weapon;
      this.sinceDrawn = 0;
      this.sinceShot = 1;
    }
    this.seconds += STEP_SECONDS;
    this.sinceShot += STEP_SECONDS;
    this.sinceDrawn += STEP_SECONDS;
    this.bob += walked * BOB_RATE;
    this.pace += (Math.min(1, walked * 20) - this.pace) * 0.12;
    this.lag += (Math.max(-0.1, Math.min(0.1, turned)) - this.lag) * 0.15;
  }

  billboard({ width, height, focal }: Frame, light: number): Billboard {
    const scale = focal / HAND_VIEW_HEIGHT;
    const [kickX, kickY] = this.kick();
    const lowered = Math.max(0, 1 - this.sinceDrawn / RAISE_SECONDS) ** 2 * 130;
    const x = kickX + Math.sin(this.bob) * 7 * this.pace - this.lag * 160;
    const y = kickY + lowered + Math.abs(Math.cos(this.bob)) * 6 * this.pace;
    return {
      sprite: getTexture(`${this.weapon} in hand ${this.phase()}`),
      x: width / 2 + x * scale,
      y: height + (y - HAND_VIEW_HEIGHT / 2) * scale,
      scale,
      depth: 0,
      light,
      haze: OPAQUE,
    };
  }

  private phase(): number {
    if (this.weapon === WeaponType.CHAINSAW) {
      return Math.floor(this.seconds * (this.sinceShot < 0.25 ? 40 : 8)) % 3;
    }
    // A crossbow is seen being drawn again.
    if (this.sinceShot > (this.weapon === WeaponType.CROSSBOW ? 0.6 : 3 * FLASH_SECONDS)) {
      return 0;
    }
    return this.sinceShot <= FLASH_SECONDS ? 1 : 2;
  }

  /** In the sprite's pixels. A blade goes forward; a gun comes back. */
  private kick(): [x: number, y: number] {
    const share = Math.min(1, this.sinceShot * WEAPONS[this.weapon].shotsPerSecond);
    if (this.weapon === WeaponType.KNIFE) {
      const swing = Math.sin(Math.PI * Math.sqrt(share));
      return [-95 * swing, -26 * swing];
    }
    if (this.weapon === WeaponType.CHAINSAW) {
      const thrust = Math.max(0, 1 - Math.max(0, this.sinceShot - 0.22) * 8);
      return [-22 * thrust, -16 * thrust + Math.sin(this.seconds * 70) * (0.7 + 2 * thrust)];
    }
    const recoil = (1 - share) ** 2 * (WEAPONS[this.weapon].shotsPerSecond < 2 ? 2.5 : 1);
    return [5 * recoil, 11 * recoil];
  }
}
