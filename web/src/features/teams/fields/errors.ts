import { practiceDates, type Schedule } from '@shared/season/dates';
import type { ListedPlayer } from '@shared/season/roster-text';
import { TEAM_LIMITS, type PracticeDay } from '@shared/season/team';
import { weekdayName } from '../format';

export type Errors = Partial<Record<'name' | 'players' | 'days' | 'startsOn' | 'skip', string>>;

export const DATE_RANGE = { min: '2000-01-01', max: '2999-12-31' };

export function isDate(text: string): boolean {
  return /^2\d{3}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text));
}

export function nameError(name: string): string | undefined {
  return name.trim() ? undefined : 'Give the team a name.';
}

export function playersError(named: readonly ListedPlayer[], count: number): string | undefined {
  const { players, playerName } = TEAM_LIMITS;
  if (count > players.max) return `That is ${count} players. A team can have up to ${players.max}.`;
  if (count < players.min) return `A team needs at least ${players.min} players.`;
  const long = named.find(({ name }) => name.length > playerName);
  return (
    long &&
    `“${long.name.slice(0, playerName)}…” is longer than ${playerName} characters. Put each first name on a line of its own.`
  );
}

export function timesError(days: readonly PracticeDay[]): string | undefined {
  const untimed = days.find(({ time }) => !time);
  return untimed && `Enter the time that ${weekdayName(untimed.weekday)}’s practice starts.`;
}

export function scheduleErrors(schedule: Schedule): Errors {
  const days =
    schedule.days.length === 0 ? 'Choose at least one practice day.' : timesError(schedule.days);
  if (!isDate(schedule.startsOn))
    return { days, startsOn: 'Enter the day that the season starts.' };
  const isEmpty = !days && practiceDates(schedule).length === 0;
  return { days, skip: isEmpty ? 'The days off leave this season without a practice.' : undefined };
}

export function hasErrors(errors: Errors): boolean {
  return Object.values(errors).some(Boolean);
}

/** Call it as a form is refused. It waits for the errors to be drawn. */
export function focusFirstError(form: HTMLFormElement): void {
  setTimeout(() => form.querySelector<HTMLElement>('[aria-invalid=true]')?.focus());
}
