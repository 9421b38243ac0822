/** Apart from `addresses`, which the hub loads. */
export const listAddresses = { campaigns: '/match3/campaigns', gallery: '/match3/gallery' };
