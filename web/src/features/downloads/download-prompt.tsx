import { useMutationState } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { use, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { Drill } from '@/api/drills';
import { useUser } from '@/api/session';
import { ButtonLink } from '@/components/button-link';
import { Notice } from '@/components/notice';
import { Button } from '@/components/ui/button';
import { checkoutPath } from '@/lib/checkout-path';
import { rememberWantedDrill } from '@/lib/wanted-drill';
import { useFreeAllowance } from './allowance';
import { downloadsOf, StartDownload } from './download-provider';

/**
 * Offers the PDF to someone who asked for it as a guest and came back through the confirmation
 * mail. The request is in the address (`?download`), so it works in another tab or on another
 * device. It needs a tap; otherwise any link could use up a free download.
 */
export function DownloadPrompt({ drill }: { drill: Drill }): ReactNode {
  const start = use(StartDownload);
  const [params] = useSearchParams();
  const signedIn = useUser() !== null;
  const needsPro = useFreeAllowance()?.limit === 0 || drill.locked;
  const attempts = useMutationState({
    filters: downloadsOf(drill),
    select: ({ state }) => state.status,
  });
  const isWanted = params.has('download') && !attempts.includes('success');
  if (!isWanted || !signedIn || !drill.hasPdf) return null;
  return (
    <Notice className="my-2 flex flex-wrap items-center justify-between gap-x-6 gap-y-3">
      <p className="font-semibold">
        {needsPro ? 'The PDF of this drill comes with Pro.' : 'Your PDF is one tap away.'}
      </p>
      {needsPro ? (
        <ButtonLink
          to={checkoutPath(drill.locked ? 'locked-drill' : 'download-limit', drill)}
          onClick={() => rememberWantedDrill(drill)}
        >
          See Pro
        </ButtonLink>
      ) : (
        <Button busy={attempts.includes('pending')} onClick={() => start?.(drill)}>
          <Download /> Get the PDF
        </Button>
      )}
    </Notice>
  );
}
