import { ImageOff } from 'lucide-react';
import { useEffect, useRef, useState, type ComponentProps, type ReactNode } from 'react';
import { thumbnailSource } from '@shared/media/addresses';
import { cn } from '@/lib/cn';

/**
 * A drill's picture. If there is none, or it fails to load, this says "No picture": a placeholder
 * image would be mistaken for the drill's own.
 */
export function Thumbnail({
  src,
  className,
  ...props
}: ComponentProps<'img'> & { src: string }): ReactNode {
  const [broken, setBroken] = useState('');
  const image = useRef<HTMLImageElement>(null);
  // In the server's markup, a picture may have failed before React was listening.
  useEffect(() => {
    const shown = image.current;
    if (shown?.complete && shown.naturalWidth === 0) shown.decode().catch(() => setBroken(src));
  }, [src]);
  if (!src || src === broken) {
    return (
      <span
        aria-hidden
        className={cn(
          '@container flex aspect-video w-full flex-col items-center justify-center gap-1.5 bg-muted text-sm text-muted-foreground',
          className,
        )}
      >
        <ImageOff className="size-5 @3xs:size-8" strokeWidth={1.5} />
        <span className="@max-[7rem]:hidden">No picture</span>
      </span>
    );
  }
  return (
    <img
      alt=""
      {...props}
      ref={image}
      {...thumbnailSource(src)}
      referrerPolicy="no-referrer"
      onError={() => setBroken(src)}
      className={cn('aspect-video w-full bg-pitch object-cover', className)}
    />
  );
}
