import type { ComponentProps } from 'react';

/** Our pictures ship at their final size, so `next/image` would only add script. */
export function Picture({
  alt,
  ...rest
}: ComponentProps<'img'> & { alt: string; width: number; height: number }) {
  // biome-ignore lint/performance/noImgElement: see above
  return <img alt={alt} {...rest} />;
}
