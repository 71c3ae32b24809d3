import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Notice } from '@/components/notice';
import { paceQuery, PROGRESS_REFETCH_MS } from './letter-api';

/** For as long as a letter is being sent. */
export function PauseNotice(): ReactNode {
  const reason = useQuery({ ...paceQuery, refetchInterval: PROGRESS_REFETCH_MS }).data?.pauseReason;
  if (!reason) return null;
  return (
    <Notice tone="warning" title="Paused: mail is not going out" className="wrap-anywhere">
      <p>The site tries again at least every five minutes, and nobody is left out.</p>
      <p className="mt-1">{reason}</p>
    </Notice>
  );
}
