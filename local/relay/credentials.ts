import { errors as joseErrors, jwtVerify } from 'jose';
import * as z from 'zod';
import { type AblyError, errors } from './protocol';

export type Operation = 'subscribe' | 'publish' | 'presence';

export interface Credentials {
  readonly clientId: string;
  /** Operations by channel name. Names match exactly: the app never grants wildcards. */
  readonly capability: ReadonlyMap<string, readonly string[]>;
  /** Milliseconds since 1970. */
  readonly expiresAt: number;
}

/** Ably refuses tokens that live longer. */
const MAX_TOKEN_SECONDS = 24 * 60 * 60;

const claimsSchema = z
  .object({
    iat: z.number(),
    exp: z.number(),
    'x-ably-clientId': z.string(),
    'x-ably-capability': z
      .string()
      .transform((text): unknown => JSON.parse(text))
      .pipe(z.record(z.string(), z.array(z.string()))),
  })
  .refine(({ iat, exp }) => exp - iat <= MAX_TOKEN_SECONDS);

/** Checks an Ably JWT against the API key (`name:secret`) that must have signed it. */
export async function verifyToken(token: string, apiKey: string): Promise<Credentials | AblyError> {
  const [keyName, keySecret = ''] = apiKey.split(':');
  try {
    const { payload, protectedHeader } = await jwtVerify(token, Buffer.from(keySecret), {
      algorithms: ['HS256'],
    });
    const claims = claimsSchema.parse(payload);
    if (protectedHeader.kid !== keyName) {
      return errors.badCredentials;
    }
    return {
      clientId: claims['x-ably-clientId'],
      capability: new Map(Object.entries(claims['x-ably-capability'])),
      expiresAt: claims.exp * 1000,
    };
  } catch (error) {
    return error instanceof joseErrors.JWTExpired ? errors.tokenExpired : errors.badCredentials;
  }
}
