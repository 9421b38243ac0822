import querystring from 'node:querystring';
import { findCodes } from './typed-text';

/** The join code in a page's parameter, or what stands in its place. */
export function codeInLink(parameter: string): string {
  // Next leaves it escaped. Unlike `decodeURIComponent`, this takes a stray `%` too.
  const text = querystring.unescape(parameter);
  // Messengers take a full stop or a bracket after a link to be part of it.
  return findCodes(text)[0] ?? text;
}
