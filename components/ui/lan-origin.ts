'use client';

import { createContext } from 'react';

/** Where others on the network reach a site that runs on this computer. */
export const LanOrigin = createContext<string | undefined>(undefined);
