import { defineRefusals } from '@/lib/platform/api/refusal';
import de from './messages/de.json';
import en from './messages/en.json';

export const adminRefusals = defineRefusals(
  { invalid_period: 400, invalid_expiry: 400, reason_missing: 400, admin_not_bannable: 403 },
  { de: de.refusals, en: en.refusals },
);
