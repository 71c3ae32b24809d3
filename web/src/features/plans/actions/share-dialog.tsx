import { useMutation, useQuery } from '@tanstack/react-query';
import { Link2, Link2Off } from 'lucide-react';
import type { ReactNode } from 'react';
import { api, unwrap } from '@/api/client';
import { FormDialog } from '@/components/form-dialog';
import { Notice } from '@/components/notice';
import { ShareLink } from '@/components/share-link';
import { Button } from '@/components/ui/button';
import { planParams, cachePlan, planQueries, type Plan } from '../api';

interface ShareDialogProps {
  plan: Plan;
  saveFirst: () => Promise<void>;
  onClose: () => void;
}

export function ShareDialog({ plan, saveFirst, onClose }: ShareDialogProps): ReactNode {
  const { id, title, shareUrl } = plan;
  // Another device may have made or ended the link since the plan was opened.
  useQuery({ ...planQueries.one(id), refetchOnMount: 'always' });
  const toggle = useMutation({
    mutationFn: async () => {
      if (shareUrl) return unwrap(api.DELETE('/api/plans/{id}/share', planParams(id)));
      await saveFirst();
      return unwrap(api.PUT('/api/plans/{id}/share', planParams(id)));
    },
    onSuccess: cachePlan,
  });
  return (
    <FormDialog
      title="Share with an assistant"
      description="Anyone with the link can read this plan and its notes, but not change it. They need no account."
      onClose={onClose}
    >
      {shareUrl && <ShareLink key={shareUrl} url={shareUrl} title={title} />}
      {toggle.error && <Notice tone="error">{toggle.error.message}</Notice>}
      {toggle.isSuccess && !shareUrl && <Notice>The link no longer works.</Notice>}
      <Button
        variant={shareUrl ? 'ghost' : 'default'}
        className={shareUrl ? '-mt-2 text-destructive' : undefined}
        busy={toggle.isPending}
        onClick={() => toggle.mutate()}
      >
        {shareUrl ? <Link2Off /> : <Link2 />} {shareUrl ? 'Stop sharing' : 'Create a link'}
      </Button>
    </FormDialog>
  );
}
