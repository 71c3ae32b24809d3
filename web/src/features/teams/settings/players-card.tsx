import { useQuery } from '@tanstack/react-query';
import { Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { playerLabels } from '@shared/season/player-labels';
import { api, unwrap } from '@/api/client';
import { Notice } from '@/components/notice';
import { Button } from '@/components/ui/button';
import { countOf } from '@/lib/format';
import { isHeadCoach, teamQueries, teamQuery, type Team } from '../api';
import { formatSpan, todayFor } from '../format';
import { RosterForm } from './roster-form';
import { Section } from './section';

export function PlayersCard({ team }: { team: Team }): ReactNode {
  const [isEditing, setEditing] = useState(false);
  const seasons = useQuery(teamQueries.seasons(team.id)).data?.items;
  const season = seasons?.find(({ startsOn }) => startsOn <= todayFor(team)) ?? seasons?.at(-1);
  const path = { id: team.id, seasonId: season?.id ?? '' };
  const attendance = useQuery({
    ...teamQuery([team.id, 'attendance', path.seasonId], () =>
      unwrap(api.GET('/api/teams/{id}/seasons/{seasonId}/attendance', { params: { path } })),
    ),
    enabled: !!season,
  });
  const labels = playerLabels(team.players);
  const taken = attendance.data?.practices ?? 0;

  if (isEditing && isHeadCoach(team)) {
    return (
      <Section title="Players" text="First names or nicknames. Only the team’s coaches see them.">
        <RosterForm team={team} onDone={() => setEditing(false)} />
      </Section>
    );
  }
  return (
    <Section
      title="Players"
      text={
        season && taken > 0
          ? `Attendance at ${countOf(taken, 'practice')}, ${formatSpan(season.startsOn, season.endsOn)}.`
          : 'Attendance adds up here as you tap who came.'
      }
      action={
        isHeadCoach(team) && (
          <Button
            variant="outline"
            size="sm"
            aria-label="Edit players"
            onClick={() => setEditing(true)}
          >
            <Pencil /> Edit
          </Button>
        )
      }
    >
      {attendance.isError && !attendance.data && (
        <Notice tone="warning" className="flex items-center justify-between gap-3">
          Could not load the attendance.
          <Button
            variant="outline"
            size="sm"
            busy={attendance.isFetching}
            onClick={() => void attendance.refetch()}
          >
            Retry
          </Button>
        </Notice>
      )}
      <ul className={taken > 0 ? 'flex flex-col gap-2' : 'grid grid-cols-2 gap-2'}>
        {team.players.map(({ id, name, shirtNumber }) => {
          const present = attendance.data?.items.find((it) => it.playerId === id)?.present ?? 0;
          return (
            <li key={id} className="flex min-w-0 items-center gap-2.5">
              <span className="grid size-9 shrink-0 place-items-center rounded-full bg-accent text-sm font-bold text-accent-foreground tabular-nums">
                {shirtNumber ?? (
                  <span aria-hidden>{Array.from(name)[0]?.toUpperCase() ?? '·'}</span>
                )}
              </span>
              <span className="min-w-0 flex-1 font-medium wrap-anywhere">{labels.get(id)}</span>
              {taken > 0 && (
                <>
                  <span
                    aria-hidden
                    className="h-2 w-20 overflow-hidden rounded-full bg-muted sm:w-32"
                  >
                    <span
                      className="block h-full rounded-full bg-primary"
                      style={{ width: `${(100 * present) / taken}%` }}
                    />
                  </span>
                  <span className="w-16 text-right text-sm text-muted-foreground tabular-nums">
                    {present} of {taken}
                  </span>
                </>
              )}
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
