import { useIsMutating } from '@tanstack/react-query';
import { Download, LockKeyhole } from 'lucide-react';
import { use, type ReactNode } from 'react';
import type { Drill } from '@/api/drills';
import { Button, type ButtonProps } from '@/components/ui/button';
import { DOWNLOAD_KEY, StartDownload } from './download-provider';

export function DownloadButton({ drill, ...props }: ButtonProps & { drill: Drill }): ReactNode {
  const start = use(StartDownload);
  if (!start) throw new Error('A DownloadButton needs a DownloadProvider above it.');
  const busy =
    useIsMutating({
      mutationKey: DOWNLOAD_KEY,
      predicate: ({ state }) => (state.variables as Drill).id === drill.id,
    }) > 0;
  return (
    <Button busy={busy} onClick={() => start(drill)} {...props}>
      {drill.locked ? <LockKeyhole /> : <Download />}
      {busy ? 'Downloading...' : 'Download PDF'}
    </Button>
  );
}
