import { hmac } from '@noble/hashes/hmac';
import { sha256 } from '@noble/hashes/sha2';
import { type Random, resumeRandom } from './random';

/** A repeatable stream that tells nothing about the key, nor about the stream of any other name. */
export function keyedRandom(key: string, name: string): Random {
  const digest = new DataView(hmac(sha256, key, name).buffer);
  return resumeRandom([0, 4, 8, 12].map((offset) => digest.getInt32(offset)));
}
