import { useQuery } from '@tanstack/react-query';
import { CalendarDays, Printer, UsersRound } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { Schemas } from '@/api/client';
import { ButtonLink } from '@/components/button-link';
import { EmptyState } from '@/components/empty-state';
import { LoadError } from '@/components/load-error';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { isHeadCoach, teamQueries, type Team } from '../api';
import { Banner } from '../banner';
import { describeTeam, todayFor } from '../format';
import { ALL_TEAMS_PATH, teamPath } from '../paths';
import { CardsSkeleton } from '../with-team';
import { CalendarDialog } from './calendar-dialog';
import { PrintDialog } from './print-dialog';
import { SeasonView, type SeasonMatches } from './season-view';

type Summary = Schemas['SeasonSummary'];

const ON_TURF = {
  variant: 'ghost',
  className:
    'border border-white/40 text-white hover:bg-white/10 max-md:flex-1 max-md:px-2 max-[22rem]:[&_svg]:hidden',
} as const;

/** The season with the next practice, or else the latest. */
function currentAmong(seasons: Summary[], today: string): Summary | undefined {
  return seasons.findLast(({ nextOn, endsOn }) => nextOn ?? endsOn === today) ?? seasons[0];
}

export function SeasonPage({ team, matches }: { team: Team; matches: SeasonMatches }): ReactNode {
  const [params] = useSearchParams();
  const [dialog, setDialog] = useState<'calendar' | 'print' | null>(null);
  const close = (): void => setDialog(null);
  const list = useQuery(teamQueries.seasons(team.id));
  const seasons = list.data?.items ?? [];
  const shown =
    seasons.find(({ id }) => id === params.get('season')) ?? currentAmong(seasons, todayFor(team));
  const query = useQuery({ ...teamQueries.season(team.id, shown?.id ?? ''), enabled: !!shown });
  const season = query.data;
  const failed = [list, query].find((it) => it.isError && !it.data);
  return (
    <>
      <Banner
        back={{ to: ALL_TEAMS_PATH, label: 'All teams' }}
        title={team.name}
        text={
          isHeadCoach(team) ? describeTeam(team) : `${describeTeam(team)} · You are an assistant`
        }
      >
        <div className="flex shrink-0 gap-2">
          <ButtonLink to={teamPath(team.id, 'settings')} {...ON_TURF}>
            <UsersRound /> Team
          </ButtonLink>
          <Button {...ON_TURF} onClick={() => setDialog('calendar')}>
            <CalendarDays /> Calendar
          </Button>
          {shown && (
            <Button {...ON_TURF} onClick={() => setDialog('print')}>
              <Printer /> Print
            </Button>
          )}
        </div>
      </Banner>
      <div className="page-width relative -mt-8">
        {season ? (
          <SeasonView
            key={season.id}
            team={team}
            season={season}
            seasons={seasons}
            matches={matches}
          />
        ) : failed ? (
          <Card>
            <LoadError what="the season" query={failed} />
          </Card>
        ) : list.data && !shown ? (
          <div className="flex flex-col gap-3">
            <Card>
              <NoSeason team={team} />
            </Card>
            {matches.card}
          </div>
        ) : (
          <Card>
            <CardsSkeleton what="the season" />
          </Card>
        )}
      </div>
      {dialog === 'calendar' && <CalendarDialog team={team} onClose={close} />}
      {dialog === 'print' && shown && (
        <PrintDialog teamId={team.id} seasonId={shown.id} onClose={close} />
      )}
    </>
  );
}

function NoSeason({ team }: { team: Team }): ReactNode {
  if (!isHeadCoach(team))
    return (
      <EmptyState
        icon={CalendarDays}
        title="No season yet"
        text="It shows here once the head coach has built it."
      />
    );
  return (
    <EmptyState
      icon={CalendarDays}
      title="No season yet"
      text="Choose the days and the dates, and the practices are planned for you."
    >
      <ButtonLink to={teamPath(team.id, 'new-season')} size="lg">
        Build a season
      </ButtonLink>
    </EmptyState>
  );
}
