import { type NextRequest, NextResponse } from 'next/server';
import { BUILD, BUILD_HEADER } from '@/lib/platform/build';
import { contentSecurityPolicy } from '@/lib/platform/content-security-policy';
import { LANGUAGE_COOKIE, pickLanguage } from '@/lib/platform/language';

/** Gives each page its own nonce, which Next reads from the request and puts on its scripts. */
export function proxy(request: NextRequest): NextResponse {
  const nonce = btoa(crypto.randomUUID());
  const policy = contentSecurityPolicy(nonce, request.headers.get('host'));
  const headers = new Headers(request.headers);
  headers.set('Content-Security-Policy', policy);
  headers.set('X-Nonce', nonce);

  const response = NextResponse.next({ request: { headers } });
  response.headers.set('Content-Security-Policy', policy);
  // The service worker checks both on the pages that it stores.
  const chosen = request.cookies.get(LANGUAGE_COOKIE)?.value;
  response.headers.set('Content-Language', pickLanguage(chosen, headers.get('accept-language')));
  response.headers.set(BUILD_HEADER, BUILD);
  return response;
}

export const config = {
  matcher: [
    '/((?!api/|_next/|pictures/|previews/|robots\\.txt|sitemap\\.xml|icons/|icon\\.svg|apple-icon\\.png|manifest\\.webmanifest).*)',
    '/api/docs',
  ],
};
