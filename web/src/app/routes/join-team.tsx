import type { ReactNode } from 'react';
import { JoinPage } from '@/features/teams/join-page';

export default function JoinTeamRoute(): ReactNode {
  return <JoinPage />;
}
