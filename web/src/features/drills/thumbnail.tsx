import { useState, type ComponentProps, type ReactNode } from 'react';
import { thumbnailSrcSet } from '@shared/media';
import { DEFAULT_HERO_IMAGE } from '@shared/pages';
import { cn } from '@/lib/cn';

/** Falls back to the site's own picture when there is none, or an outside one is gone. */
export function Thumbnail({
  src,
  className,
  ...props
}: ComponentProps<'img'> & { src: string }): ReactNode {
  const [broken, setBroken] = useState('');
  const shown = src && src !== broken ? src : DEFAULT_HERO_IMAGE;
  return (
    <img
      alt=""
      {...props}
      srcSet={thumbnailSrcSet(shown)}
      src={shown}
      referrerPolicy="no-referrer"
      onError={() => setBroken(src)}
      className={cn('aspect-video w-full bg-pitch object-cover', className)}
    />
  );
}
