import { addresses } from './addresses';
import type { GalleryOrder } from './editor/contract';

export const GALLERY_ORDERS: readonly GalleryOrder[] = ['new', 'liked', 'easiest', 'hardest'];

/** Apart from `addresses`, which the hub loads. */
export const listAddresses = {
  campaigns: '/match3/campaigns',
  gallery: '/match3/gallery',
  galleryBy: (order: GalleryOrder) => `/match3/gallery?order=${order}`,
  /** A level that is opened from the gallery keeps its order, for the way back. */
  galleryLevel: (id: string, order: GalleryOrder) => `${addresses.challenge(id)}?order=${order}`,
};

export function orderIn(query: Pick<URLSearchParams, 'get'>): GalleryOrder | undefined {
  return GALLERY_ORDERS.find((order) => order === query.get('order'));
}

/** The gallery as it was left, if this address was opened from there. */
export function galleryBehind(query: Pick<URLSearchParams, 'get'>): string | undefined {
  const order = orderIn(query);
  return order && listAddresses.galleryBy(order);
}
