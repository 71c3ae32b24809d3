import type { ReactNode } from 'react';
import { useUser } from '@/api/session';
import { SignInPrompt } from '@/features/teams/sign-in-prompt';
import { TeamList } from '@/features/teams/team-list';

export default function TeamsRoute(): ReactNode {
  return useUser() ? <TeamList /> : <SignInPrompt />;
}
