import { useMutation } from '@tanstack/react-query';
import { Crown, FileDown } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { toast } from 'sonner';
import { describeUnprintable, unprintableIn } from '@shared/printing/printable';
import { api, unwrap } from '@/api/client';
import { allowanceQuery, useHasProAccess } from '@/api/membership';
import { queryClient } from '@/api/query-client';
import { ButtonLink } from '@/components/button-link';
import { FormDialog } from '@/components/form-dialog';
import { Notice } from '@/components/notice';
import { Button } from '@/components/ui/button';
import { DownloadsLeft } from '@/features/downloads/downloads-left';
import { chosenPaper } from '@/features/downloads/paper';
import { PaperChoice } from '@/features/downloads/paper-choice';
import { chosenUnits } from '@/features/units/use-units';
import { textOnCard } from '@/features/downloads/text-on-card';
import { checkoutPath } from '@/lib/checkout-path';
import { downloadFile } from '@/lib/download-file';
import type { Draft } from '../editor/draft';

interface PdfDialogProps {
  id: string;
  draft: Draft;
  saveFirst: () => Promise<void>;
  onClose: () => void;
}

const CONTENTS = 'An overview, then the card of each drill that has one.';
const COST = 'Each card counts as a download, unless it counted in the last 30 days.';
const OWN_COST = 'The card of a coach’s own drill never counts.';

/** Which letters would print as boxes, and where the coach can find them. */
function unprintableWarning({ title, notes, blocks }: Draft): string | null {
  const places = [
    { name: 'the title', text: title },
    ...blocks.map((block, at) => ({
      name: `block ${at + 1}`,
      text: [block.title, block.notes, block.drill ? textOnCard(block.drill) : ''].join('\n'),
    })),
    { name: 'your notes', text: notes },
  ].filter(({ text }) => unprintableIn(text).length > 0);
  return describeUnprintable(
    unprintableIn(places.map(({ text }) => text).join('\n')),
    places.map(({ name }) => name),
  );
}

export function PdfDialog({ id, draft, saveFirst, onClose }: PdfDialogProps): ReactNode {
  const hasPro = useHasProAccess();
  const unprintable = useMemo(() => unprintableWarning(draft), [draft]);
  const cost = draft.blocks.some(({ drill }) => drill?.own) ? `${COST} ${OWN_COST}` : COST;
  const download = useMutation({
    mutationFn: async () => {
      await saveFirst();
      const params = { path: { id }, query: { paper: chosenPaper(), units: chosenUnits() } };
      const { url, fileName, notice, warnings, allowance } = await unwrap(
        api.POST('/api/plans/{id}/download', { params }),
      );
      queryClient.setQueryData(allowanceQuery.queryKey, allowance);
      return { notice, warnings, isSaved: await downloadFile(url, fileName) };
    },
    onSuccess: ({ notice, warnings, isSaved }) => {
      if (notice || warnings.length > 0) return;
      if (isSaved)
        toast.success('Download complete', { description: 'Your plan is ready to print.' });
      onClose();
    },
  });
  return (
    <FormDialog
      title="Print this plan"
      description={hasPro ? CONTENTS : `${CONTENTS} ${cost}`}
      onClose={onClose}
    >
      <div className="-my-2 flex flex-col gap-1">
        <PaperChoice />
        <DownloadsLeft detailed />
      </div>
      {download.error && <Notice tone="error">{download.error.message}</Notice>}
      {download.data ? (
        <Notice
          tone="warning"
          title={download.data.isSaved ? 'Downloaded, but not complete' : undefined}
        >
          {[download.data.notice, ...download.data.warnings].filter(Boolean).join(' ')}
        </Notice>
      ) : (
        unprintable && (
          <Notice tone="warning">
            {unprintable} Spell such a name in Latin letters, or write it in by hand.
          </Notice>
        )
      )}
      <div className="flex flex-col gap-2">
        <Button size="lg" busy={download.isPending} onClick={() => download.mutate()}>
          <FileDown /> {download.isPending ? 'Downloading...' : 'Download PDF'}
        </Button>
        {download.data?.notice && !hasPro && (
          <ButtonLink to={checkoutPath('download-limit')} variant="outline">
            <Crown /> Upgrade to Pro
          </ButtonLink>
        )}
      </div>
    </FormDialog>
  );
}
