import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, unwrap } from '@/api/client';
import { useDebounced } from '@/lib/use-debounced';
import { Loaded } from '../shared/loaded';
import { MailFrame } from '../shared/mail-frame';
import { Panel } from '../shared/panel';
import { wordsOf, type Words } from './letter-api';

const TYPING_PAUSE_MS = 400;

export function LetterPreview({ words, action }: { words: Words; action?: ReactNode }): ReactNode {
  const text = useDebounced(JSON.stringify(wordsOf(words)), TYPING_PAUSE_MS);
  const preview = useQuery({
    queryKey: ['admin', 'letters', 'preview', text],
    queryFn: () =>
      unwrap(api.POST('/api/admin/letters/preview', { body: JSON.parse(text) as Words })),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  return (
    <Panel title="Preview" description="As you would get it today." action={action}>
      <div className="flex h-[36rem] flex-col">
        <Loaded query={preview} what="the preview">
          {(mail) => <MailFrame subject={mail.subject} html={mail.html} />}
        </Loaded>
      </div>
    </Panel>
  );
}
