import type { ReactNode } from 'react';
import { useUser } from '@/api/session';
import { MatchesPage } from '@/features/match/list/matches-page';
import { SignInPrompt } from '@/features/teams/sign-in-prompt';

export default function MatchesRoute(): ReactNode {
  return useUser() ? <MatchesPage /> : <SignInPrompt />;
}
