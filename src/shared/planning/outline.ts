import type { Area } from '../drills/area';
import { describeMisfit } from './fit';
import { describeGroups, describeRoles, type Role, roleIn } from './groups';
import { describeStandIn, kitForAll, MAKESHIFT, uncountedIn } from './kit';
import { waterBreaks } from './minutes';
import { isQueue, type Organization, organize } from './organization';
import type { Kit, PlannableDrill, Squad } from './terms';

/** What follows from a block's drill, its position and the squad. It is never stored. */
export interface BlockOutline {
  /** Minutes from the start of the practice. */
  startsAt: number;
  /** The groups' sizes. Empty without a drill, or if the players can't be grouped for it. */
  groups: number[];
  /** What the odd player in each group does. */
  roles: (Role | null)[];
  /** The groups and roles in words. */
  grouping: string;
  /** For one group, at this age and in this space. */
  area: Area | null;
  /** How many of the squad play at the same time, if the drill says. */
  playersActive: number | null;
  /** Sentences on what differs from the drill as written, and on any queue. */
  adaptations: string[];
  /** For all groups together. */
  equipment: Kit;
  /** The items of `equipment` that the drill names without a count. */
  uncounted: string[];
  /** Minutes into the block. */
  waterBreakAt: number | null;
  /** Why the drill does not suit the squad. */
  warning: string | null;
}

export interface Outline {
  minutes: number;
  /** What to bring. */
  equipment: Kit;
  uncounted: string[];
  blocks: BlockOutline[];
}

/** Works out times, groups, kit and breaks. Suggestions, plans, PDFs and field mode all use it. */
export function outlineOf(
  blocks: readonly { minutes: number; drill: PlannableDrill | null }[],
  squad: Squad,
): Outline {
  const breaks = waterBreaks(blocks.map(({ minutes }) => minutes));
  let clock = 0;
  const outlines = blocks.map(({ minutes, drill }, at): BlockOutline => {
    const organization = drill && organize(drill, squad);
    const groups = organization?.groups ?? [];
    clock += minutes;
    return {
      startsAt: clock - minutes,
      groups,
      roles: groups.map((size) => drill && roleIn(drill, size)),
      grouping:
        drill && groups.length > 0
          ? `${describeGroups(groups)}. ${describeRoles(drill, groups) ?? ''}`.trim()
          : '',
      area: organization?.area ?? null,
      playersActive: organization?.playing ?? null,
      adaptations: drill && organization ? adaptationsOf(drill, organization, squad.players) : [],
      equipment: organization?.equipment ?? {},
      uncounted: drill ? uncountedIn(drill) : [],
      waterBreakAt: breaks[at] ?? null,
      warning: drill && describeMisfit(drill, squad),
    };
  });
  const equipment = kitForAll(outlines.map((it) => it.equipment));
  const uncounted = [...new Set(outlines.flatMap((it) => it.uncounted))];
  return { minutes: clock, equipment, uncounted, blocks: outlines };
}

function adaptationsOf(
  drill: PlannableDrill,
  organization: Organization,
  players: number,
): string[] {
  const { doneWithout, equipment, isShrunk, playing, groups } = organization;
  const hasQueue = groups.length > 0 && isQueue(organization, players);
  const hasNeighbours = groups.length > 1 && drill.phase !== 'game';
  return [
    ...(hasNeighbours && drill.categories.includes('Shooting')
      ? ['Place the goals so that no group shoots toward another.']
      : []),
    ...new Set(doneWithout.map(describeStandIn)),
    ...(equipment[MAKESHIFT]
      ? ['Short of cones, use makeshift markers: sweaters, caps or empty bags.']
      : []),
    ...(isShrunk ? ['The area is made smaller to fit your space.'] : []),
    ...(hasQueue
      ? [`Only ${playing} of the ${players} play at once, so keep the turns short.`]
      : []),
  ];
}
