import { CloudCheck, CloudUpload, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { cn } from '@/lib/cn';
import { useCurrentMemberId } from './current-member';
import { isOnlyInMemory } from './outbox';
import { useQueuedWrites } from './queued-writes';
import { isUnsent } from './write-queue';

interface QueueStatusProps {
  /** The start of the paths of the writes to report on. */
  path: string;
  /** Shows nothing unless a write was refused or may be lost. */
  isTroubleOnly?: boolean;
  className?: string;
}

/** Says how far this device's writes have got. It keeps its height, so that no tap misses. */
export function QueueStatus({ path, isTroubleOnly, className }: QueueStatusProps): ReactNode {
  const memberId = useCurrentMemberId();
  const writes = useQueuedWrites().writes.filter((write) => write.path.startsWith(path));
  const last = writes.at(-1);

  let [Icon, text] = [CloudCheck, 'Saved.'];
  if (last?.refusal !== undefined) [Icon, text] = [TriangleAlert, `Not saved. ${last.refusal}`];
  else if (writes.some(isUnsent)) {
    [Icon, text] =
      memberId && isOnlyInMemory(memberId)
        ? [TriangleAlert, 'Not sent yet. Keep this page open.']
        : [CloudUpload, 'Kept on this device until it is sent.'];
  }
  if (isTroubleOnly && Icon !== TriangleAlert) return null;
  return (
    <p role="status" className={cn('flex min-h-6 items-center gap-2', className)}>
      {last && (
        <>
          <Icon className="size-5 shrink-0" /> {text}
        </>
      )}
    </p>
  );
}
