import { useIsMutating } from '@tanstack/react-query';
import { Download, LockKeyhole } from 'lucide-react';
import { use, type ReactNode } from 'react';
import type { Drill } from '@/api/drills';
import { Button, type ButtonProps } from '@/components/ui/button';
import { useRepeatDownloads } from './allowance';
import { downloadsOf, StartDownload } from './download-provider';

interface DownloadButtonProps extends ButtonProps {
  drill: Drill;
  /** For a card: on a phone, the icon stands for the word "Download". */
  compact?: boolean;
}

export function DownloadButton({ drill, compact, ...props }: DownloadButtonProps): ReactNode {
  const start = use(StartDownload);
  if (!start) throw new Error('A DownloadButton needs a DownloadProvider above it.');
  const busy = useIsMutating(downloadsOf(drill)) > 0;
  const isRepeat = useRepeatDownloads().some(({ id }) => id === drill.id);
  if (!drill.hasPdf) {
    return (
      <Button {...props} variant="outline" disabled>
        No PDF yet
      </Button>
    );
  }
  const Icon = drill.locked ? LockKeyhole : Download;
  return (
    <Button busy={busy} onClick={() => start(drill)} {...props}>
      <Icon className={compact && busy ? 'max-sm:hidden' : undefined} />
      {busy ? (
        'Downloading...'
      ) : (
        <span>
          <span className={compact ? 'max-sm:sr-only' : undefined}>Download</span> PDF
          {isRepeat && (
            <>
              {' '}
              <span className={compact ? 'max-[24rem]:sr-only' : undefined}>again</span>
            </>
          )}
        </span>
      )}
    </Button>
  );
}
