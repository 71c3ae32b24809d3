import { type Area, type DrillAreas, setupFor } from '../drills/area';

/** A drill as a plan shows it: its area and setup are this team's, and it has no other sizes. */
export function drillForTeam<Drill extends DrillAreas & { setup?: string }>(
  drill: Drill,
  area: Area | null,
): Drill {
  const { setup } = drill;
  return {
    ...drill,
    area: area ?? drill.area,
    areaSizes: [],
    ...(setup && { setup: setupFor({ setup, area: drill.area }, area) }),
  };
}
