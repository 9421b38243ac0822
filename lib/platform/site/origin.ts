import { headers } from 'next/headers';

/** The site's address as this request's sender knows it, for links that must be absolute. */
export async function requestOrigin(): Promise<URL> {
  const sent = await headers();
  const scheme = sent.get('x-forwarded-proto') === 'https' ? 'https' : 'http';
  return (
    URL.parse(`${scheme}://${sent.get('x-forwarded-host') ?? sent.get('host')}`) ??
    new URL('http://localhost')
  );
}
