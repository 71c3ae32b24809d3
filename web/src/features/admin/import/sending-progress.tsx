import type { ReactNode } from 'react';
import { Progress } from '@/components/ui/progress';
import { useWakeLock } from '@/lib/use-wake-lock';
import { formatBytes } from '@/lib/format';
import { type Sending, useFileQueue } from './file-queue';

function Bar({ name, number, of, sentBytes, bytes, isWaiting }: Sending): ReactNode {
  // A device that sleeps stops sending.
  useWakeLock();
  return (
    <div className="flex flex-col gap-2">
      <div className="flex flex-wrap justify-between gap-x-4 text-sm">
        <p role="status" className="min-w-0 truncate font-semibold">
          {isWaiting
            ? `Can’t reach the site. Trying again with ${number} of ${of}...`
            : `Sending ${number} of ${of}: ${name}`}
        </p>
        <p className="text-muted-foreground tabular-nums">
          {formatBytes(sentBytes)} of {formatBytes(bytes)}
        </p>
      </div>
      <Progress aria-label="Files sent" value={Math.floor((100 * sentBytes) / bytes)} />
    </div>
  );
}

/** Nothing, unless files are being sent. */
export function SendingProgress(): ReactNode {
  const { sending } = useFileQueue();
  return sending && <Bar {...sending} />;
}
