import * as z from 'zod/mini';

/** A save as the browser stores it. */
export const copySchema = z.object({
  /** The server's revision that this copy grew from. */
  revision: z.int(),
  isUploaded: z.boolean(),
  resetCount: z.int(),
  data: z.unknown(),
});
