import type { ReactNode } from 'react';
import { BackLink } from '@/components/ui/screens';
import { SPACE } from '@/lib/games/connect-four/client/board/layout';
import type { Size } from '@/lib/games/connect-four/rules/board';

interface StudyLayoutProps {
  readonly title: string;
  readonly backHref: string;
  /** Beside the title. */
  readonly badge?: ReactNode;
  readonly size: Size;
  readonly status: ReactNode;
  readonly board: ReactNode;
  readonly children: ReactNode;
}

/** A board with a panel, as analysis and puzzles share them. */
export function StudyLayout(props: StudyLayoutProps) {
  const { title, backHref, badge, size, status, board, children } = props;
  const aspectRatio = (size.x + 2 * SPACE.side) / (size.y + SPACE.above + SPACE.below);

  return (
    <div
      data-fills-screen
      className="mx-auto grid w-full grid-cols-1 content-start gap-x-4 landscape:flex-1 landscape:grid-cols-[minmax(0,1fr)_clamp(17rem,36vw,25rem)] landscape:grid-rows-[1fr_auto_auto_1fr] landscape:px-4 landscape:lg:max-w-[min(100%,calc(100dvh+29rem))]"
    >
      <div className="flex flex-col gap-3 short:gap-1 portrait:px-4 landscape:col-start-2 landscape:row-start-2">
        <div className="flex items-center gap-3">
          <BackLink href={backHref} />
          <h1 className="title flex-1 text-4xl short:text-3xl">{title}</h1>
          {badge}
        </div>
        <div role="status" className="flex min-h-14 items-center gap-3 short:min-h-12">
          {status}
        </div>
      </div>
      <div
        style={{ aspectRatio }}
        className="relative w-full portrait:max-h-[56dvh] landscape:sticky landscape:top-0 landscape:col-start-1 landscape:row-span-full landscape:aspect-auto! landscape:h-[calc(100dvh-4.5rem)] landscape:short:h-[calc(100dvh-3rem)]"
      >
        {board}
      </div>
      <div className="flex flex-col gap-3 pb-5 short:gap-2 portrait:px-4 landscape:col-start-2 landscape:row-start-3 landscape:pt-3 landscape:short:pt-1">
        {children}
      </div>
    </div>
  );
}
