import * as z from 'zod/mini';
import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { usePreferences } from '@/lib/platform/browser/preferences';
import { storage } from '@/lib/platform/browser/storage';
import { Difficulty } from '../content/types';

export const LOOK_PERCENT = { min: 30, max: 250 };

const optionsSchema = z.object({
  lookPercent: z.catch(z.number().check(z.gte(LOOK_PERCENT.min), z.lte(LOOK_PERCENT.max)), 100),
  autoFires: z.catch(z.boolean(), false),
  /** For the next new game. */
  difficulty: z.catch(z.enum(Difficulty), Difficulty.NORMAL),
});

const DEFAULTS = optionsSchema.parse({});

export const useOptions = create<z.infer<typeof optionsSchema>>()(
  persist(() => DEFAULTS, {
    name: 'spielkiste.raycaster.options',
    version: 2,
    // Version 1 had a switch for what was then the site's only music.
    migrate(stored) {
      if ((stored as { hasMusic?: boolean } | null)?.hasMusic === false) {
        usePreferences.setState({ musicVolume: 0 });
      }
      return optionsSchema.safeParse(stored).data ?? DEFAULTS;
    },
    storage: createJSONStorage(() => storage),
    merge: (stored) => optionsSchema.safeParse(stored).data ?? DEFAULTS,
  }),
);
