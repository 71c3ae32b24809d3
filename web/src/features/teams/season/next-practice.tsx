import { useQuery } from '@tanstack/react-query';
import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { addDays } from '@shared/season/dates';
import { ButtonLink } from '@/components/button-link';
import { Notice } from '@/components/notice';
import { DrillPicture } from '@/components/drill-picture';
import { cardClasses } from '@/components/ui/card';
import { planPath, planQueries } from '@/features/plans/api';
import { timeAfter } from '@/features/plans/format';
import { cn } from '@/lib/cn';
import { DEVICE_ZONE, formatZone } from '@/lib/time-zone';
import { isHeadCoach, type Practice, type Season, type Team } from '../api';
import { formatDay, topicOf } from '../format';
import { teamPath } from '../paths';
import { UpgradeButton } from '../team-limit';
import { PracticeMenu, type PracticeActions } from './practice-row';

interface NextPracticeProps {
  team: Team;
  season: Season;
  practice: Practice | undefined;
  today: string;
  actions: PracticeActions | null;
}

const classes = cn(cardClasses, 'flex flex-col gap-3 p-4 sm:gap-4 sm:p-6');

export function NextPractice({
  team,
  season,
  practice,
  today,
  actions,
}: NextPracticeProps): ReactNode {
  if (!practice) {
    return (
      <section className={classes}>
        <h2 className="text-2xl">This season has no practice left</h2>
        <p className="text-muted-foreground">Its weeks are below, to read and print.</p>
        {isHeadCoach(team) && (
          <ButtonLink to={teamPath(team.id, 'new-season')} size="lg" className="sm:self-start">
            Build the next season
          </ButtonLink>
        )}
      </section>
    );
  }
  const { date, time, minutes, planId, unmet, isLocked } = practice;
  const week = season.weeks[practice.week - 1];
  const day = date === today ? 'Today' : date === addDays(today, 1) ? 'Tomorrow' : formatDay(date);
  return (
    <section aria-label="Next practice" className={classes}>
      <div className="flex items-start gap-2">
        <div className="min-w-0 flex-1">
          <p className="text-xs font-bold tracking-wider text-primary uppercase">
            Next practice · Week {practice.week}
          </p>
          <h2 className="mt-1 text-2xl leading-tight sm:text-3xl">
            {day} at {timeAfter(time)}
          </h2>
        </div>
        {actions && (
          <div className="-mt-1.5 -mr-2">
            <PracticeMenu
              practice={practice}
              actions={actions}
              label="Move or cancel the next practice"
            />
          </div>
        )}
      </div>
      <p className="-mt-2 text-muted-foreground">
        <strong className="font-semibold text-foreground">
          {topicOf(practice)}, {minutes} min.
        </strong>{' '}
        {week && topicOf(week) === topicOf(practice) && week.aim}
        {team.timeZone !== DEVICE_ZONE && ` Times are in ${formatZone(team.timeZone)}.`}
      </p>
      {unmet && <Notice tone="warning">{unmet}</Notice>}
      {planId && (
        <>
          <Drills planId={planId} titles={practice.drills} />
          <div className="flex flex-wrap gap-2 max-sm:*:grow max-sm:*:px-4">
            <ButtonLink to={`/field/${planId}`} size="lg">
              <Play className="fill-current" /> Start practice
            </ButtonLink>
            <ButtonLink to={planPath(planId)} variant="outline" size="lg">
              Open plan
            </ButtonLink>
          </div>
        </>
      )}
      {isLocked && (
        <>
          <p>
            It gets its drills once {isHeadCoach(team) ? 'you have' : 'the head coach has'} Pro.
          </p>
          {isHeadCoach(team) && <UpgradeButton cause="season" className="sm:self-start" />}
        </>
      )}
    </section>
  );
}

/** The titles come with the season, and the pictures follow with the plan. */
function Drills({ planId, titles }: { planId: string; titles: string[] }): ReactNode {
  const blocks = useQuery(planQueries.one(planId)).data?.blocks;
  return (
    <ol
      aria-label="Drills"
      className={cn(
        'grid gap-x-2 gap-y-2.5 sm:grid-cols-[repeat(auto-fit,minmax(6.5rem,1fr))]',
        titles.length === 4 ? 'grid-cols-2' : 'grid-cols-3',
      )}
    >
      {titles.map((title, at) => {
        const drill = blocks?.find((it) => it.title === title)?.drill;
        return (
          <li key={at} className="min-w-0">
            {drill ? (
              <DrillPicture drill={drill} sizes="160px" className="rounded-lg" />
            ) : (
              <div className="aspect-video rounded-lg bg-muted" />
            )}
            <p className="mt-1 line-clamp-2 text-xs leading-tight font-medium sm:text-sm">
              {title}
            </p>
          </li>
        );
      })}
    </ol>
  );
}
