import type { Area } from './row';
export const autobattler: Area = async () => [];
