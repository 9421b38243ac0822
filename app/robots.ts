import type { MetadataRoute } from 'next';
import { optionalSetting } from '@/lib/platform/settings';
import { requestOrigin } from '@/lib/platform/site/origin';

/** Invite links stay allowed, since messengers obey this file too. Their pages ask not to be indexed. */
export default async function robots(): Promise<MetadataRoute.Robots> {
  const sitemap = new URL('/sitemap.xml', await requestOrigin()).href;
  return optionalSetting('VERCEL_ENV') === 'preview'
    ? { rules: { userAgent: '*', disallow: '/' } }
    : {
        rules: { userAgent: '*', allow: '/api/docs', disallow: ['/api/', '/admin', '/profile'] },
        sitemap,
      };
}
