/** The pages' background, `night-900`: behind the icons, and for the browser's own bars. */
export const APP_COLOUR = '#0e1226';

/**
 * The installed app's icons, which `npm run icons` draws. Both sizes are in pixels; `drawing` is a
 * multiple of the 16 in `app/icon.svg`. A maskable icon may be cut to a circle of 80 % of its size.
 */
export const APP_ICONS = [
  { src: '/icons/192.png', size: 192, drawing: 144, purpose: 'any' },
  { src: '/icons/512.png', size: 512, drawing: 384, purpose: 'any' },
  { src: '/icons/maskable.png', size: 512, drawing: 288, purpose: 'maskable' },
] as const;
