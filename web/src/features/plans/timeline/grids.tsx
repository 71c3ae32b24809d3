import { useMemo, type ReactNode } from 'react';
import type { Area } from '@shared/drills/area';
import {
  gridPictures,
  type GridPicture,
  type GridPictures,
  type MarkedBlock,
  markingOf,
} from '@shared/planning/grid-pictures';
import { Card } from '@/components/ui/card';
import { useUnits } from '@/features/units/use-units';

const CONE_CLASSES = { new: 'fill-orange-500 stroke-orange-950', stays: 'fill-white stroke-black' };

export function useGridPictures(blocks: MarkedBlock[], space: Area | null): GridPictures | null {
  const { units } = useUnits();
  // Laying out is a search, and the blocks are new objects at every keystroke or tick of a timer.
  const input = JSON.stringify([blocks.map(markingOf), space]);
  return useMemo(
    () => gridPictures(...(JSON.parse(input) as [MarkedBlock[], Area | null]), units),
    [input, units],
  );
}

interface GridsCardProps {
  blocks: Pick<MarkedBlock, 'title' | 'drill'>[];
  outlines: Omit<MarkedBlock, 'title' | 'drill'>[];
  space: Area | null;
}

export function GridsCard({ blocks, outlines, space }: GridsCardProps): ReactNode {
  const grids = useGridPictures(
    outlines.map((it, at) => ({
      ...it,
      title: blocks[at]?.title ?? '',
      drill: blocks[at]?.drill ?? null,
    })),
    space,
  );
  if (!grids) return null;
  return (
    <Card role="region" aria-label="Where the grids go" className="p-4 text-sm sm:p-5">
      <h2 className="mb-1 text-lg">Where the grids go</h2>
      <Grids grids={grids} />
    </Card>
  );
}

/** One small drawing for each block, all of the same ground. */
export function Grids({ grids }: { grids: GridPictures }): ReactNode {
  return (
    <div className="@container flex flex-col gap-3">
      <p className="text-muted-foreground">{grids.note}</p>
      <div className="grid grid-cols-2 gap-3 @xl:grid-cols-4">
        {grids.pictures.map((picture) => (
          <figure key={picture.at} className="min-w-0">
            <GridDrawing ground={grids.ground} picture={picture} />
            <figcaption className="mt-1.5 leading-snug">
              <strong className="block font-semibold">{picture.title}</strong>
              <span className="block">{picture.size}</span>
              <span className="text-muted-foreground">{picture.cones}</span>
            </figcaption>
          </figure>
        ))}
      </div>
      <ConeKey />
    </div>
  );
}

export function GridDrawing(props: { ground: Area; picture: GridPicture }): ReactNode {
  const { ground, picture } = props;
  // The drawing is at most as high as it is wide, so the longer side sets the scale.
  const unit = Math.max(ground.length, ground.width) / 100;
  const margin = 6 * unit;
  const [width, height] = [ground.length + 2 * margin, ground.width + 2 * margin];
  return (
    <svg
      role="img"
      aria-label={picture.places}
      viewBox={`${-margin} ${-margin} ${width} ${height}`}
      style={{ aspectRatio: Math.max(1, width / height) }}
      className="w-full rounded-lg bg-green-900"
    >
      {picture.grids.map(({ x, y, across, down }, at) => (
        <rect
          key={at}
          {...{ x, y, width: across, height: down }}
          strokeWidth={0.7 * unit}
          className="fill-green-700 stroke-white/80"
        />
      ))}
      {picture.corners.map(({ x, y, stays }, at) => (
        <Cone key={at} {...{ x, y, stays }} size={2.7 * unit} />
      ))}
    </svg>
  );
}

/** The two kinds differ in shape too, for those who can't tell the colors apart. */
function Cone(props: { x: number; y: number; size: number; stays: boolean }): ReactNode {
  const { x, y, size, stays } = props;
  return stays ? (
    <circle cx={x} cy={y} r={size} strokeWidth={size / 4} className={CONE_CLASSES.stays} />
  ) : (
    <path
      d={`M${x} ${y - 1.3 * size}l${1.2 * size} ${2.2 * size}h${-2.4 * size}z`}
      strokeWidth={size / 6}
      className={CONE_CLASSES.new}
    />
  );
}

export function ConeKey(): ReactNode {
  return (
    <p aria-hidden className="flex flex-wrap gap-x-4 text-muted-foreground">
      {[false, true].map((stays) => (
        <span key={String(stays)} className="flex items-center gap-1.5">
          <svg viewBox="-6 -6 12 12" className="size-3.5">
            <Cone x={0} y={0} size={4} stays={stays} />
          </svg>
          {stays ? 'Stays from the block before' : 'New cone'}
        </span>
      ))}
    </p>
  );
}
