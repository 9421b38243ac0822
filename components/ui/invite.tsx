'use client';

import { Copy, Link2, Share2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { encode } from 'uqr';
import { range } from '@/lib/engine/math';
import { kindOfPath } from '@/lib/platform/game-names';
import { Button } from './button';
import { CodeDigit } from './code-digit';
import { CopyButton } from './copy-button';
import { LABEL } from './fields';
import { InviteFriends } from './invite-friends';
import { Notice } from './notice';

const LOOPBACK = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

interface InviteProps {
  /** Some things are joined by link alone. */
  readonly code?: string;
  readonly path: string;
  /** Where others reach a site that runs on this machine. */
  readonly lanOrigin: string | undefined;
}

/** A join code with its link and QR code. Renders in the browser only. */
export function Invite({ code, path, lanOrigin }: InviteProps) {
  const t = useTranslations('site.invite');
  const isOwnMachine = LOOPBACK.test(location.hostname);
  const link = linkTo(path, lanOrigin);

  return (
    <div className="grid gap-6 short:gap-4 sm:grid-cols-[1fr_auto] sm:gap-8">
      <div className="flex min-w-0 flex-col justify-center gap-3 short:gap-2">
        {code && <Code code={code} />}
        <input
          readOnly
          value={link}
          aria-label={t('link')}
          onFocus={(event) => event.target.select()}
          className="h-11 w-full truncate rounded-xl bg-night-950 px-3 text-muted text-sm"
        />
        <div className="flex flex-wrap gap-3 *:flex-1 *:whitespace-nowrap *:px-3">
          <CopyButton look="primary" text={link} icon={<Link2 />} label={t('copyLink')} />
          {code && (
            <CopyButton look="secondary" text={code} icon={<Copy />} label={t('copyCode')} />
          )}
          <ShareButton link={link} />
        </div>
        {kindOfPath(path) && <InviteFriends path={path} />}
        {isOwnMachine && !lanOrigin && <Notice tone="info">{t('onlyHere')}</Notice>}
      </div>
      <div className="flex flex-col items-center gap-2">
        <QrCode text={link} label={t('qr')} className="size-44 short:size-36 sm:size-52" />
        <span className="text-muted text-sm">{t('scan')}</span>
      </div>
    </div>
  );
}

/** The address under which others reach a page. */
export function linkTo(path: string, lanOrigin: string | undefined): string {
  return ((LOOPBACK.test(location.hostname) && lanOrigin) || location.origin) + path;
}

/** Nothing in a browser without a share sheet. */
export function ShareButton({ link }: { link: string }) {
  const t = useTranslations('site.invite');
  return (
    'share' in navigator && (
      // Closing the share sheet rejects, and is no error.
      <Button onClick={() => navigator.share({ url: link }).catch(() => undefined)}>
        <Share2 />
        {t('share')}
      </Button>
    )
  );
}

function Code({ code }: { code: string }) {
  const t = useTranslations('site.invite');
  return (
    <div className="flex flex-col gap-1.5">
      <span className={LABEL}>{t('code')}</span>
      <div
        role="img"
        aria-label={`${t('code')}: ${[...code].join(' ')}`}
        className="grid grid-cols-6 gap-1.5"
      >
        {range(code.length).map((index) => (
          <CodeDigit key={index}>{code[index]}</CodeDigit>
        ))}
      </div>
    </div>
  );
}

export function QrCode(props: { text: string; label: string; className: string }) {
  const { text, label, className } = props;
  const { size, data } = encode(text, { ecc: 'M', border: 3 });
  const modules = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className={`rounded-2xl bg-cream fill-night-950 ${className}`}
    >
      <path d={modules.join('')} />
    </svg>
  );
}
