import { useMutation } from '@tanstack/react-query';
import { CalendarPlus, FileDown, Play, Share2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { toast } from 'sonner';
import { FormDialog } from '@/components/form-dialog';
import { Button } from '@/components/ui/button';
import { KeepOfflineButton } from '@/features/offline/keep-offline-button';
import { chosenUnits } from '@/features/units/use-units';
import { downloadFile } from '@/lib/download-file';
import { withTimeLimit } from '@/lib/time-limit';
import type { Plan } from '../api';
import type { Draft, Edit } from '../editor/draft';
import { WhenFields } from '../editor/when-fields';
import { PdfDialog } from './pdf-dialog';
import { ShareDialog } from './share-dialog';

const SAVE_BEFORE_START_MS = 3000;

interface PlanActionsProps {
  draft: Draft;
  saved: Plan;
  edit: Edit;
  flush: () => Promise<boolean>;
}

export function PlanActions({ draft, saved, edit, flush }: PlanActionsProps): ReactNode {
  const navigate = useNavigate();
  const [dialog, setDialog] = useState<'pdf' | 'date' | 'share' | null>(null);
  const close = (): void => setDialog(null);
  const isEmpty = draft.blocks.length === 0;

  async function saveFirst(): Promise<void> {
    if (!(await flush())) throw new Error('Your latest changes are not saved yet.');
  }

  const start = useMutation({
    mutationFn: async () => {
      // Don't wait long for the save. It goes on in the background, and the start screen warns
      // until it is done.
      const isSaved = await withTimeLimit(SAVE_BEFORE_START_MS, flush()).catch(() => false);
      if (!isSaved && saved.blocks.length === 0)
        throw new Error('None of its blocks is saved yet. Check your connection and try again.');
      await navigate(`/field/${saved.id}`);
    },
    onError: ({ message }) => toast.error('Could not start the practice', { description: message }),
  });
  const calendar = useMutation({
    mutationFn: async () => {
      await saveFirst();
      const name = `${draft.title.trim() || saved.title}.ics`;
      await downloadFile(`/api/plans/${saved.id}/calendar.ics?units=${chosenUnits()}`, name);
    },
    onSuccess: close,
    onError: ({ message }) =>
      toast.error('Could not make the calendar file', { description: message }),
  });

  const small = { variant: 'outline', size: 'sm', className: 'gap-1.5 px-1' } as const;
  return (
    <div className="flex flex-col gap-2">
      <Button size="lg" disabled={isEmpty} busy={start.isPending} onClick={() => start.mutate()}>
        <Play className="fill-current" /> Start practice
      </Button>
      {!isEmpty && <KeepOfflineButton plan={saved} />}
      <div className="grid grid-cols-3 gap-2">
        <Button {...small} disabled={isEmpty} onClick={() => setDialog('pdf')}>
          <FileDown /> PDF
        </Button>
        <Button
          {...small}
          busy={calendar.isPending}
          onClick={() => (draft.date ? calendar.mutate() : setDialog('date'))}
        >
          <CalendarPlus /> Calendar
        </Button>
        <Button {...small} onClick={() => setDialog('share')}>
          <Share2 /> {saved.shareUrl ? 'Shared' : 'Share'}
        </Button>
      </div>
      {dialog === 'pdf' && (
        <PdfDialog id={saved.id} draft={draft} saveFirst={saveFirst} onClose={close} />
      )}
      {dialog === 'share' && <ShareDialog plan={saved} saveFirst={saveFirst} onClose={close} />}
      {dialog === 'date' && (
        <FormDialog
          title="When is this practice?"
          description="A calendar needs a date. Without a time, it shows for the whole day."
          onClose={close}
        >
          <WhenFields draft={draft} edit={edit} />
          <Button
            disabled={!draft.date}
            busy={calendar.isPending}
            onClick={() => calendar.mutate()}
          >
            <CalendarPlus /> Get the calendar file
          </Button>
        </FormDialog>
      )}
    </div>
  );
}
