import { useMutation } from '@tanstack/react-query';
import { CircleCheck, CloudDownload } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { toast } from 'sonner';
import type { Kept } from '@shared/field/kept';
import { ButtonLink } from '@/components/button-link';
import { Button } from '@/components/ui/button';
import {
  Dialog,
  DialogContent,
  DialogDescription,
  DialogFooter,
  DialogHeader,
  DialogTitle,
} from '@/components/ui/dialog';
import { useMustInstallByHand } from './install';
import { InstallHint } from './install-hint';
import { explainFailure, keepOffline, refreshCopyQuietly, removeCopy } from './keep-offline';
import { FAVORITES, findCopy, isAutomatic, useOfflineCopies, type CopyKey } from './offline-store';
import { useAppFiles } from './use-app-files';
import { deleteUnplannedVideos } from './videos/keep-videos';
import { describeVideos, KeptVideos } from './videos/kept-videos';
import { videosOf } from './videos/plan-videos';

export function KeepOfflineButton({
  plan,
  className,
}: {
  plan: { id: string };
  className?: string;
}): ReactNode {
  return (
    <KeepButton
      key={plan.id}
      copyKey={`plan:${plan.id}`}
      description="This plan and its diagrams open on this device with no signal."
      className={className}
    />
  );
}

export function KeepFavoritesButton(): ReactNode {
  return (
    <KeepButton
      copyKey={FAVORITES}
      description="Your favorites and their diagrams open on this device with no signal."
    />
  );
}

function describe(description: string, kept: Kept | undefined): string {
  const hasLocked = kept?.drills.some(({ locked }) => locked);
  return hasLocked
    ? `${description} Without Pro, a Pro drill has only its description.`
    : description;
}

interface KeepButtonProps {
  copyKey: CopyKey;
  description: string;
  className?: string;
}

function KeepButton({ copyKey, description, className }: KeepButtonProps): ReactNode {
  const { data: copies } = useOfflineCopies();
  const kept = copies && findCopy(copies, copyKey);
  const isKept = kept !== undefined;
  const files = useAppFiles(isKept);
  const [isOpen, setOpen] = useState(false);
  const needsHint = useMustInstallByHand();
  useEffect(() => refreshCopyQuietly(copyKey), [copyKey]);

  const keeping = useMutation({
    mutationFn: async () => {
      const copy = await keepOffline(copyKey);
      await files.refetch();
      return copy;
    },
    onSuccess: (copy) => {
      const videos = copy.format === 'drillbook-kept-plan' ? videosOf(copy) : [];
      const text = describe(description, copy);
      if (needsHint) setOpen(true);
      else if (videos.length === 0) toast.success('Ready offline', { description: text });
      else
        toast.success('Ready offline', {
          description: `${text} You can add its ${describeVideos(videos)}.`,
          action: { label: 'Videos', onClick: () => setOpen(true) },
          duration: 10_000,
        });
    },
    onError: (error) =>
      toast.error('Could not keep it offline', {
        description: explainFailure(error),
        duration: 15_000,
      }),
  });
  const removal = useMutation({
    mutationFn: () => removeCopy(copyKey).then(deleteUnplannedVideos),
    onSuccess: () => setOpen(false),
    onError: (error) => toast.error('Could not remove it', { description: explainFailure(error) }),
  });

  const isBusy = keeping.isPending || (isKept && files.isPending);
  const isReady = isKept && files.data === true && !isBusy;
  return (
    <>
      <Button
        variant={isReady ? 'secondary' : 'outline'}
        className={className}
        busy={isBusy}
        aria-haspopup={isReady ? 'dialog' : undefined}
        onClick={() => (isReady ? setOpen(true) : keeping.mutate())}
      >
        {isReady ? <CircleCheck /> : <CloudDownload />}
        {isReady ? 'Ready offline' : isBusy ? 'Keeping...' : 'Keep offline'}
      </Button>
      <Dialog open={isOpen} onOpenChange={setOpen}>
        <DialogContent>
          <DialogHeader>
            <DialogTitle>Ready offline</DialogTitle>
            <DialogDescription>
              {describe(description, kept)} The copy follows your changes, and goes when you sign
              out.
            </DialogDescription>
          </DialogHeader>
          {kept?.format === 'drillbook-kept-plan' && <KeptVideos plan={kept} />}
          <InstallHint />
          <DialogFooter className="sm:flex-col-reverse">
            {kept && !isAutomatic(kept) && (
              <Button variant="outline" busy={removal.isPending} onClick={() => removal.mutate()}>
                Remove from this device
              </Button>
            )}
            <ButtonLink to="/field">See what is kept</ButtonLink>
          </DialogFooter>
        </DialogContent>
      </Dialog>
    </>
  );
}
