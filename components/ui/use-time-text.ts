import { useLocale } from 'next-intl';

/** Words a moment in the browser's time zone, so it must not render on the server. */
export function useTimeText(): (millis: number) => string {
  const locale = useLocale();
  return (millis) =>
    new Date(millis).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' });
}
