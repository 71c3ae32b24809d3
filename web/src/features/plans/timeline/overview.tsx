import type { ReactNode } from 'react';
import { describeKit } from '@shared/planning/kit';
import type { Outline } from '@shared/planning/outline';
import { findProblem } from '@shared/planning/problems';
import type { Wish } from '@shared/planning/terms';
import { describeFallback } from '@shared/planning/topics';
import { Badge } from '@/components/ui/badge';
import { Card } from '@/components/ui/card';
import { countOf } from '@/lib/format';
import type { Block } from './block';
import { phaseColor } from './phase-colors';

interface OverviewProps {
  blocks: Block[];
  outline: Outline;
  /** What the blocks were asked to be about. */
  wish: Wish | null;
}

/** The total time, how it is shared out, what to bring, and whether all of it is on topic. */
export function Overview({ blocks, outline, wish }: OverviewProps): ReactNode {
  const drills = blocks.flatMap(({ drill }) => drill ?? []);
  const fallback =
    wish &&
    drills.length > 0 &&
    describeFallback(drills, wish.category ?? null, findProblem(wish.problem));
  const breaks = outline.blocks.filter(({ waterBreakAt }) => waterBreakAt !== null).length;
  const kit = Object.entries(outline.equipment);
  const unknown = blocks.filter(({ drill }) => drill && Object.keys(drill.equipment).length === 0);
  if (blocks.length === 0) return null;
  return (
    <Card role="region" aria-label="Time and kit" className="flex flex-col gap-3 p-4 sm:p-5">
      <p className="flex flex-wrap items-baseline justify-between gap-x-3">
        <span className="font-heading text-2xl font-bold">
          {countOf(outline.minutes, 'minute')}
        </span>{' '}
        <span className="text-sm text-muted-foreground">
          {countOf(blocks.length, 'block')}
          {breaks > 0 && `, ${countOf(breaks, 'water break')}`}
        </span>
      </p>
      <div aria-hidden className="flex h-2.5 gap-0.5 overflow-hidden rounded-full">
        {blocks.map(({ key, minutes, phase }) => (
          <span key={key} style={{ flexGrow: minutes }} className={phaseColor(phase)} />
        ))}
      </div>
      {kit.length > 0 && (
        <p className="flex flex-wrap items-center gap-1.5 text-sm">
          <span className="mr-1 font-semibold">Bring</span>
          {kit.map(([item, count]) => (
            <Badge key={item} className="text-sm">
              {describeKit({ [item]: count }, outline.uncounted)}
            </Badge>
          ))}
        </p>
      )}
      {fallback && <p className="text-sm text-muted-foreground">{fallback}</p>}
      {unknown.length > 0 && (
        <p className="text-sm text-muted-foreground">
          No kit is listed for {new Intl.ListFormat('en').format(unknown.map((it) => it.title))}.
        </p>
      )}
    </Card>
  );
}
