import { ClipboardList, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { wallClock } from '@shared/format/wall-clock';
import { matchMinutes } from '@shared/match/format';
import { matchTitle } from '@shared/match/match';
import { addDays, wallTimeOf, whenIn } from '@shared/season/dates';
import { ButtonLink } from '@/components/button-link';
import { describeStart } from '@/features/team-day/practice-words';
import type { AgendaEntry } from '@/features/team-day/agenda-list';
import type { HomeMatches } from '@/features/team-day/team-home';
import type { KnownMatch, MatchTeam } from '../data/fixtures';
import { matchPath } from '../paths';
import { describeFormat, describeResult } from '../words';
import { useNearFixtures } from './use-fixtures';

interface Fixture {
  team: MatchTeam;
  match: KnownMatch;
  startsAt: number;
}

/** For the breaks and a late start. After that, a match that nobody ended gives way to what is next. */
const OVERRUN_MINUTES = 90;
/** There is time until then to say what the match showed. */
const HELD_FOR_DAYS = 2;

/** A match may be played hours after its time, and the way back to it must stay on top. */
function kickOffOf({ events = [], result }: KnownMatch): number {
  const start = events.findLast(({ type, period }) => type === 'start' && period === 1);
  return start && result.status === 'started' ? start.at : 0;
}

/** What the home page shows of matches, at the time that it gives. */
export function useHomeMatches(): (now: number) => HomeMatches {
  const teams = useNearFixtures().teams ?? [];
  const all = teams
    .flatMap(({ team, matches }) => {
      const { instantOf } = wallClock(team.timeZone);
      return matches.map((match) => ({
        team,
        match,
        startsAt: instantOf(wallTimeOf(match)).getTime(),
      }));
    })
    .sort((a, b) => a.startsAt - b.startsAt);

  return (now) => {
    const isOver = ({ match, startsAt }: Fixture): boolean =>
      match.result.status === 'finished' ||
      now >
        Math.max(startsAt, kickOffOf(match)) +
          (matchMinutes(match.format) + OVERRUN_MINUTES) * 60_000;
    const isRecent = ({ team, match }: Fixture): boolean =>
      addDays(match.date, HELD_FOR_DAYS) >= whenIn(team.timeZone, new Date(now)).date;
    const entry = ({ team, match, startsAt }: Fixture): AgendaEntry => ({
      id: match.id,
      startsAt,
      when: describeStart(match, team.timeZone, now),
      detail: [teams.length > 1 && team.name, matchTitle(match), describeResult(match)]
        .filter(Boolean)
        .join(' · '),
      to: matchPath(team.id, match.id),
    });
    const ahead = all.filter((it) => !isOver(it));
    const next =
      ahead.find(({ match }) => match.result.status === 'started') ??
      ahead.find(({ match }) => !match.isCancelled);
    return {
      next: next && {
        ...entry(next),
        isUnderWay: next.match.result.status === 'started',
        hero: <NextMatch {...next} when={entry(next).when} />,
      },
      later: ahead.filter((it) => it !== next).map(entry),
      held: all.filter((it) => isOver(it) && !it.match.isCancelled && isRecent(it)).map(entry),
    };
  };
}

function NextMatch({ team, match, when }: Fixture & { when: string }): ReactNode {
  const isUnderWay = match.result.status === 'started';
  return (
    <>
      <p className="text-lg font-semibold text-bib">
        {team.name} · {isUnderWay ? 'Under way' : 'Next match'}
      </p>
      <h1 className="text-[2rem] leading-tight sm:text-5xl">{when}</h1>
      <p className="mt-2 text-xl font-semibold wrap-anywhere sm:text-2xl">{matchTitle(match)}</p>
      <p className="mt-1 text-pitch-muted sm:text-xl">{describeFormat(match.format)}</p>
      <ButtonLink
        to={matchPath(team.id, match.id, isUnderWay ? 'live' : undefined)}
        variant="bib"
        className="mt-5 min-h-16 w-full text-xl sm:max-w-sm [&_svg]:size-6"
      >
        {isUnderWay ? <Play /> : <ClipboardList />}{' '}
        {isUnderWay ? 'Back to the match' : 'Open the line-up'}
      </ButtonLink>
    </>
  );
}
