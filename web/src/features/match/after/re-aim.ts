// Finds the week that a match can still shape, and asks the season what aiming it at a problem would change.
import { findCategory } from '@shared/drills/categories';
import { api, unwrap, type Schemas } from '@/api/client';
import { queryClient } from '@/api/query-client';
import { sendQueuedWrites } from '@/features/offline/queued-writes';
import {
  cacheSeason,
  teamQueries,
  type Practice,
  type Season,
  type Week,
} from '@/features/teams/api';
import { isRefittable } from '@/features/teams/season/weeks';

export interface NextWeek {
  season: Season;
  week: Week;
  /** Those still to come, up to the end of that week. Edited ones may be of an earlier week. */
  practices: Practice[];
  changes: Schemas['WeekChange']['changes'];
}

type Topic = Pick<Week, 'problem'> & Partial<Pick<Week, 'category'>>;

function patchWeek(
  id: string,
  { season, week }: Pick<NextWeek, 'season' | 'week'>,
  { problem, category = '' }: Topic,
  dryRun: boolean,
): Promise<Schemas['WeekChange']> {
  return unwrap(
    api.PATCH('/api/teams/{id}/seasons/{seasonId}/weeks/{number}', {
      params: { path: { id, seasonId: season.id, number: String(week.number) }, query: { dryRun } },
      body: problem ? { problem } : { category: findCategory(category) },
    }),
  );
}

/** The week of the first practice from the match's day on that the season may still rewrite. Null if none. */
export async function previewNextWeek(
  teamId: string,
  date: string,
  problem: string,
): Promise<NextWeek | null> {
  // A choice that was made with no signal must not overtake the one that follows this.
  await sendQueuedWrites();
  const { items } = await queryClient.query(teamQueries.seasons(teamId));
  const running = items.filter(({ nextOn, endsOn }) => nextOn !== null && endsOn >= date);
  for (const { id } of running.sort((a, b) => a.startsOn.localeCompare(b.startsOn))) {
    const season = await queryClient.query(teamQueries.season(teamId, id));
    const coming = season.practices.filter(
      (it) => it.date >= date && !it.isPast && !it.isCancelled,
    );
    const first = coming.find(isRefittable);
    const week = season.weeks.find(({ number }) => number === first?.week);
    if (!week) continue;
    const practices = coming.filter((it) => it.week <= week.number);
    const { changes } = await patchWeek(teamId, { season, week }, { problem }, true);
    return { season, week, practices, changes };
  }
  return null;
}

export async function setTopic(teamId: string, next: NextWeek, topic: Topic): Promise<void> {
  cacheSeason(teamId, (await patchWeek(teamId, next, topic, false)).season);
}
