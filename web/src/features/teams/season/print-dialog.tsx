import { useMutation } from '@tanstack/react-query';
import { FileDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { api, unwrap } from '@/api/client';
import { FormDialog } from '@/components/form-dialog';
import { Notice } from '@/components/notice';
import { Button } from '@/components/ui/button';
import { chosenPaper } from '@/features/downloads/paper';
import { PaperChoice } from '@/features/downloads/paper-choice';
import { downloadFile } from '@/lib/download-file';

interface PrintDialogProps {
  teamId: string;
  seasonId: string;
  onClose: () => void;
}

export function PrintDialog({ teamId, seasonId, onClose }: PrintDialogProps): ReactNode {
  const download = useMutation({
    mutationFn: async () => {
      const params = { path: { id: teamId, seasonId }, query: { paper: chosenPaper() } };
      const { url, fileName, warnings } = await unwrap(
        api.POST('/api/teams/{id}/seasons/{seasonId}/pdf', { params }),
      );
      return { warnings, isSaved: await downloadFile(url, fileName) };
    },
    onSuccess: ({ warnings, isSaved }) => {
      if (warnings.length > 0) return;
      if (isSaved)
        toast.success('Download complete', { description: 'Your season is ready to print.' });
      onClose();
    },
  });
  return (
    <FormDialog
      title="Print the season"
      description="Its weeks, topics and dates on one page. It names no player."
      onClose={onClose}
    >
      <div className="-my-2">
        <PaperChoice />
      </div>
      {download.error && <Notice tone="error">{download.error.message}</Notice>}
      {download.data && <Notice tone="warning">{download.data.warnings.join(' ')}</Notice>}
      <Button size="lg" busy={download.isPending} onClick={() => download.mutate()}>
        <FileDown /> {download.isPending ? 'Downloading...' : 'Download PDF'}
      </Button>
    </FormDialog>
  );
}
