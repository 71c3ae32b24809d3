import { SearchX, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { matchMinutes } from '@shared/match/format';
import { resultOf, type MatchDetails } from '@shared/match/match';
import { matchState } from '@shared/match/state';
import { summaryText } from '@shared/match/summary';
import { matchesOfSeason } from '@shared/match/totals';
import { hasBegun, whenIn } from '@shared/season/dates';
import { ButtonLink } from '@/components/button-link';
import { LoadError } from '@/components/load-error';
import { MessagePage } from '@/components/message-page';
import { Button } from '@/components/ui/button';
import { QueueStatus } from '@/features/offline/queue-status';
import { describeWhen } from '@/features/plans/format';
import { Banner } from '@/features/teams/banner';
import { SignInPrompt } from '@/features/teams/sign-in-prompt';
import { CardsSkeleton } from '@/features/teams/with-team';
import { MatchMinutes, SeasonMinutes } from './after/minutes';
import { NotRun } from './after/not-run';
import { WhatYouSaw } from './after/what-you-saw';
import { Columns } from './columns';
import { apiPathOf } from './data/fixtures';
import { useTeamMatch, type TeamMatch } from './data/use-team-match';
import { saveMatch } from './data/writes';
import { Plan } from './line-up/plan';
import { RunButton } from './line-up/run-button';
import { Squad } from './line-up/squad';
import { MatchMenu } from './match-menu';
import { MATCHES_PATH, matchesPath, matchPath } from './paths';
import { Section } from './section';
import { describeFormat, describeResult, shortTitle } from './words';

export function MatchPage({ teamId, matchId }: { teamId: string; matchId: string }): ReactNode {
  const lookup = useTeamMatch(teamId, matchId);
  if (lookup.status === 'found') return <Match key={matchId} found={lookup.found} />;
  if (lookup.status === 'signed-out') return <SignInPrompt />;
  if (lookup.status === 'missing')
    return (
      <MessagePage
        icon={SearchX}
        title="Match not found"
        text="It may have been deleted, or you are not one of the team’s coaches."
      >
        <ButtonLink to={MATCHES_PATH}>Your matches</ButtonLink>
      </MessagePage>
    );
  return (
    <div className="page-width pt-8">
      {lookup.status === 'failed' ? (
        <LoadError what="this match" query={lookup.query} />
      ) : (
        <CardsSkeleton what="the match" />
      )}
    </div>
  );
}

function Match({ found }: { found: TeamMatch }): ReactNode {
  const { fixtures, roster } = found;
  const { team } = fixtures;
  const moment = found.moment();
  const state = matchState(found, moment);
  const match = { ...found.match, result: resultOf(state) };
  const when = describeWhen(match) ?? '';
  const kickOffIfJustOver = new Date(moment.now - matchMinutes(match.format) * 60_000);
  const isPast = hasBegun(match, whenIn(team.timeZone, kickOffIfJustOver));
  // On its own day it may only be late, and then the line-up is what the coach came for.
  const isToday = match.date === whenIn(team.timeZone, new Date(moment.now)).date;
  const isOff = match.isCancelled && state.phase === 'before';
  // It fails only once the member is signed out, and then the page says so.
  const change = (changed: Partial<MatchDetails>): void =>
    void saveMatch(team.id, match, changed).catch(() => undefined);

  const plan = (
    <Plan
      match={found}
      state={state}
      heading={{ title: match.opponent ? `${team.name} ${shortTitle(match)}` : team.name, when }}
      onFormat={(format) => change({ format })}
    />
  );
  const minutes = <MatchMinutes roster={roster} match={match} summary={summaryText(team, match)} />;
  const whatYouSaw = <WhatYouSaw team={team} date={match.date} />;
  const fromPaper = isPast && (
    <>
      <NotRun found={found} state={state} />
      {whatYouSaw}
    </>
  );
  return (
    <>
      <Banner
        back={{ to: matchesPath(team.id), label: `${team.name}: all matches` }}
        title={shortTitle(match)}
        text={
          <>
            <span className="block font-semibold text-white">
              {[when, describeResult(match)].filter(Boolean).join(' · ')}
            </span>{' '}
            {describeFormat(match.format)}
          </>
        }
      >
        <div className="flex shrink-0 items-center gap-2">
          <MatchMenu found={found} onCancel={() => change({ isCancelled: true })} />
          {!isOff && (
            <RunButton match={found} state={state} to={matchPath(team.id, match.id, 'live')} />
          )}
          <QueueStatus
            path={apiPathOf(team.id, match.id)}
            // Its height is fixed, so that the names below never move under a finger.
            className="h-11 text-xs leading-tight text-pitch-muted sm:text-sm md:order-first md:mr-2"
          />
        </div>
      </Banner>
      {isOff ? (
        <div className="page-width relative -mt-8">
          <Section
            title="This match is cancelled"
            text="Its line-up is kept, in case it is played after all."
          >
            <Button className="sm:self-start" onClick={() => change({ isCancelled: false })}>
              <Undo2 /> Put it back
            </Button>
          </Section>
        </div>
      ) : state.phase === 'before' ? (
        <Columns
          side={
            <>
              {!isToday && fromPaper}
              <Squad match={found} state={state} />
            </>
          }
        >
          {plan}
          {isToday && fromPaper}
        </Columns>
      ) : (
        <Columns side={minutes}>
          {state.phase !== 'over' && !state.wasLeftRunning && plan}
          {whatYouSaw}
          <SeasonMinutes roster={roster} matches={matchesOfSeason(match.date, fixtures)} />
        </Columns>
      )}
    </>
  );
}
