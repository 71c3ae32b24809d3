import { LIMITS } from '@shared/input/limits';
import { PLAN_LIMITS } from '@shared/planning/terms';
import { SEASON_LIMITS } from '@shared/season/dates';
import { TEAM_LIMITS } from '@shared/season/team';
import type { Schemas } from '@/api/client';
import { countOf, grouped } from '@/lib/format';

/** Words, or a plain yes or no. */
export type Holding = string | boolean;

type Row = [what: string, free: Holding, pro: Holding];

function freeDownloads(limit: number | null): Holding {
  if (limit === null) return 'Every free drill';
  return limit > 0 && `${countOf(limit, 'free drill')} every 30 days`;
}

/** What Free and Pro each hold, from the limits that the server enforces and the owner's settings. */
export function tierRows(site: Schemas['Site'], library: Schemas['Library'] | undefined): Row[] {
  const preview = site.proVideoPreviewSeconds;
  const videos: Row[] =
    preview === null
      ? []
      : [['Videos of Pro drills', `A preview of up to ${countOf(preview, 'second')}`, 'Whole']];
  return [
    library?.total
      ? ['Drills', grouped(library.free), `All ${grouped(library.total)}`]
      : ['Drills', 'The free ones', 'All'],
    ...videos,
    ['PDF downloads', freeDownloads(site.freeDownloadLimit), 'Unlimited'],
    ['Your own drills', 'Try the editor', grouped(LIMITS.ownDrills)],
    ['Season practices', `The first ${countOf(SEASON_LIMITS.freeWeeks, 'week')}`, 'Every week'],
    ['Teams', grouped(TEAM_LIMITS.freeTeams), grouped(TEAM_LIMITS.proTeams)],
    ['Assistant coaches', false, `${TEAM_LIMITS.assistants} for each team`],
    ['Saved plans', grouped(PLAN_LIMITS.freePlans), grouped(PLAN_LIMITS.plans)],
    ['Favorites', 'One list', 'In collections'],
    ['Planner and field mode', true, true],
    ['Match day', true, true],
    ['Attendance and calendar', true, true],
  ];
}
