import { UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { ButtonLink } from '@/components/button-link';
import { MessagePage } from '@/components/message-page';
import { authPath } from '@/lib/auth-path';
import { NEW_TEAM_PATH } from './paths';

export function SignInPrompt(): ReactNode {
  const { pathname } = useLocation();
  return (
    <MessagePage
      icon={UsersRound}
      title="Sign in to see your team"
      text="Only a team’s coaches can open it."
    >
      <ButtonLink to={authPath(pathname)}>Sign In</ButtonLink>
      <ButtonLink to={NEW_TEAM_PATH} variant="outline">
        Start a team
      </ButtonLink>
    </MessagePage>
  );
}
