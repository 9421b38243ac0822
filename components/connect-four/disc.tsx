import { DISC_COLOURS, EMBLEMS } from '@/lib/games/connect-four/client/board/palette';
import type { Tag } from '@/lib/games/connect-four/rules/board';

/** The canvas's disc as an icon. It is decoration: the text beside it says whose it is. */
export function Disc({ tag, className }: { tag: Tag; className?: string }) {
  const { light, base, dark, edge } = DISC_COLOURS[tag];
  return (
    <svg aria-hidden="true" viewBox="-50 -50 100 100" className={className}>
      <circle r="50" fill={edge} />
      <circle r="47" cy="-2" fill={base} />
      <circle r="37" cy="-1" fill={dark} />
      <circle r="34" cy="1" fill={base} />
      <path
        d="M-40-16A43 43 0 0 1-8-44"
        fill="none"
        stroke={light}
        strokeWidth="5"
        strokeLinecap="round"
      />
      <path d={EMBLEMS[tag]} fill={edge} transform="translate(0 4) scale(.92)" />
      <path d={EMBLEMS[tag]} fill="#fff8e6" transform="scale(.92)" />
    </svg>
  );
}

export function DiscPair() {
  return (
    <span className="flex justify-center -space-x-4">
      <Disc tag={1} className="size-20 -rotate-12 short:size-12" />
      <Disc tag={2} className="size-20 rotate-12 short:size-12" />
    </span>
  );
}
