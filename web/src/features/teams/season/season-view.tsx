import { ChevronDown } from 'lucide-react';
import { Fragment, useState, type ReactNode } from 'react';
import { squadOf } from '@shared/season/squad';
import type { Schemas } from '@/api/client';
import { UnusedOwnDrills } from '@/features/plans/unused-own-drills';
import { countOf } from '@/lib/format';
import { isHeadCoach, type Practice, type Season, type Team, type Week } from '../api';
import { byTheme, todayFor } from '../format';
import { LockedWeeks } from './locked-weeks';
import { NextPractice } from './next-practice';
import { PracticeDialog } from './practice-dialog';
import { SeasonCard } from './season-card';
import { TopicDialog } from './topic-dialog';
import { useCancelling } from './use-cancelling';
import { WeekCard, type WeekActions } from './week-card';
import { nextPracticeOf, partWeeks, type MatchRow, type ScheduledWeek } from './weeks';

type OpenDialog = { moving: Practice | null } | { week: Week };

/** Matches are a later feature's, which draws them. */
export interface SeasonMatches {
  rows: MatchRow[];
  card: ReactNode;
}

interface SeasonViewProps {
  matches: SeasonMatches;
  team: Team;
  season: Season;
  seasons: Schemas['SeasonSummary'][];
}

export function SeasonView({ team, season, seasons, matches }: SeasonViewProps): ReactNode {
  const [dialog, setDialog] = useState<OpenDialog | null>(null);
  const close = (): void => setDialog(null);
  const setCancelled = useCancelling(team.id);
  const actions: WeekActions | null = isHeadCoach(team)
    ? {
        setCancelled,
        move: (moving) => setDialog({ moving }),
        add: () => setDialog({ moving: null }),
        changeTopic: (week) => setDialog({ week }),
      }
    : null;

  const today = todayFor(team);
  const next = nextPracticeOf(season, today);
  const { earlier, coming } = partWeeks(season, next, matches.rows, today);
  const locked = season.practices.filter((it) => it.isLocked && !it.isPast);

  const list = (weeks: ScheduledWeek[]): ReactNode =>
    byTheme(weeks).map((theme) => (
      <section key={theme.weeks[0]?.number} className="flex flex-col gap-3">
        <h2 className="text-2xl leading-tight">{theme.title}</h2>
        {theme.weeks.map((week) => (
          <Fragment key={week.number}>
            {week.number === locked[0]?.week && <LockedWeeks team={team} count={locked.length} />}
            <WeekCard week={week} nextId={next?.id} actions={actions} />
          </Fragment>
        ))}
      </section>
    ));

  return (
    <div className="grid grid-cols-1 items-start gap-3 lg:grid-cols-[minmax(0,1fr)_22rem] lg:gap-x-8">
      <NextPractice team={team} season={season} practice={next} today={today} actions={actions} />
      <div className="flex flex-col gap-3 lg:sticky lg:top-4 lg:row-span-2">
        <SeasonCard
          team={team}
          season={season}
          seasons={seasons}
          next={next}
          onAdd={actions?.add}
        />
        {matches.card}
        {isHeadCoach(team) && (
          <UnusedOwnDrills
            squad={squadOf(team)}
            isUsed={({ title }) => season.practices.some(({ drills }) => drills.includes(title))}
            ifFitting="It fits your team. To use it, open a practice’s plan and tap Swap or Add a drill."
          />
        )}
      </div>
      <div className="mt-3 flex flex-col gap-7 lg:mt-5">
        {earlier.length > 0 && (
          <details className="group -my-3">
            <summary className="flex min-h-11 list-none items-center gap-2 rounded-xl font-semibold text-primary [&::-webkit-details-marker]:hidden">
              <ChevronDown className="size-4 group-open:rotate-180" />
              {countOf(earlier.length, 'earlier week')}
            </summary>
            <div className="flex flex-col gap-7 py-3">{list(earlier)}</div>
          </details>
        )}
        {list(coming)}
      </div>
      {dialog &&
        ('week' in dialog ? (
          <TopicDialog team={team} season={season} week={dialog.week} onClose={close} />
        ) : (
          <PracticeDialog team={team} season={season} moving={dialog.moving} onClose={close} />
        ))}
    </div>
  );
}
