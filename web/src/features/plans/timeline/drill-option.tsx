import { Crown } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { inUnits } from '@shared/format/units';
import type { Drill } from '@/api/drills';
import { DrillPicture } from '@/components/drill-picture';
import { Badge } from '@/components/ui/badge';
import { factLine } from '@/features/drills/facts';
import { useUnits } from '@/features/units/use-units';
import { checkoutPath } from '@/lib/checkout-path';
import { rememberWantedDrill } from '@/lib/wanted-drill';

const rowClasses =
  'flex w-full items-start gap-3 rounded-xl p-1.5 text-left -outline-offset-2 not-disabled:hover:bg-muted sm:p-2';

interface DrillOptionProps {
  drill: Drill;
  warning: string | null;
  isTaken: boolean;
  onPick: () => void;
}

export function DrillOption({ drill, warning, isTaken, onPick }: DrillOptionProps): ReactNode {
  const { units } = useUnits();
  const content = (
    <>
      <DrillPicture
        drill={drill}
        loading="lazy"
        sizes="160px"
        className="mt-0.5 w-28 shrink-0 rounded-lg sm:w-40"
      />
      <span className="flex min-w-0 flex-col items-start gap-0.5 text-sm">
        <span className="font-heading text-base leading-tight font-bold">{drill.title}</span>
        <span className="text-xs font-medium text-primary">{factLine(drill)}</span>
        <span className="line-clamp-2 text-muted-foreground">
          {inUnits(drill.description, units)}
        </span>
        {warning && <span className="font-medium text-warning">{warning}</span>}
        <span className="flex flex-wrap gap-1 empty:hidden">
          {drill.own && <Badge variant="own">YOURS</Badge>}
          {isTaken ? (
            <Badge variant="secondary">In this plan</Badge>
          ) : (
            drill.locked && (
              <Badge variant="pro">
                <Crown /> Unlock with Pro
              </Badge>
            )
          )}
        </span>
      </span>
    </>
  );
  return drill.locked && !isTaken ? (
    <Link
      to={checkoutPath('locked-drill', drill)}
      className={rowClasses}
      onClick={() => rememberWantedDrill(drill)}
    >
      {content}
    </Link>
  ) : (
    <button type="button" disabled={isTaken} className={rowClasses} onClick={onPick}>
      {content}
    </button>
  );
}
