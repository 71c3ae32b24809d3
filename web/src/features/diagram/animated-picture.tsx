import { useMemo, type ReactNode } from 'react';
import type { Diagram } from '@shared/diagram/document';
import { layoutOf } from '@shared/diagram/layout';
import { sceneAt } from '@shared/diagram/scene';
import { SCREEN } from '@shared/diagram/theme';
import type { Area } from '@shared/drills/area';
import { describeArea, type Units } from '@shared/format/units';
import { ScenePicture } from '@/components/scene-picture';
import { describeDiagram } from './describe-diagram';
import type { Playback } from './playback';
import { usePlaybackValue } from './use-playback';

/** The grass is drawn this wide, past the view, so that it fills a box wider than the area. */
const GRASS_ASPECT = 4;

interface AnimatedPictureProps {
  diagram: Diagram;
  area: Area;
  units: Units;
  playback: Playback;
  /** Stays on the first frame, and so costs nothing, while something else covers it. */
  covered: boolean;
  className: string;
}

export function AnimatedPicture({
  diagram,
  area,
  units,
  playback,
  covered,
  className,
}: AnimatedPictureProps): ReactNode {
  const time = usePlaybackValue(playback, () => (covered ? 0 : playback.time));
  const description = useMemo(() => describeDiagram(diagram, area, units), [diagram, area, units]);
  const { view } = layoutOf(diagram.pitch);
  // A bare size would be read as that of the white outline, which may be larger.
  const isOutline = area.length === diagram.pitch.length && area.width === diagram.pitch.width;
  const size = `${isOutline ? '' : 'Area: '}${describeArea(area, units)}`;
  const { shapes } = sceneAt(diagram, time, { aspect: GRASS_ASPECT, size });
  return (
    <ScenePicture
      scene={{ view, shapes }}
      role="img"
      aria-label={description}
      // Otherwise the labels snap to whole pixels and shiver on their players.
      textRendering="geometricPrecision"
      style={{ background: SCREEN.grass }}
      className={className}
      onClick={diagram.steps.length > 0 ? () => playback.toggle() : undefined}
    />
  );
}
