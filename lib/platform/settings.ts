type SettingName =
  | 'DATABASE_URL'
  | 'KV_REST_API_URL'
  | 'KV_REST_API_TOKEN'
  | 'UPSTASH_REDIS_REST_URL'
  | 'UPSTASH_REDIS_REST_TOKEN'
  | 'ABLY_API_KEY'
  | 'AUTH_SECRET'
  | 'ADMIN_PASSWORD'
  | 'CRON_SECRET'
  | 'RATE_LIMITS'
  | 'LOG_LEVEL'
  | 'STUN_URLS'
  // Vercel sets these.
  | 'VERCEL_ENV'
  | 'VERCEL_GIT_COMMIT_REF'
  | 'VERCEL_URL'
  // The launcher sets these for the app, or prints the relay's for several servers to share.
  | 'SPIELKISTE_ADMIN_DIGEST'
  | 'SPIELKISTE_RELAY_ENDPOINT'
  | 'SPIELKISTE_LAN_ORIGIN';

/** Reads the environment at the time of the call. An empty value counts as unset. */
export function optionalSetting(name: SettingName): string | undefined {
  return process.env[name]?.trim() || undefined;
}

export function requiredSetting(name: SettingName, alias?: SettingName): string {
  const value = optionalSetting(name) ?? (alias && optionalSetting(alias));
  if (!value) {
    throw new Error(`The setting ${name} is missing.`);
  }
  return value;
}

/**
 * Keeps a preview's KV keys and channels apart from production's and from those of other branches.
 * Like its database, the prefix goes with the branch, and so outlasts the preview's address.
 */
export function environmentPrefix(): string {
  const environment = optionalSetting('VERCEL_ENV') ?? 'production';
  const branch = optionalSetting('VERCEL_GIT_COMMIT_REF') ?? optionalSetting('VERCEL_URL') ?? '';
  const plain = branch.replace(/[^a-z\d-]/gi, (sign) => `_${sign.charCodeAt(0).toString(16)}_`);
  return environment === 'production' ? '' : `${environment}:${plain}:`;
}
