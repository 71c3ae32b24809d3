import { useSearchParams } from 'react-router-dom';
import { UPGRADE_CAUSES, type UpgradeCause } from '@shared/growth/upgrade-causes';

/** Reads what `checkoutPath` wrote. A mangled address must not stand in the way of paying. */
export function useUpgradeCause(): { cause: UpgradeCause; drillId?: string } {
  const [params] = useSearchParams();
  return {
    cause: UPGRADE_CAUSES.find((cause) => cause === params.get('for')) ?? 'pricing',
    drillId: /^[\w-]{1,300}$/.exec(params.get('drill') ?? '')?.[0],
  };
}
