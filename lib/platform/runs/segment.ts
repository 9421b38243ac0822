import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import type { Command, Entry, Simulation } from '@/lib/engine/simulation';

// A segment is a stretch of a run's input, deflated and then in base64. Inflated, it holds:
// - the number of steps, in two bytes;
// - for each number of the command, its changes from step to step in zigzag coding: first all low
//   bytes, then all high ones, which packs far better than whole commands in a row;
// - the orders as JSON, each as `[steps before it, order]`.

export const SEGMENT_STEPS = 600;
export const SEGMENT_ORDERS = 100;
const MAX_INFLATED_BYTES = 32 * 1024;
/** Of the base64 text. Deflate inflates at most a thousandfold, so this bounds the work as well. */
export const MAX_SEGMENT_LENGTH = 16 * 1024;
const HEADER_BYTES = 2;

type Format<Order> = Pick<Simulation<never, unknown, Order>, 'ranges' | 'parseOrder'>;

export function packSegment<Order>(
  { ranges }: Format<Order>,
  entries: readonly Entry<Order>[],
): string {
  const commands: Command[] = [];
  const orders: [number, Order][] = [];
  for (const entry of entries) {
    if ('order' in entry) {
      orders.push([commands.length, entry.order]);
    } else {
      commands.push(entry.command);
    }
  }

  const steps = commands.length;
  const tail = strToU8(JSON.stringify(orders));
  const bytes = new Uint8Array(planeOf(ranges.length, steps) + tail.length);
  bytes.set([steps & 0xff, steps >> 8]);
  for (const field of ranges.keys()) {
    let previous = 0;
    for (const [step, { [field]: value = 0 }] of commands.entries()) {
      const zigzag = ((value - previous) << 1) ^ ((value - previous) >> 31);
      bytes[planeOf(field, steps) + step] = zigzag & 0xff;
      bytes[planeOf(field, steps) + steps + step] = zigzag >> 8;
      previous = value;
    }
  }
  bytes.set(tail, bytes.length - tail.length);
  return btoa(strFromU8(deflateSync(bytes, { level: 9 }), true));
}

/** Undefined for anything that `packSegment` could not have made from valid input. */
export function unpackSegment<Order>(
  format: Format<Order>,
  text: unknown,
): Entry<Order>[] | undefined {
  if (typeof text !== 'string' || text.length > MAX_SEGMENT_LENGTH) {
    return undefined;
  }
  try {
    // What does not fit is dropped, so a full buffer means too much.
    const out = new Uint8Array(MAX_INFLATED_BYTES);
    const bytes = inflateSync(strToU8(atob(text), true), { out });
    return bytes.length < MAX_INFLATED_BYTES ? readEntries(format, bytes) : undefined;
  } catch {
    return undefined;
  }
}

function readEntries<Order>(format: Format<Order>, bytes: Uint8Array): Entry<Order>[] | undefined {
  const steps = (bytes[0] ?? 0) | ((bytes[1] ?? 0) << 8);
  const orders: unknown = JSON.parse(
    strFromU8(bytes.subarray(planeOf(format.ranges.length, steps))),
  );
  if (steps > SEGMENT_STEPS || !Array.isArray(orders) || orders.length > SEGMENT_ORDERS) {
    return undefined;
  }
  const commands = readCommands(format, bytes, steps);
  if (!commands) {
    return undefined;
  }

  const entries: Entry<Order>[] = [];
  let taken = 0;
  for (const [before, value] of orders) {
    const order = format.parseOrder?.(value);
    if (order === undefined || !Number.isInteger(before) || before < taken || before > steps) {
      return undefined;
    }
    entries.push(...commands.slice(taken, before), { order });
    taken = before;
  }
  entries.push(...commands.slice(taken));
  return entries.length > 0 ? entries : undefined;
}

function readCommands({ ranges }: Format<unknown>, bytes: Uint8Array, steps: number) {
  const commands = Array.from({ length: steps }, () => ({ command: [] as number[] }));
  for (const [field, [min, max]] of ranges.entries()) {
    let value = 0;
    for (const [step, { command }] of commands.entries()) {
      const at = planeOf(field, steps) + step;
      const zigzag = (bytes[at] ?? 0) | ((bytes[at + steps] ?? 0) << 8);
      value += (zigzag >> 1) ^ -(zigzag & 1);
      if (value < min || value > max) {
        return undefined;
      }
      command.push(value);
    }
  }
  return commands;
}

/** Where the bytes of a command's field begin. */
function planeOf(field: number, steps: number): number {
  return HEADER_BYTES + 2 * field * steps;
}

export function countSteps(entries: readonly Entry<unknown>[]): number {
  return entries.filter((entry) => 'command' in entry).length;
}
