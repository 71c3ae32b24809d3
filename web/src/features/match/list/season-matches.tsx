import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { seasonOn } from '@shared/match/totals';
import { Button } from '@/components/ui/button';
import type { Team } from '@/features/teams/api';
import { SeasonPage } from '@/features/teams/season/season-page';
import { countOf } from '@/lib/format';
import type { TeamFixtures } from '../data/fixtures';
import { MatchDialog } from '../match-dialog';
import { matchesPath } from '../paths';
import { Section } from '../section';
import { MatchRow, MatchRows } from './match-rows';
import { isAhead, todayOf, useTeamFixtures } from './use-fixtures';

export function SeasonWithMatches({ team }: { team: Team }): ReactNode {
  const fixtures = useTeamFixtures(team.id);
  const rows = fixtures?.matches.map((match) => ({
    seasonId: seasonOn(match.date, fixtures.seasons)?.id,
    date: match.date,
    time: match.time,
    row: <MatchRow key={match.id} teamId={team.id} match={match} />,
  }));
  return (
    <SeasonPage
      team={team}
      matches={{ rows: rows ?? [], card: fixtures && <MatchesCard fixtures={fixtures} /> }}
    />
  );
}

function MatchesCard({ fixtures }: { fixtures: TeamFixtures }): ReactNode {
  const { team, matches } = fixtures;
  const [isAdding, setAdding] = useState(false);
  const next = matches.find((it) => !it.isCancelled && isAhead(it, todayOf(fixtures)));
  return (
    <Section
      title="Matches"
      text={
        matches.length === 0 ? (
          'Fair minutes for every child.'
        ) : (
          <Link to={matchesPath(team.id)} className="link -my-3 inline-block py-3">
            See {matches.length > 1 && 'all'} {countOf(matches.length, 'match', 'matches')}
          </Link>
        )
      }
      action={
        <Button variant="outline" size="sm" onClick={() => setAdding(true)}>
          <Plus /> Add a match
        </Button>
      }
    >
      <MatchRows teamId={team.id} matches={next ? [next] : []} />
      {isAdding && (
        <MatchDialog
          staysOnPage
          fixtures={fixtures}
          match={null}
          onClose={() => setAdding(false)}
        />
      )}
    </Section>
  );
}
