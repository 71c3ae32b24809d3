import { newWriteId } from '@shared/input/write-id';
import { api, hasCode, unwrap } from '@/api/client';
import { asWrite } from '@/api/write-ids';
import { mayHaveSucceeded } from '@/features/plans/api';
import { cacheSeason, cacheTeam, teamParams, updateTeam, type Team } from '../api';
import { scheduleOf } from '../fields/schedule-fields';
import { teamOf, type TeamDraft } from './draft';

type Note = (change: Partial<TeamDraft>) => void;

/** An attempt that got no answer is repeated as it was, and what was edited since is saved over it. */
async function makeTeam(draft: TeamDraft, note: Note): Promise<Team> {
  const wanted = teamOf(draft);
  const sent = draft.sent ?? wanted;
  note({ sent });
  const team = await unwrap(api.POST('/api/teams', { body: sent, ...asWrite(draft.id) })).catch(
    (error: unknown) => {
      if (!mayHaveSucceeded(error)) note({ sent: undefined, id: newWriteId() });
      throw error;
    },
  );
  return JSON.stringify(sent) === JSON.stringify(wanted)
    ? cacheTeam(team)
    : updateTeam(team.id, wanted);
}

/** Makes one team and one season of a draft, however often it is tried and from however many tabs. */
export async function buildTeam(draft: TeamDraft, note: Note): Promise<Team> {
  const team = await makeTeam(draft, note);
  const request = { ...teamParams(team.id), body: scheduleOf(draft) };
  const season = await unwrap(
    api.POST('/api/teams/{id}/seasons', { ...request, ...asWrite(`${draft.id}-season`) }),
  ).catch((error: unknown) => {
    // The dates were edited after a lost answer. The new season takes the place of that one.
    if (hasCode(error, 'write_id_reused'))
      return unwrap(api.POST('/api/teams/{id}/seasons', request));
    throw error;
  });
  cacheSeason(team.id, season);
  return team;
}
