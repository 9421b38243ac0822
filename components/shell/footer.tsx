import { PageLink } from '@/components/ui/button';
import { NoticeLinks, SMALL_LINK } from './notice-links';

/**
 * A screen that needs the whole height marks itself `data-fills-screen`. The footer then moves into
 * the header, or gives way where that is full: the settings have the same links.
 */
export function Footer() {
  return (
    <footer className="beside-play:absolute beside-play:top-2.5 beside-play:left-1/2 beside-play:-translate-x-1/2 beside-play:max-lg:hidden beside-play:short:hidden">
      <NoticeLinks>
        <PageLink href="/api/docs" className={`${SMALL_LINK} beside-play:hidden`}>
          API
        </PageLink>
      </NoticeLinks>
    </footer>
  );
}
