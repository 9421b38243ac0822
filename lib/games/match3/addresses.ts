export const addresses = {
  current: '/match3',
  quickStart: '/match3/daily',
  daily: '/match3/daily',
  /** An attempt at one day's challenge, also once that day is over. */
  dailyOf: (id: string, day: string | null) =>
    `/match3/daily?challenge=${id}${day ? `&day=${day}` : ''}`,
  challenges: '/match3/challenges',
  map: (campaignId?: number) => (campaignId ? `/match3/map?campaign=${campaignId}` : '/match3/map'),
  /** The map, offering a challenge on the furthest open level. */
  race: '/match3/map?race',
  level: (campaignId: number, levelId: number) => `/match3?campaign=${campaignId}&level=${levelId}`,
  challenge: (id: string) => `/match3/challenges/${id}`,
  create: '/match3/create',
  adminCampaigns: '/admin/campaigns',
  adminCampaign: (id: number) => `/admin/campaigns/${id}`,
  adminLevel: (campaignId: number, levelId: number | 'new') =>
    `/admin/campaigns/${campaignId}/levels/${levelId}`,
};

/** A campaign's or level's id from an address, if it holds one. */
export function idIn(
  query: Pick<URLSearchParams, 'get'>,
  name: 'campaign' | 'level',
): number | undefined {
  const id = Number(query.get(name));
  return Number.isInteger(id) && id > 0 ? id : undefined;
}
