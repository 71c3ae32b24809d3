import type { ReactNode } from 'react';
import { useMutation } from '@tanstack/react-query';
import { toast } from 'sonner';
import { api, unwrap } from '@/api/client';
import { Button, type ButtonProps } from '@/components/ui/button';

/** Opens the payment provider's portal in a new tab, or in this one if the browser refuses. */
export function PortalButton(props: ButtonProps): ReactNode {
  const portal = useMutation({
    mutationFn: async (tab: Window | null) => {
      const { url } = await unwrap(api.POST('/api/membership/portal'));
      (tab ?? window).location.href = url;
    },
    onError: (error, tab) => {
      tab?.close();
      toast.error('Failed to open subscription management', { description: error.message });
    },
  });

  function open(): void {
    // Browsers allow a new tab only during the press itself, before its address is known.
    const tab = window.open('', '_blank');
    if (tab) tab.opener = null;
    portal.mutate(tab);
  }

  return <Button busy={portal.isPending} onClick={open} {...props} />;
}
