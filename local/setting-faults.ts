export type Environment = Readonly<Record<string, string | undefined>>;

interface Rule {
  readonly alias?: string;
  readonly form?: RegExp;
  /** Completes "<name> must …". */
  readonly wish?: string;
}

/** All that a deployment needs. On one machine, each is optional. */
const RULES: Readonly<Record<string, Rule>> = {
  DATABASE_URL: { form: /^postgres(ql)?:\/\//, wish: 'start with postgres:// or postgresql://' },
  DATABASE_URL_UNPOOLED: {
    form: /^postgres(ql)?:\/\/(?!.*@[^/]*-pooler\.)/,
    wish: 'be a postgres:// address without "-pooler" in its host',
  },
  KV_REST_API_URL: {
    alias: 'UPSTASH_REDIS_REST_URL',
    form: /^https?:\/\//,
    wish: 'start with https:// or http://',
  },
  KV_REST_API_TOKEN: { alias: 'UPSTASH_REDIS_REST_TOKEN' },
  ABLY_API_KEY: {
    form: /^[\w-]+\.[\w-]+:[!-~]+$/,
    wish: 'be a whole key, of the form appId.keyId:secret',
  },
  AUTH_SECRET: {},
  ADMIN_PASSWORD: {},
  CRON_SECRET: {},
};

export function settingIn(env: Environment, name: string): string | undefined {
  return env[name]?.trim() || env[RULES[name]?.alias ?? name]?.trim() || undefined;
}

export function missingSettings(env: Environment): string[] {
  return Object.keys(RULES).filter((name) => !settingIn(env, name));
}

/** A sentence for each setting that is set but cannot be right. None quotes a value. */
export function malformedSettings(env: Environment): string[] {
  return Object.entries(RULES).flatMap(([name, { form, wish }]) => {
    const value = settingIn(env, name);
    return value && form && !form.test(value) ? `${name} must ${wish}.` : [];
  });
}
