import type { ReactNode } from 'react';
import { StartPage } from '@/features/teams/start/start-page';

export default function NewTeamRoute(): ReactNode {
  return <StartPage />;
}
