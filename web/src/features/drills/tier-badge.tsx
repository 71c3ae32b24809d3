import type { ReactNode } from 'react';
import { Crown } from 'lucide-react';
import { Link } from 'react-router-dom';
import type { Drill } from '@/api/drills';
import { useHasProAccess } from '@/api/membership';
import { Hint } from '@/components/hint';
import { Badge } from '@/components/ui/badge';
import { checkoutPath } from '@/lib/checkout-path';
import { rememberWantedDrill } from '@/lib/wanted-drill';

const targetClasses = 'inline-flex min-h-11 items-center rounded-xl';

export function TierBadge({ drill }: { drill: Drill }): ReactNode {
  const hasProAccess = useHasProAccess();
  if (drill.own) {
    return (
      <span className={targetClasses}>
        <Badge variant="own">YOURS</Badge>
      </span>
    );
  }
  if (!drill.isPro) {
    return (
      <Hint text="Free content">
        <span className={targetClasses}>
          <Badge>FREE</Badge>
        </span>
      </Hint>
    );
  }
  const badge = (
    <Badge variant="pro">
      <Crown /> PRO
    </Badge>
  );
  if (hasProAccess) {
    return (
      <Hint text="Premium content, open to you">
        <span className={targetClasses}>{badge}</span>
      </Hint>
    );
  }
  return (
    <Hint text="Premium content — you've got to earn it">
      <Link
        to={checkoutPath('locked-drill', drill)}
        className={targetClasses}
        onClick={() => rememberWantedDrill(drill)}
      >
        {badge}
      </Link>
    </Hint>
  );
}
