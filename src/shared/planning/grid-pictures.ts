// What the pictures of a plan's grids show and say, on the screen and on paper alike.
import type { Area } from '../drills/area';
import { countOf } from '../format/count-of';
import { describeArea, describeLength, type Units } from '../format/units';
import { type BlockLayout, layOutGrids } from './grid-layout';
import type { BlockOutline } from './outline';
import { GRID_GAP, GYM, isSameArea } from './space';
import type { PlannableDrill } from './terms';

export interface GridPicture extends BlockLayout {
  /** The block's index. */
  at: number;
  title: string;
  /** Such as "3 grids of 20 × 15 m". */
  size: string;
  /** Such as "4 cones stay, 8 new". */
  cones: string;
  /** Where the grids lie, for someone who can't see the picture. */
  places: string;
}

export interface GridPictures {
  /** The ground that every picture shows. */
  ground: Area;
  note: string;
  pictures: GridPicture[];
}

export interface MarkedBlock extends Pick<BlockOutline, 'area' | 'groups' | 'equipment'> {
  title: string;
  drill: Pick<PlannableDrill, 'phase' | 'categories'> | null;
}

/** Only what the pictures depend on, so that other changes to a block need no new layout. */
export function markingOf({ title, area, groups, equipment, drill }: MarkedBlock): MarkedBlock {
  return {
    ...{ title: area ? title : '', area, groups, equipment },
    drill: drill && { phase: drill.phase, categories: drill.categories },
  };
}

/** Null if no block has grids to show. */
export function gridPictures(
  blocks: readonly MarkedBlock[],
  space: Area | null,
  units: Units,
): GridPictures | null {
  const layouts = layOutGrids(
    blocks.map(({ area, groups, drill }) => ({
      area,
      groups,
      hasShots: drill?.phase === 'game' || drill?.categories.includes('Shooting'),
    })),
    space,
  ).blocks;
  const pictures = blocks.flatMap(({ title, area }, at) => {
    const layout = layouts[at];
    if (!layout || !area) return [];
    return {
      ...layout,
      at,
      title: `${at + 1}. ${title}`,
      size: `${countOf(layout.grids.length, 'grid')} of ${describeArea(area, units)}`,
      cones: describeCones(layout),
      places: describePlaces(layout, units),
    };
  });
  if (pictures.length === 0) return null;

  // Only the ground that is used is drawn. On a whole pitch, small grids would be specks.
  const corners = pictures.flatMap((it) => it.corners);
  const ground = {
    length: Math.max(...corners.map(({ x }) => x)),
    width: Math.max(...corners.map(({ y }) => y)),
  };
  const note = [
    `Each picture shows the same ${describeArea(ground, units)}${space ? ' of your space' : ''}.`,
    pictures.some(({ grids }) => grids.length > 1) &&
      `Leave ${describeLength(GRID_GAP, units)} between grids.`,
    isSameArea(space, GYM) && `Keep ${describeLength(GRID_GAP, units)} clear of the walls.`,
    pictures.some(({ at, corners }) => (blocks[at]?.equipment.cones ?? 0) < corners.length) &&
      'Corners need cones only where the setup says so.',
  ];
  return { ground, note: note.filter(Boolean).join(' '), pictures };
}

function describeCones({ corners }: BlockLayout): string {
  const staying = corners.filter(({ stays }) => stays).length;
  if (staying === 0) return `${corners.length} new cones`;
  if (staying === corners.length) return `All ${staying} cones stay`;
  return `${staying === 1 ? '1 cone stays' : `${staying} cones stay`}, ${corners.length - staying} new`;
}

function describePlaces({ grids }: BlockLayout, units: Units): string {
  const length = (metres: number): string => describeLength(metres, units);
  const starts = grids.map(({ x, y }) =>
    x + y === 0 ? 'at the corner' : `${length(x)} along and ${length(y)} in`,
  );
  const subject = grids.length === 1 ? 'the grid starts' : 'the grids start';
  return `From one corner of the ground, ${subject} ${starts.join('; ')}.`;
}
