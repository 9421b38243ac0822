export const addresses = {
  menu: '/raycaster',
  quickStart: '/raycaster?new',
  resume: '/raycaster?continue',
  trials: '/raycaster/trials',
  /** `ghost` is the id of the run to race. */
  trial: (map: string, ghost?: string) =>
    `/raycaster/trials/${map}${ghost ? `?ghost=${ghost}` : ''}`,
} as const;
