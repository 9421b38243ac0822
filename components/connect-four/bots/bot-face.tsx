import type { ReactNode } from 'react';
import type { Mood } from '@/lib/games/connect-four/client/reactions';
import type { BotKind } from '@/lib/games/connect-four/rules/bots';

const INK = '#12142b';

interface Head {
  readonly backdrop: string;
  readonly shape: ReactNode;
  /** Of the eyes and the mouth. */
  readonly ink: string;
  readonly eyeY: number;
  readonly eyeGap: number;
  /** Null where a beak or a visor takes its place. */
  readonly mouthY: number | null;
}

/** On a square from −32 to 32. */
const HEADS: Readonly<Record<BotKind, Head>> = {
  random: {
    backdrop: '#3c6fd1',
    ink: INK,
    eyeY: -1,
    eyeGap: 10,
    mouthY: 12,
    shape: (
      <>
        <path d="M-21-13l8-10h36l-4 10z" fill="#fff" />
        <path d="M19-13l4-10q3 1 3 5v30l-7 12z" fill="#b9bfd9" />
        <rect x="-23" y="-15" width="44" height="40" rx="7" fill="#f2eee2" />
        <g fill="#e5484d">
          <ellipse cx="-7" cy="-19" rx="3" ry="1.5" />
          <ellipse cx="11" cy="-19" rx="3" ry="1.5" />
        </g>
        <g fill="#ffb3ab">
          <circle cx="-16" cy="9" r="3" />
          <circle cx="15" cy="9" r="3" />
        </g>
      </>
    ),
  },
  watchful: {
    backdrop: '#7d3450',
    ink: '#7ff0ff',
    eyeY: 2,
    eyeGap: 9,
    mouthY: null,
    shape: (
      <>
        <path d="M-3-17c-3-14 14-17 22-7-7-2-12 1-14 8z" fill="#ff6b5e" />
        <path d="M-22 32V2a22 21 0 0 1 44 0v30z" fill="#aab4cf" />
        <path d="M0-19A22 21 0 0 1 22 2v30H0z" fill="#8793b5" />
        <rect x="-2.5" y="-21" width="5" height="16" rx="2" fill="#ffcf5c" />
        <rect x="-19" y="-5" width="38" height="14" rx="6" fill={INK} />
        <path d="M-9 15v10M-3 15v12M3 15v12M9 15v10" stroke={INK} strokeWidth="2.4" />
      </>
    ),
  },
  casual: {
    backdrop: '#2a6b5a',
    ink: INK,
    eyeY: 4,
    eyeGap: 9,
    mouthY: 16,
    shape: (
      <>
        <rect x="-26" y="0" width="52" height="12" rx="4" fill="#c98f4c" />
        <circle cy="6" r="21" fill="#ffe0a3" />
        <path d="M-14 24h28L0 36z" fill="#e5484d" />
        <path d="M-16-8l5-17L0-21l11-4 5 17z" fill="#9ac24e" />
        <path d="M-15-13h30l1.5 5h-33z" fill="#54331d" />
        <ellipse cy="-7" rx="28" ry="4" fill="#7ca23a" />
        <path d="M12-12c1-9 6-14 13-16-1 8-5 14-13 16z" fill="#f7f1e3" />
      </>
    ),
  },
  club: {
    backdrop: '#33407f',
    ink: INK,
    eyeY: 0,
    eyeGap: 10,
    mouthY: 18,
    shape: (
      <>
        <path d="M-24-28L-6-14H6l18-14-1 26 6 10L0 28-29 8l6-10z" fill="#ff8a3d" />
        <path d="M-20-21l9 8-9 6zM20-21l-9 8 9 6z" fill="#54251a" />
        <path d="M-29 8l14-1L0 12l15-5 14 1L0 28z" fill="#fff3df" />
        <path d="M-4 9h8l-4 5z" fill={INK} stroke={INK} strokeWidth="1.5" />
        <path d="M0-14v8" stroke="#c9591c" strokeWidth="3" />
      </>
    ),
  },
  expert: {
    backdrop: '#1f4f6b',
    ink: INK,
    eyeY: 0,
    eyeGap: 11,
    mouthY: null,
    shape: (
      <>
        <path d="M-25-25l15 8h20l15-8v38q0 19-25 19t-25-19z" fill="#8a6242" />
        <path d="M-10-17h20L0-3z" fill="#5f412b" />
        <g fill="#fff3df" stroke="#ffcf5c" strokeWidth="2.5">
          <circle cx="-11" r="10" />
          <circle cx="11" r="10" />
        </g>
        <path d="M-4 8h8L0 18z" fill="#ffb547" />
        <path d="M-16 20l4 4 4-4M8 20l4 4 4-4M-4 24l4 4 4-4" stroke="#d8b88f" strokeWidth="2" />
      </>
    ),
  },
  master: {
    backdrop: '#1b1140',
    ink: '#c8fff4',
    eyeY: 6,
    eyeGap: 7,
    mouthY: 17,
    shape: (
      <>
        <path d="M0-30C18-22 26 4 28 32h-56C-26 4-18-22 0-30z" fill="#8255e0" />
        <path
          d="M0-9c12 3 18 12 17 21S8 27 0 27s-16-6-17-15S-12-6 0-9z"
          fill={INK}
          stroke="#ffcf5c"
          strokeWidth="2"
        />
        <path d="M-7-17q7-7 14 0-7 6-14 0z" fill="#ffcf5c" />
        <circle cy="-17.3" r="2.2" fill={INK} />
        <path d="M-24-24v6M-27-21h6M24-17v4M22-15h4" stroke="#f7f1e3" strokeWidth="1.4" />
      </>
    ),
  },
};

/** The right eye, around its centre; the left one is its mirror image. */
const EYES: Readonly<Record<Mood, string>> = {
  calm: 'M0-1.5v3',
  glad: 'M-3.5 1.5q3.5-6 7 0',
  startled: 'M0-2.5a2.5 2.5 0 1 0 .1 0',
  sad: 'M-3-1.5l6 3',
};

const MOUTHS: Readonly<Record<Mood, string>> = {
  calm: 'M-3.5 0q3.5 1.5 7 0',
  glad: 'M-5-1q5 6 10 0',
  startled: 'M0-2a2 2.4 0 1 0 .1 0',
  sad: 'M-4 2q4-4.5 8 0',
};

/** It is decoration: the text beside it names the bot. */
export function BotFace(props: { bot: BotKind; mood?: Mood; className: string }) {
  const { bot, mood = 'calm', className } = props;
  const { backdrop, shape, ink, eyeY, eyeGap, mouthY } = HEADS[bot];
  return (
    <svg
      aria-hidden="true"
      viewBox="-32 -32 64 64"
      fill="none"
      strokeLinecap="round"
      strokeLinejoin="round"
      className={`shrink-0 rounded-[28%] ${className}`}
      style={{ background: backdrop }}
    >
      {shape}
      <g stroke={ink} strokeWidth={mood === 'calm' ? 5.5 : 3}>
        <path d={EYES[mood]} transform={`translate(${eyeGap} ${eyeY})`} />
        <path d={EYES[mood]} transform={`translate(${-eyeGap} ${eyeY}) scale(-1 1)`} />
      </g>
      {mouthY !== null && (
        <path
          d={MOUTHS[mood]}
          transform={`translate(0 ${mouthY})`}
          stroke={ink}
          strokeWidth="2.2"
        />
      )}
    </svg>
  );
}
