import type { ReactNode } from 'react';
import { MatchUpkeep } from '@/features/match/upkeep';
import PracticeUpkeep from '@/features/team-day/upkeep';

export default function TeamUpkeep(): ReactNode {
  return (
    <>
      <PracticeUpkeep />
      <MatchUpkeep />
    </>
  );
}
