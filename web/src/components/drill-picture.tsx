import { lazy, type ComponentProps, type ReactNode } from 'react';
import type { Drill } from '@/api/drills';
import { cn } from '@/lib/cn';
import { BrowserOnly } from './browser-only';
import { Thumbnail } from './thumbnail';

// A list works without its pictures, so a failure to load this is no reason to take the page down.
const Sketch = lazy(() =>
  import('./sketch').then(
    ({ Sketch: loaded }) => ({ default: loaded }),
    () => ({ default: () => null }),
  ),
);

type DrillPictureProps = Omit<ComponentProps<'img'>, 'src'> & {
  drill: Pick<Drill, 'thumbnail' | 'own'>;
};

/** Any drill's thumbnail. An own drill's has no address, so it is drawn here. */
export function DrillPicture({ drill, className, ...image }: DrillPictureProps): ReactNode {
  const sketch = drill.own?.sketch;
  if (!sketch) return <Thumbnail src={drill.thumbnail} className={className} {...image} />;
  return (
    <span className={cn('block aspect-video w-full overflow-hidden bg-pitch', className)}>
      <BrowserOnly fallback={null}>
        <Sketch drawing={sketch} label={image.alt} />
      </BrowserOnly>
    </span>
  );
}
