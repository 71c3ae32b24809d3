import type { ReactNode } from 'react';
import { useUser } from '@/api/session';
import { ButtonLink } from '@/components/button-link';
import type { ButtonProps } from '@/components/ui/button';
import { titleOf, useDrafts } from './drafts';

/** After the checkout, leads back to the drill that was last worked on. */
export function WaitingDrill({ variant }: Pick<ButtonProps, 'variant'>): ReactNode {
  const [draft] = useDrafts(useUser()?.id);
  return (
    draft && (
      <ButtonLink to={draft.path} variant={variant} className="wrap-anywhere">
        Back to your drill: {titleOf(draft)}
      </ButtonLink>
    )
  );
}
