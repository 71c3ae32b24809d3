import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { api, unwrap } from '@/api/client';
import { useUser } from '@/api/session';
import { Button } from '@/components/ui/button';
import { clearError } from '../report-failure';
import { mailStatsQuery } from '../shared/mail-queries';
import { wordsOf, type Words } from './letter-api';

export function TestButton({
  words,
  onError,
}: {
  words: Words;
  onError: (error: Error) => void;
}): ReactNode {
  const email = useUser()?.email;
  const isLocal = useQuery(mailStatsQuery).data?.transport === 'mailbox';
  const test = useMutation({
    mutationFn: () => unwrap(api.POST('/api/admin/letters/test', { body: wordsOf(words) })),
    onSuccess: () => {
      clearError();
      toast.success(
        isLocal ? `The test for ${email} is in the local mailbox` : `Test sent to ${email}`,
      );
    },
    onError,
  });
  return (
    <Button variant="outline" size="sm" busy={test.isPending} onClick={() => test.mutate()}>
      {test.isPending ? 'Sending...' : 'Send Me a Test'}
    </Button>
  );
}
