/** On every answer, whether Next or the launcher gives it. */
export const SECURITY_HEADERS = [
  { key: 'X-Content-Type-Options', value: 'nosniff' },
  // Game and invite addresses are secrets.
  { key: 'Referrer-Policy', value: 'same-origin' },
];
