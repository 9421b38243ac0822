import type { Language } from '../language';
import de from '../messages/de.json';
import en from '../messages/en.json';

export type RefusalStatus = 400 | 401 | 403 | 404 | 409 | 413 | 429 | 500 | 503;

type Values = Readonly<Record<string, string | number>>;

/** An expected "no". Handlers return one in place of their answer. */
export class Refusal {
  constructor(
    readonly status: RefusalStatus,
    readonly code: string,
    private readonly templates: Readonly<Record<Language, string>>,
    readonly values: Values = {},
  ) {}

  /** The same refusal with values for the `{placeholders}` in its message. */
  with(values: Values): Refusal {
    return new Refusal(this.status, this.code, this.templates, values);
  }

  message(language: Language): string {
    return this.templates[language]
      .replace(/\{(\w+)\}/g, (placeholder, name: string) =>
        (this.values[name] ?? placeholder).toLocaleString(language),
      )
      .trim();
  }
}

/** Pairs each code with its status and its texts. A missing translation is a type error. */
export function defineRefusals<Code extends string>(
  statuses: Record<Code, RefusalStatus>,
  texts: Record<Language, Record<NoInfer<Code>, string>>,
): Record<Code, Refusal> {
  const codes = Object.keys(statuses) as Code[];
  const entries = codes.map((code) => {
    return [code, new Refusal(statuses[code], code, { de: texts.de[code], en: texts.en[code] })];
  });
  return Object.fromEntries(entries) as Record<Code, Refusal>;
}

export const refusals = defineRefusals(
  {
    invalid_json: 400,
    invalid_input: 400,
    nested_too_deeply: 400,
    invalid_idempotency_key: 400,
    invalid_name: 400,
    invalid_code: 400,
    invalid_password: 400,
    invalid_slot: 400,
    invalid_save: 400,
    invalid_message: 400,
    own_message: 400,
    too_many_slots: 400,
    too_many_friends: 400,
    not_yourself: 400,
    not_signed_in: 401,
    wrong_credentials: 401,
    wrong_recovery_code: 401,
    wrong_cron_secret: 401,
    foreign_origin: 403,
    wrong_password: 403,
    needs_account: 403,
    not_admin: 403,
    built_in_admin: 403,
    banned: 403,
    not_friends: 403,
    not_found: 404,
    unknown_code: 404,
    blocked_by_you: 404,
    unknown_player: 404,
    conflict: 409,
    progress_reset: 409,
    idempotency_key_reused: 409,
    stale_revision: 409,
    newer_save: 409,
    name_taken: 409,
    already_signed_up: 409,
    too_large: 413,
    storage_full: 413,
    too_fast: 429,
    too_many_guesses: 429,
    internal_error: 500,
    service_down: 503,
    unhealthy: 503,
    game_closed: 503,
  },
  { de: de.refusals, en: en.refusals },
);
