import type { MetadataRoute } from 'next';
import { APP_COLOUR, APP_ICONS } from '@/lib/catalogue/app-icons';

export default function manifest(): MetadataRoute.Manifest {
  return {
    id: '/',
    name: 'Spielkiste',
    short_name: 'Spielkiste',
    start_url: '/',
    display: 'standalone',
    categories: ['games'],
    background_color: APP_COLOUR,
    theme_color: APP_COLOUR,
    icons: APP_ICONS.map(({ src, size, purpose }) => {
      return { src, purpose, sizes: `${size}x${size}`, type: 'image/png' };
    }),
  };
}
