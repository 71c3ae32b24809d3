import { Plus, Trophy } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link, Navigate, useSearchParams } from 'react-router-dom';
import { matchesOfSeason } from '@shared/match/totals';
import { EmptyState } from '@/components/empty-state';
import { LoadError } from '@/components/load-error';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Banner } from '@/features/teams/banner';
import { CardsSkeleton } from '@/features/teams/with-team';
import { SeasonMinutes } from '../after/minutes';
import { Columns } from '../columns';
import type { TeamFixtures } from '../data/fixtures';
import { MatchDialog } from '../match-dialog';
import { matchesPath, VISITOR_PATH } from '../paths';
import { Section } from '../section';
import { MatchRows } from './match-rows';
import { isAhead, todayOf, useNearFixtures, useTeamFixtures } from './use-fixtures';

export function MatchesPage(): ReactNode {
  const [params] = useSearchParams();
  const { teams, query } = useNearFixtures();
  const shown = teams?.find(({ team }) => team.id === params.get('team')) ?? teams?.[0];
  if (teams && shown) return <TeamMatches key={shown.team.id} kept={shown} teams={teams} />;
  if (teams && !query.isFetching) return <Navigate to={VISITOR_PATH} replace />;
  return (
    <div className="page-width pt-8">
      {query.isError ? (
        <LoadError what="your matches" query={query} />
      ) : (
        <CardsSkeleton what="your matches" />
      )}
    </div>
  );
}

function TeamMatches({ kept, teams }: { kept: TeamFixtures; teams: TeamFixtures[] }): ReactNode {
  const fixtures = useTeamFixtures(kept.team.id) ?? kept;
  const { team, matches } = fixtures;
  const [isAdding, setAdding] = useState(false);
  const today = todayOf(fixtures);
  const coming = matches.filter((it) => isAhead(it, today));
  const earlier = matches.filter((it) => !isAhead(it, today)).reverse();
  const latest = matches.findLast(({ result }) => result.players.length > 0);

  return (
    <>
      <Banner title="Matches" text={team.name}>
        <div className="flex flex-col gap-3 md:flex-row md:items-end">
          {teams.length > 1 && (
            <nav aria-label="Teams" className="flex flex-wrap gap-1.5">
              {teams.map(({ team: { id, name } }) => (
                <Link
                  key={id}
                  replace
                  to={matchesPath(id)}
                  aria-current={id === team.id ? 'true' : undefined}
                  className="max-w-48 truncate rounded-xl border border-white/40 px-3 py-2.5 font-semibold aria-[current]:bg-white aria-[current]:text-pitch"
                >
                  {name}
                </Link>
              ))}
            </nav>
          )}
          <Button variant="bib" size="lg" onClick={() => setAdding(true)}>
            <Plus /> Add a match
          </Button>
        </div>
      </Banner>
      {matches.length === 0 ? (
        <div className="page-width relative -mt-8">
          <Card>
            <EmptyState
              icon={Trophy}
              title="No match yet"
              text="Add one, tap who came, and get a rotation that gives every child fair minutes."
            />
          </Card>
        </div>
      ) : (
        <Columns
          side={
            <Section title="Coming up" text={coming.length === 0 && 'No match is planned.'}>
              <MatchRows teamId={team.id} matches={coming} />
            </Section>
          }
        >
          {latest && (
            <SeasonMinutes roster={team.players} matches={matchesOfSeason(latest.date, fixtures)} />
          )}
          {earlier.length > 0 && (
            <Section title="Earlier">
              <MatchRows teamId={team.id} matches={earlier} />
            </Section>
          )}
        </Columns>
      )}
      {isAdding && (
        <MatchDialog fixtures={fixtures} match={null} onClose={() => setAdding(false)} />
      )}
    </>
  );
}
