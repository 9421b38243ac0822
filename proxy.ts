import { type NextRequest, NextResponse } from 'next/server';
import { contentSecurityPolicy } from '@/lib/platform/content-security-policy';

/** Gives each page its own nonce, which Next reads from the request and puts on its scripts. */
export function proxy(request: NextRequest): NextResponse {
  const nonce = btoa(crypto.randomUUID());
  const policy = contentSecurityPolicy(nonce, request.headers.get('host'));
  const headers = new Headers(request.headers);
  headers.set('Content-Security-Policy', policy);
  headers.set('X-Nonce', nonce);

  const response = NextResponse.next({ request: { headers } });
  response.headers.set('Content-Security-Policy', policy);
  return response;
}

export const config = {
  matcher: ['/((?!api/|_next/|pictures/|icon\\.svg).*)', '/api/docs'],
};
