import { ClipboardList } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { ButtonLink } from '@/components/button-link';
import { MessagePage } from '@/components/message-page';
import { authPath } from '@/lib/auth-path';

export function SignInPrompt(): ReactNode {
  const { pathname } = useLocation();
  return (
    <MessagePage
      icon={ClipboardList}
      title="Sign in to see your plans"
      text="Or plan a practice first. That needs no account."
    >
      <ButtonLink to={authPath(pathname)}>Sign In</ButtonLink>
      <ButtonLink to="/plan" variant="outline">
        Plan a practice
      </ButtonLink>
    </MessagePage>
  );
}
