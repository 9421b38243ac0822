type SettingName =
  | 'DATABASE_URL'
  | 'KV_REST_API_URL'
  | 'KV_REST_API_TOKEN'
  | 'UPSTASH_REDIS_REST_URL'
  | 'UPSTASH_REDIS_REST_TOKEN'
  | 'ABLY_API_KEY'
  | 'AUTH_SECRET'
  | 'ADMIN_PASSWORD'
  | 'RATE_LIMITS'
  | 'LOG_LEVEL'
  // The launcher sets these for the app; nobody else should.
  | 'SPIELKISTE_ADMIN_DIGEST'
  | 'SPIELKISTE_SQL_ENDPOINT'
  | 'SPIELKISTE_RELAY_ENDPOINT'
  | 'SPIELKISTE_LAN_ORIGIN'
  | 'SPIELKISTE_STARTED_AT';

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
