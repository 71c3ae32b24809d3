import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { UpgradeCause } from '@shared/growth/upgrade-causes';
import { drillPath } from '@shared/site/pages';
import type { Drill } from '@/api/drills';
import { useUser } from '@/api/session';
import { useUpgradeLabel } from '@/api/site';
import { ButtonLink } from '@/components/button-link';
import { authPath } from '@/lib/auth-path';
import { checkoutPath } from '@/lib/checkout-path';
import { rememberWantedDrill } from '@/lib/wanted-drill';

export function VideoOffer({ drill, cause }: { drill: Drill; cause: UpgradeCause }): ReactNode {
  const signedIn = useUser() !== null;
  const upgradeLabel = useUpgradeLabel();
  return (
    <>
      <p className="font-heading text-xl font-bold sm:mb-2 sm:text-3xl">
        Watch the whole video with Pro
      </p>
      <ButtonLink
        to={checkoutPath(cause, drill)}
        variant="bib"
        onClick={() => rememberWantedDrill(drill)}
      >
        {upgradeLabel}
      </ButtonLink>
      {!signedIn && (
        <Link
          to={authPath(drillPath(drill.id))}
          className="-mb-2 flex min-h-11 items-center text-sm font-semibold underline underline-offset-4"
        >
          Already Pro? Sign in
        </Link>
      )}
    </>
  );
}
