import { useState, type ComponentProps, type ReactNode } from 'react';
import { thumbnailSource } from '@shared/media';
import { useHeroImage } from '@/api/site';
import { cn } from '@/lib/cn';

/** Falls back to the site's own picture when there is none, or an outside one is gone. */
export function Thumbnail({
  src,
  className,
  ...props
}: ComponentProps<'img'> & { src: string }): ReactNode {
  const [broken, setBroken] = useState('');
  const hero = useHeroImage();
  const own = src === broken ? '' : src;
  return (
    <img
      alt=""
      {...props}
      {...thumbnailSource(own, hero)}
      referrerPolicy="no-referrer"
      onError={() => setBroken(src)}
      className={cn('aspect-video w-full bg-pitch object-cover', className)}
    />
  );
}
