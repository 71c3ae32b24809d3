import type { ReactNode } from 'react';
import { Unlink } from 'lucide-react';
import { ButtonLink } from '@/components/button-link';
import { MessagePage } from '@/components/message-page';

export function IncompleteLink(): ReactNode {
  return (
    <MessagePage
      icon={Unlink}
      title="This link is incomplete"
      text="Open it again, or copy the whole address into your browser."
    >
      <ButtonLink to="/" variant="outline">
        Return to Home
      </ButtonLink>
    </MessagePage>
  );
}
