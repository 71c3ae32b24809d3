import { toast } from 'sonner';
import { api, errorMessage, hasCode, unwrap } from '@/api/client';
import type { Drill } from '@/api/drills';
import { allowanceQuery } from '@/api/membership';
import { queryClient } from '@/api/query-client';
import { chosenUnits } from '@/features/units/use-units';
import { announceDownloadFailure, downloadFile } from '@/lib/download-file';
import { chosenPaper } from './paper';

const OFFER_MS = 15_000;
const REFUSAL_TOAST = 'download-refused';

/** False when the browser blocks the tab, as some do once the press is a moment old. */
function openTab(url: string): boolean {
  const tab = window.open(url, '_blank');
  if (tab) tab.opener = null;
  return tab !== null;
}

export async function downloadDrill({ id, title }: Drill): Promise<void> {
  const { url, fileName, external, warnings, allowance } = await unwrap(
    api.POST('/api/drills/{id}/download', {
      params: { path: { id }, query: { paper: chosenPaper(), units: chosenUnits() } },
    }),
  );
  queryClient.setQueryData(allowanceQuery.queryKey, allowance);
  if (external) {
    if (openTab(url)) return;
    toast.success(`${title} PDF is ready`, {
      duration: OFFER_MS,
      action: { label: 'Open', onClick: () => openTab(url) },
    });
    return;
  }
  const isSaved = await downloadFile(url, fileName);
  if (warnings.length > 0)
    toast.warning(`${title} PDF is not complete`, {
      description: warnings.join(' '),
      duration: OFFER_MS,
    });
  else if (isSaved)
    toast.success('Download complete', { description: `${title} PDF has been downloaded.` });
}

export function announceFailure(error: unknown, upgrade: () => void): void {
  const offer = {
    id: REFUSAL_TOAST,
    duration: OFFER_MS,
    action: { label: 'Upgrade', onClick: upgrade },
  };
  if (hasCode(error, 'pro_required')) {
    toast.error('Pro membership required', {
      description:
        'This drill is only available to Pro members. Upgrade your membership to access all drills.',
      ...offer,
    });
  } else if (hasCode(error, 'download_limit')) {
    toast.error('Download limit reached', { description: errorMessage(error), ...offer });
  } else if (hasCode(error, 'pdf_unavailable')) {
    toast.info('PDF not available', { description: 'This drill does not have a PDF yet.' });
  } else {
    announceDownloadFailure(error);
  }
}
