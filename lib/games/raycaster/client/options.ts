import * as z from 'zod/mini';
import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { storage } from '@/lib/platform/browser/storage';
import { Difficulty } from '../content/types';

export const LOOK_PERCENT = { min: 30, max: 250 };

const optionsSchema = z.object({
  lookPercent: z.catch(z.number().check(z.gte(LOOK_PERCENT.min), z.lte(LOOK_PERCENT.max)), 100),
  autoFires: z.catch(z.boolean(), false),
  hasMusic: z.catch(z.boolean(), true),
  /** For the next new game. */
  difficulty: z.catch(z.enum(Difficulty), Difficulty.NORMAL),
});

const DEFAULTS = optionsSchema.parse({});

export const useOptions = create<z.infer<typeof optionsSchema>>()(
  persist(() => DEFAULTS, {
    name: 'spielkiste.raycaster.options',
    version: 1,
    storage: createJSONStorage(() => storage),
    merge: (stored) => optionsSchema.safeParse(stored).data ?? DEFAULTS,
  }),
);
