import { Link2Off } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/button-link';
import { MessagePage } from '@/components/message-page';

export function NoLongerShared(): ReactNode {
  return (
    <MessagePage
      icon={Link2Off}
      title="This plan is no longer shared"
      text="The coach has stopped sharing it, or part of the link is missing. Ask them for a new link."
    >
      <ButtonLink to="/plan">Plan a practice of your own</ButtonLink>
    </MessagePage>
  );
}
