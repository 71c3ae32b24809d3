import { countOf } from '../../../shared/format/count-of';
import { describeSquad } from '../../../shared/planning/plan-words';
import type { Week } from '../../../shared/season/curriculum';
import { addDays, byStart, weekdayOf } from '../../../shared/season/dates';
import type { Sheet, SheetRow } from '../../printing';
import type { TeamEvent } from '../domain/calendar';
import type { Team } from '../domain/team';
import { titleOf } from './practice-words';
import type { PracticeView, SeasonView } from './season-views';

const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];
const MONTH = new Intl.DateTimeFormat('en', { month: 'short', timeZone: 'UTC' });
const SPAN = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeZone: 'UTC' });

/** The page for the fridge door: a row for each week. It names no child. */
export function seasonSheet(
  team: Team,
  season: SeasonView,
  others: TeamEvent[],
  url: string,
): Sheet {
  const { startsOn, endsOn } = season;
  const held = season.practices.filter(({ isCancelled }) => !isCancelled);
  const weeks = season.weeks.filter(({ number }) => held.some(({ week }) => week === number));
  // A match on the weekend after the last practice is still part of the season.
  const lastDay = addDays(endsOn, 6);
  const events = others.filter(
    (it) => !it.isCancelled && it.date >= startsOn && it.date <= lastDay,
  );
  const weekOn = (date: string): number | undefined =>
    (held.findLast((it) => it.date <= date) ?? held[0])?.week;

  const rows = weeks.map((week, at): SheetRow => {
    const practices = held.filter((it) => it.week === week.number);
    const dates = practices.map((it) => ({ date: it.date, note: noteOn(it, week, season) }));
    const also = events.filter(({ date }) => weekOn(date) === week.number).sort(byStart);
    const aim = [week.aim, ...also.map((it) => `${listDates([it])}, ${it.time}: ${it.title}`)];
    return {
      cells: [String(week.number), listDates(dates), titleOf(week), aim.join('\n')],
      heading: week.block === weeks[at - 1]?.block ? undefined : week.block,
    };
  });
  return {
    title: team.name,
    subtitle: [
      SPAN.formatRange(new Date(startsOn), new Date(endsOn)),
      countOf(held.length, 'practice'),
      describeSquad({ age: team.age, players: team.players.length }),
      season.days.map(({ weekday, time }) => `${WEEKDAYS[weekday - 1]} ${time}`).join(', '),
    ].join(' · '),
    url,
    invitation: 'Coaches open this season at',
    columns: [
      { title: 'Wk', look: 'strong' },
      { title: 'Dates', look: 'plain', share: 0.22 },
      { title: 'Topic', look: 'strong', share: 0.26 },
      { title: 'Aim', look: 'plain' },
    ],
    rows,
    note: describeDaysOff(season, held),
  };
}

/** What sets a practice apart from its row: another time, or another topic. */
function noteOn(practice: PracticeView, week: Week, { days }: SeasonView): string {
  const { date, time } = practice;
  const isUsual = days.some((it) => it.weekday === weekdayOf(date) && it.time === time);
  const topic = titleOf(practice);
  return [!isUsual && time, topic !== titleOf(week) && topic].filter(Boolean).join(', ');
}

function describeDaysOff(season: SeasonView, held: PracticeView[]): string {
  const { startsOn, endsOn, days, skip, practices } = season;
  const skipped = skip.filter(
    (date) =>
      date >= startsOn && date <= endsOn && days.some((it) => it.weekday === weekdayOf(date)),
  );
  const cancelled = practices.flatMap(({ date, isCancelled }) => (isCancelled ? date : []));
  const off = [...new Set([...skipped, ...cancelled])]
    .filter((date) => !held.some((it) => it.date === date))
    .sort();
  return off.length > 0 ? `No practice on ${listDates(off.map((date) => ({ date })))}.` : '';
}

/** Such as "Mar 27, 29 (10:00), Apr 3". */
function listDates(dates: { date: string; note?: string }[]): string {
  return dates
    .map(({ date, note }, at) => {
      const isNewMonth = date.slice(0, 7) !== dates[at - 1]?.date.slice(0, 7);
      const month = isNewMonth ? `${MONTH.format(new Date(date))}\u00a0` : '';
      return `${month}${Number(date.slice(8))}${note ? ` (${note})` : ''}`;
    })
    .join(', ');
}
