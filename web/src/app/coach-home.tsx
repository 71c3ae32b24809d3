import type { ReactNode } from 'react';
import { useHomeMatches } from '@/features/match/list/home-matches';
import { TeamHome } from '@/features/team-day/team-home';

export default function CoachHome(): ReactNode {
  return <TeamHome matchesAt={useHomeMatches()} />;
}
