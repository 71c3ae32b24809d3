import { LockKeyhole } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { IMAGE_SIZES, isDiagramPicture } from '@shared/media/addresses';
import type { Drill } from '@/api/drills';
import { DrillPicture } from '@/components/drill-picture';
import { checkoutPath } from '@/lib/checkout-path';
import { rememberWantedDrill } from '@/lib/wanted-drill';

/** The picture that anyone may see of a locked drill. */
export function LockedPicture({ drill }: { drill: Drill }): ReactNode {
  const alt = drill.own || isDiagramPicture(drill.thumbnail) ? 'The starting positions' : '';
  return <DrillPicture drill={drill} alt={alt} sizes={IMAGE_SIZES.player} />;
}

/** Shown in place of the diagram player for a locked drill, with a link to Pro. */
export function LockedDiagram({ drill }: { drill: Drill }): ReactNode {
  return (
    <div className="turf overflow-hidden rounded-2xl bg-none shadow-card">
      <LockedPicture drill={drill} />
      <Link
        to={checkoutPath('locked-drill', drill)}
        onClick={() => rememberWantedDrill(drill)}
        className="flex min-h-13 items-center gap-2.5 rounded-b-2xl px-4 py-2 font-medium underline-offset-4 -outline-offset-4 hover:underline"
      >
        <LockKeyhole className="size-4 shrink-0 text-bib" />
        {drill.contents.diagramSteps > 0
          ? 'Watch it step by step with Pro'
          : 'See the whole drill with Pro'}
      </Link>
    </div>
  );
}
