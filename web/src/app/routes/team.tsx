import type { ReactNode } from 'react';
import { SeasonWithMatches } from '@/features/match/list/season-matches';
import { WithTeam } from '@/features/teams/with-team';

export default function TeamRoute(): ReactNode {
  return <WithTeam page={SeasonWithMatches} />;
}
