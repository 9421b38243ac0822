import { defineRefusals } from '@/lib/platform/api/refusal';
import de from './messages/de.json';
import en from './messages/en.json';

export const adminRefusals = defineRefusals(
  {
    invalid_period: 400,
    invalid_expiry: 400,
    reason_missing: 400,
    notice_too_long: 400,
    admin_not_bannable: 403,
    notice_changed: 409,
    report_settled: 409,
    no_backups: 409,
    backup_failed: 503,
  },
  { de: de.refusals, en: en.refusals },
);
