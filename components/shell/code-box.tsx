'use client';

import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { useRef, useState } from 'react';
import { ButtonLink } from '@/components/ui/button';
import { CodeField } from '@/components/ui/code-field';
import { Notice, useFailureText } from '@/components/ui/notice';
import { ReadFailure } from '@/components/ui/read-failure';
import { client } from '@/lib/platform/browser/api';
import { isOutage, type Reply } from '@/lib/platform/browser/http';
import type { Resumable } from '@/lib/platform/site/contract';
import { isValidCode } from '@/lib/platform/typed-text';

/** Takes any code of the site, and opens its invite link with the sixth digit. */
export function CodeBox() {
  const t = useTranslations();
  const textOf = useFailureText();
  const router = useRouter();
  const [code, setCode] = useState('');
  const [reply, setReply] = useState<Reply<Resumable[]>>();
  const latest = useRef('');
  const failure = reply?.ok === false ? reply : undefined;

  async function take(typed: string): Promise<void> {
    latest.current = typed;
    setCode(typed);
    setReply(undefined);
    if (!isValidCode(typed)) {
      return;
    }
    const found = await client.get('/api/codes/{code}', { params: { code: typed } });
    if (latest.current === typed) {
      const [room, another] = found.ok ? found.data : [];
      return room && !another ? router.push(room.href) : setReply(found);
    }
  }

  return (
    <div className="flex flex-col gap-2">
      <CodeField
        isCompact
        label={t('site.code.any')}
        value={code}
        isWrong={failure !== undefined}
        onChange={take}
      />
      {failure &&
        (isOutage(failure) ? (
          <ReadFailure read={{ failure, reload: () => take(code) }} text={textOf(failure)} />
        ) : (
          <Notice tone="bad">{textOf(failure)}</Notice>
        ))}
      {reply?.ok && (
        <>
          <Notice tone="info">{t('site.code.ambiguous')}</Notice>
          {reply.data.map(({ game, href }) => (
            <ButtonLink key={game} href={href}>
              {t(`titles.${game}`)}
            </ButtonLink>
          ))}
        </>
      )}
    </div>
  );
}
