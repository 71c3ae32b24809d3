// Makes what the device holds of teams match the server's list of them.
import type { KeptPlan } from '@shared/field/kept';
import type { KeptTeams } from '@shared/field/kept-teams';
import { queryClient } from '@/api/query-client';
import { keepAutomatically, removeCopy } from '@/features/offline/keep-offline';
import { readOfflineCopies } from '@/features/offline/offline-store';
import { forgetWrites } from '@/features/offline/queued-writes';
import { deleteRun, storedRuns } from '@/features/offline/stored-runs';

const TEAM_IN_PATH = /^\/api\/teams\/([^/]+)/;

/** Removes the runs, writes and copies of each team that was deleted, or that the coach is off. */
export async function forgetOtherTeams({ teams }: KeptTeams): Promise<void> {
  const isOther = (id: string | undefined): boolean =>
    id !== undefined && !teams.some((team) => team.id === id);
  const ofOther = ({ team }: KeptPlan): boolean => isOther(team?.id);

  const running = storedRuns().flatMap(({ plan }) => (ofOther(plan) ? plan : []));
  for (const { id } of running) deleteRun(id);
  await forgetWrites(({ path }) => isOther(TEAM_IN_PATH.exec(path)?.[1]));
  const copies = (await readOfflineCopies()).plans.filter(ofOther);
  for (const { id } of copies) await removeCopy(`plan:${id}`);
  // One of them may be open in field mode.
  for (const { id } of [...running, ...copies])
    void queryClient.invalidateQueries({ queryKey: ['field', id] });
}

/** Keeps the plans of the listed practices, the soonest first, and lets go of those no longer listed. */
export async function keepPlansOf({ teams, memberId }: KeptTeams): Promise<void> {
  const wanted = teams
    .flatMap(({ practices }) => practices.filter(({ isCancelled }) => !isCancelled))
    .sort((a, b) => a.startsAt.localeCompare(b.startsAt));
  const { plans } = await readOfflineCopies();
  for (const { id, isAutomatic } of plans)
    if (isAutomatic && !wanted.some(({ planId }) => planId === id)) await removeCopy(`plan:${id}`);
  for (const practice of wanted)
    if (practice.planId) await keepAutomatically(practice.planId, practice, memberId);
}
