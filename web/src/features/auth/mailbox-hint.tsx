import type { ReactNode } from 'react';
import { useSite } from '@/api/site';
import { Notice } from '@/components/notice';

/** In local mode no mail leaves the computer, which would otherwise look like a fault. */
export function MailboxHint(): ReactNode {
  const url = useSite().localMode?.mailboxUrl;
  if (!url) return null;
  return (
    <Notice>
      In local mode, mail goes to the{' '}
      <a href={url} target="_blank" rel="noreferrer" className="font-semibold underline">
        local mailbox
      </a>
      .
    </Notice>
  );
}
