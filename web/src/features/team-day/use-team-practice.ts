import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import type { KeptPlan } from '@shared/field/kept';
import { toKeptTeams, type KeptTeams } from '@shared/field/kept-teams';
import { api, unwrap } from '@/api/client';
import { useQueuedWrites } from '@/features/offline/queued-writes';
import { practicesIn, type TeamPractice } from './records';
import { TEAM_DAY, useUpcoming } from './upcoming';

/** How soon one coach's taps show on another's phone. */
const POLL_MS = 20_000;

/** For a practice that is too far back or ahead to be among the upcoming ones. */
async function fetchPracticeOf({ id: planId, team, memberId }: KeptPlan): Promise<KeptTeams> {
  const by = { memberId, keptAt: Date.now() };
  const id = team?.id ?? '';
  const seasons = await unwrap(api.GET('/api/teams/{id}/seasons', { params: { path: { id } } }));
  for (const { id: seasonId } of seasons.items) {
    const { practices } = await unwrap(
      api.GET('/api/teams/{id}/seasons/{seasonId}', { params: { path: { id, seasonId } } }),
    );
    const practiceId = practices.find((it) => it.planId === planId)?.id;
    if (!practiceId) continue;
    const practice = await unwrap(
      api.GET('/api/teams/{id}/practices/{practiceId}', { params: { path: { id, practiceId } } }),
    );
    return toKeptTeams([{ ...practice.team, practices: [practice] }], by);
  }
  return toKeptTeams([], by);
}

/** The practice that a plan is for. It is null for a plan of no team, and while it is not known. */
export function useTeamPractice(plan: KeptPlan): {
  found: TeamPractice | null;
  isLoading: boolean;
} {
  const isOfTeam = Boolean(plan.team);
  const upcoming = useUpcoming({ enabled: isOfTeam, refetchInterval: POLL_MS });
  const isUpcoming = upcoming.data?.teams.some(({ practices }) =>
    practices.some(({ planId }) => planId === plan.id),
  );
  const distant = useQuery({
    queryKey: [TEAM_DAY, 'practice', plan.memberId, plan.id],
    queryFn: () => fetchPracticeOf(plan),
    enabled: isOfTeam && !isUpcoming && upcoming.isFetched,
  });
  const kept = isUpcoming ? upcoming.data : distant.data;
  const { writes, isPending } = useQueuedWrites();
  const found = useMemo(() => {
    const all = kept && !isPending ? practicesIn(kept, writes) : [];
    return all.find(({ practice }) => practice.planId === plan.id) ?? null;
  }, [kept, writes, isPending, plan.id]);
  return { found, isLoading: !found && (isPending || upcoming.isFetching || distant.isFetching) };
}
