import { useEffect, useState, type ReactNode } from 'react';
import type { KeptTeam } from '@shared/field/kept-teams';
import { hasLapsed, MINUTE } from '@shared/field/run';
import { presentIn } from '@shared/season/attendance';
import { ButtonLink } from '@/components/button-link';
import { LoadError } from '@/components/load-error';
import { Skeleton } from '@/components/ui/skeleton';
import { isOffline } from '@/features/offline/connection';
import { QueueStatus } from '@/features/offline/queue-status';
import { useQueuedWrites } from '@/features/offline/queued-writes';
import { storedRuns } from '@/features/offline/stored-runs';
import { isUnsent } from '@/features/offline/write-queue';
import { agendaOf } from './agenda';
import { AgendaList, type AgendaEntry } from './agenda-list';
import { NextPractice } from './next-practice';
import { describeStart, topicOf } from './practice-words';
import { practicesIn, type TeamPractice } from './records';
import { useUpcoming } from './upcoming';

const MOST_LATER = 5;

/** Matches are a later feature's, which words them. */
export interface HomeMatches {
  next: (AgendaEntry & { isUnderWay: boolean; hero: ReactNode }) | undefined;
  later: AgendaEntry[];
  held: AgendaEntry[];
}

const byStart = (a: AgendaEntry, b: AgendaEntry): number => a.startsAt - b.startsAt;

/** A phone's home-screen app may stay open for days. */
function useNow(): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const tick = (): void => setNow(Date.now());
    const timer = setInterval(tick, MINUTE);
    document.addEventListener('visibilitychange', tick);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', tick);
    };
  }, []);
  return now;
}

/** The top of the home page for a coach with a team. It needs no network once it has had one. */
export function TeamHome({ matchesAt }: { matchesAt: (now: number) => HomeMatches }): ReactNode {
  const upcoming = useUpcoming();
  const { writes } = useQueuedWrites();
  const now = useNow();
  if (!upcoming.data) {
    return (
      <div className="page-width pt-6">
        {upcoming.isError ? (
          <LoadError what="your next practice" query={upcoming} />
        ) : (
          <Skeleton className="h-96" />
        )}
      </div>
    );
  }

  const { teams } = upcoming.data;
  const runs = storedRuns().filter((run) => !hasLapsed(run, now));
  const { next, isUnderWay, later, over } = agendaOf(practicesIn(upcoming.data, writes), runs, now);
  const entry = (it: TeamPractice, to: string | null, note: string | null): AgendaEntry => ({
    id: it.practice.id,
    startsAt: Date.parse(it.practice.startsAt),
    when: describeStart(it.practice, it.team.timeZone, now),
    detail: [teams.length > 1 && it.team.name, topicOf(it.practice), note]
      .filter(Boolean)
      .join(' · '),
    to,
  });
  const matches = matchesAt(now);
  const nextStart = next ? Date.parse(next.practice.startsAt) : Infinity;
  const isMatchFirst = !isUnderWay && (matches.next?.startsAt ?? Infinity) < nextStart;
  const match = matches.next?.isUnderWay === true || isMatchFirst ? matches.next : undefined;
  const practices = (match && next ? [next, ...later] : later).map((it) => {
    const { isCancelled, isLocked, planId } = it.practice;
    if (isCancelled) return { ...entry(it, null, null), detail: `${it.team.name} · Cancelled` };
    const season = isOffline() ? null : `/teams/${it.team.id}`;
    return entry(it, planId ? `/plans/${planId}` : season, isLocked ? 'Needs Pro' : null);
  });
  const coming = [practices, matches.later, match ? [] : (matches.next ?? [])]
    .flat()
    .sort(byStart)
    .slice(0, MOST_LATER);
  const held = over.flatMap((it) => {
    const { planId } = it.practice;
    return planId ? entry(it, `/field/${planId}?review`, describeRecords(it)) : [];
  });

  return (
    <>
      <section className="turf">
        <div className="page-width py-6 sm:py-12">
          {match ? (
            match.hero
          ) : next ? (
            <NextPractice {...next} isUnderWay={isUnderWay} now={now} />
          ) : (
            <NothingAhead teams={teams} />
          )}
        </div>
      </section>
      <div className="page-width">
        {writes.some(isUnsent) && <QueueStatus path="/api/teams/" className="mt-4" />}
        <div className="mt-6 flex flex-col gap-6 empty:hidden sm:mt-10 md:flex-row">
          <AgendaList
            title="Just held"
            entries={[...held, ...matches.held].sort(byStart).reverse()}
          />
          <AgendaList title="Coming up" entries={coming} />
        </div>
      </div>
    </>
  );
}

function describeRecords({ team, practice: { marks, ratings } }: TeamPractice): string {
  const came = presentIn(marks).length;
  if (came === 0) return 'Say who came';
  const turnout = `${came} of ${team.players.length} came`;
  return ratings.some(({ rating }) => rating) ? turnout : `${turnout} · Rate the drills`;
}

function NothingAhead({ teams }: { teams: KeptTeam[] }): ReactNode {
  const [only] = teams.length === 1 ? teams : [];
  const plansIt = only?.role === 'head-coach';
  return (
    <>
      {only && <p className="text-lg font-semibold text-bib">{only.name}</p>}
      <h1 className="text-[2rem] leading-tight sm:text-5xl">
        {isOffline() ? 'No practice is kept here' : 'No practice is planned'}
      </h1>
      {!isOffline() && (
        <ButtonLink
          to={only ? `/teams/${only.id}` : '/teams'}
          variant="bib"
          size="lg"
          className="mt-5 max-sm:w-full"
        >
          {only ? (plansIt ? 'Plan a season' : 'Open the team') : 'Open your teams'}
        </ButtonLink>
      )}
    </>
  );
}
