export const addresses = {
  menu: '/raycaster',
  quickStart: '/raycaster?new',
  resume: '/raycaster?continue',
} as const;
