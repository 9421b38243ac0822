import type { ReactNode } from 'react';

export function Heading({
  picture,
  title,
  children,
}: {
  picture?: ReactNode;
  title: ReactNode;
  children?: ReactNode;
}) {
  return (
    <div className="flex items-center gap-2 pr-7">
      {picture}
      <div className="min-w-0 flex-1">
        <h2 className="title flex items-center gap-2 text-2xl">{title}</h2>
        <div className="flex flex-wrap items-center gap-x-2.5 text-muted">{children}</div>
      </div>
    </div>
  );
}
