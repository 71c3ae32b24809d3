import type { ReactNode } from 'react';
import { SeasonPage } from '@/features/teams/season/season-page';
import { WithTeam } from '@/features/teams/with-team';

export default function TeamRoute(): ReactNode {
  return <WithTeam page={SeasonPage} />;
}
