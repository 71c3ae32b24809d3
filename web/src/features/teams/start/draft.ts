import { newWriteId } from '@shared/input/write-id';
import { PLAN_LIMITS } from '@shared/planning/terms';
import { SEASON_LIMITS } from '@shared/season/dates';
import { readRoster } from '@shared/season/roster-text';
import { TEAM_LIMITS, type PracticeDay } from '@shared/season/team';
import type { Schemas } from '@/api/client';
import {
  readRequest,
  recallRequest,
  toParams,
  wholeNumber,
} from '@/features/plans/request/request';
import { DEVICE_ZONE } from '@/lib/time-zone';
import type { Team } from '../api';
import { isDate, nameError, playersError, scheduleErrors, type Errors } from '../fields/errors';
import { scheduleOf, usualStart, type ScheduleValues } from '../fields/schedule-fields';
import { NEW_TEAM_PATH } from '../paths';

export const USUAL_WEEKS = 10;
/** A sign-up takes a return address of limited length. */
const MOST_DAYS_OFF_IN_AN_ADDRESS = 40;

export interface TeamDraft
  extends ScheduleValues, Pick<Team, 'name' | 'age' | 'equipment' | 'space' | 'timeZone'> {
  /** Also the id of the write that makes the team. */
  id: string;
  /** The roster, as typed. */
  names: string;
  /** Null until the coach sets it. */
  headcount: number | null;
  /** The headcount of a team with neither names nor a headcount. */
  usualCount: number;
  /** The team as it was first sent, if the server may have made it. */
  sent?: Schemas['NewTeam'];
}

/** It starts from the last practice that was planned on this device. */
export function blankDraft(): TeamDraft {
  const { age, players, equipment, space } = recallRequest();
  return {
    ...{ id: newWriteId(), name: '', age, equipment, space, timeZone: DEVICE_ZONE },
    ...{ names: '', headcount: null, usualCount: Math.min(players, TEAM_LIMITS.players.max) },
    ...{ startsOn: usualStart(DEVICE_ZONE), weeks: USUAL_WEEKS, days: [], skip: [] },
  };
}

export function countOfPlayers({ names, headcount, usualCount }: TeamDraft): number {
  const named = readRoster(names).length;
  return named > 0 ? Math.max(named, headcount ?? 0) : (headcount ?? usualCount);
}

export function errorsIn(draft: TeamDraft): Errors {
  return {
    name: nameError(draft.name),
    players: playersError(readRoster(draft.names), countOfPlayers(draft)),
    ...scheduleErrors(draft),
  };
}

export function teamOf(draft: TeamDraft): Schemas['NewTeam'] {
  const { name, age, equipment, space, timeZone, days } = draft;
  const roster = { players: readRoster(draft.names), headcount: countOfPlayers(draft) };
  return { name: name.trim(), age, equipment, space, timeZone, days, ...roster };
}

/**
 * Where a guest returns after signing up. The mail's link may open in another browser, so the address
 * carries the numbers and dates. It never carries a name, not even the team's.
 */
export function returnPath(draft: TeamDraft): string {
  const { id, age, equipment, space } = draft;
  const { startsOn, weeks, days, skip } = scheduleOf(draft);
  const params = toParams({
    ...{ age, players: countOfPlayers(draft), minutes: PLAN_LIMITS.minutes.min, equipment, space },
    ...{ category: null, problem: null, seed: 0 },
  });
  params.delete('minutes');
  params.set('draft', id);
  params.set('starts', startsOn);
  params.set('weeks', String(weeks));
  params.set(
    'days',
    days.map((it) => `${it.weekday}-${it.time.replace(':', '')}-${it.minutes}`).join('_'),
  );
  if (skip.length > 0) params.set('off', skip.slice(0, MOST_DAYS_OFF_IN_AN_ADDRESS).join('_'));
  return `${NEW_TEAM_PATH}?${params.toString()}`;
}

function readDay(text: string): PracticeDay[] {
  const [, weekday, hour, minute, length] =
    /^([1-7])-([01]\d|2[0-3])([0-5]\d)-(\d+)$/.exec(text) ?? [];
  const minutes = wholeNumber(length, PLAN_LIMITS.minutes);
  return minutes ? [{ weekday: Number(weekday), time: `${hour}:${minute}`, minutes }] : [];
}

/** What `returnPath` carried. Null for any other address. */
export function draftInAddress(params: URLSearchParams): TeamDraft | null {
  const squad = readRequest(
    new URLSearchParams([...params, ['minutes', String(PLAN_LIMITS.minutes.min)]]),
  );
  const startsOn = params.get('starts') ?? '';
  if (!squad || !isDate(startsOn)) return null;
  const { age, players, equipment, space } = squad;
  const listed = (name: string): string[] => params.get(name)?.split('_') ?? [];
  return {
    ...blankDraft(),
    ...{ age, equipment, space, startsOn, usualCount: Math.min(players, TEAM_LIMITS.players.max) },
    weeks: wholeNumber(params.get('weeks'), SEASON_LIMITS.weeks) ?? USUAL_WEEKS,
    days: listed('days').flatMap(readDay),
    skip: listed('off'),
  };
}
