import type { ReactNode } from 'react';
import { NewSeasonPage } from '@/features/teams/start/new-season-page';
import { WithTeam } from '@/features/teams/with-team';

export default function NewSeasonRoute(): ReactNode {
  return <WithTeam page={NewSeasonPage} />;
}
