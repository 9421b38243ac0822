import { PageLink } from '@/components/ui/button';
import { NoticeLinks, SMALL_LINK } from './notice-links';

/**
 * A screen that needs the whole height marks itself `data-fills-screen`. The footer then moves into
 * the header. It gives way where that is narrow, or is filled too (`="header"`): the settings have
 * the same links.
 */
export function Footer() {
  return (
    <footer className="beside-play:absolute beside-play:top-2.5 beside-play:left-1/2 beside-play:-translate-x-1/2 beside-play:max-lg:hidden beside-play:short:hidden [body:has([data-fills-screen=header])_&]:hidden">
      <NoticeLinks>
        <PageLink href="/api/docs" className={`${SMALL_LINK} beside-play:hidden`}>
          API
        </PageLink>
      </NoticeLinks>
    </footer>
  );
}
