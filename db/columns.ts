import { customType, timestamp } from 'drizzle-orm/pg-core';

/** A point in time as a `Date`. Postgres's default microseconds would not survive the trip. */
export const instant = () => timestamp({ withTimezone: true, precision: 3 });

/** The same column as `instant`, read and written as milliseconds since 1970. */
export const epochMillis = customType<{ data: number; driverData: string }>({
  dataType: () => 'timestamp (3) with time zone',
  toDriver: (millis) => new Date(millis).toISOString(),
  fromDriver: (text) => new Date(text).getTime(),
});
