import { useMemo, type ReactNode } from 'react';
import { ArrowLeft } from 'lucide-react';
import { Link } from 'react-router-dom';
import { drillInUnits } from '@shared/format/drill-in-units';
import { drillPath, PAID_PART_CLASS } from '@shared/site/pages';
import type { Drill } from '@/api/drills';
import { Card } from '@/components/ui/card';
import { useUnits } from '@/features/units/use-units';
import { MY_DRILLS_PATH } from '@/lib/own-drill-paths';
import { DrillFacts, Equipment } from './drill-facts';
import { DrillInstructions } from './drill-instructions';
import { DrillMedia } from './drill-media';
import { DrillTopics } from './drill-topics';
import { LockedTeaser } from './locked-teaser';
import { TierBadge } from './tier-badge';
import { useBackToLibrary } from './use-back-to-library';

export function DrillDetails({
  drill: stored,
  actions,
}: {
  drill: Drill;
  actions: ReactNode;
}): ReactNode {
  const { units } = useUnits();
  const drill = useMemo(() => drillInUnits(stored, units), [stored, units]);
  const { library } = useBackToLibrary();
  const list = library?.pathname ?? (drill.own && !library ? MY_DRILLS_PATH : '/drills');
  const source = drill.own?.source;
  return (
    <article aria-label={drill.title}>
      <div className="flex items-center justify-between">
        <Link
          to={{ pathname: list, search: library?.search }}
          state={library}
          className="flex min-h-11 items-center gap-1.5 font-medium text-muted-foreground hover:text-foreground"
        >
          <ArrowLeft className="size-4" /> {list === MY_DRILLS_PATH ? 'My Drills' : 'All drills'}
        </Link>
        <TierBadge drill={drill} />
      </div>
      <h1 className="mb-4 text-3xl sm:mb-6 sm:text-5xl">{drill.title}</h1>
      {source && (
        <p className="-mt-3 mb-4 text-muted-foreground sm:mb-6">
          Adapted from{' '}
          {source.id ? (
            <Link to={drillPath(source.id)} className="link">
              {source.title}
            </Link>
          ) : (
            source.title
          )}
        </p>
      )}
      <div className="grid grid-cols-1 items-start gap-x-8 gap-y-6 lg:grid-cols-[minmax(0,1fr)_21rem] lg:grid-rows-[auto_1fr]">
        <div className="flex flex-col gap-5">
          <DrillMedia drill={stored} />
          {drill.description && (
            <p className="text-lg whitespace-pre-line text-muted-foreground">{drill.description}</p>
          )}
        </div>
        <Card className="flex flex-col gap-6 lg:top-6 lg:row-span-2 lg:[@media(min-height:70rem)]:sticky">
          <div className="flex flex-col gap-3">{actions}</div>
          <DrillFacts drill={drill} />
          <Equipment drill={drill} />
        </Card>
        <div className="flex flex-col gap-8 max-lg:mt-2">
          <DrillInstructions drill={drill} />
          {drill.locked && <LockedTeaser drill={drill} className={PAID_PART_CLASS} />}
          <DrillTopics drill={drill} />
        </div>
      </div>
    </article>
  );
}
