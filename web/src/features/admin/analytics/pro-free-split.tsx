import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { countOf } from '@/lib/format';
import { formatNumber, formatPercent } from '../shared/format';
import { Loaded } from '../shared/loaded';
import { Panel } from '../shared/panel';
import { overviewQuery } from '../shared/queries';
import { Swatch } from './chart';
import { downloadsQuery } from './queries';
import { COLORS } from './series';

function Split({ label, pro, free }: { label: string; pro: number; free: number }): ReactNode {
  const total = pro + free;
  const parts = [
    { name: 'Pro', count: pro, color: COLORS.gold },
    { name: 'Free', count: free, color: COLORS.green },
  ];
  return (
    <div role="group" aria-label={label} className="text-sm">
      <p className="font-medium">{label}</p>
      <div className="my-1.5 flex h-3 gap-0.5 overflow-hidden rounded-full bg-muted">
        {parts.map(
          ({ name, count, color }) =>
            count > 0 && <div key={name} style={{ flexGrow: count, background: color }} />,
        )}
      </div>
      <div className="flex flex-wrap justify-between gap-x-4 text-muted-foreground">
        {total === 0
          ? 'None yet'
          : parts.map(({ name, count, color }) => (
              <p key={name} className="flex items-center gap-1.5 tabular-nums">
                <Swatch color={color} />
                {name} {formatNumber(count)} ({formatPercent((count / total) * 100)})
              </p>
            ))}
      </div>
    </div>
  );
}

export function ProFreeSplit(): ReactNode {
  const overview = useQuery(overviewQuery).data;
  const downloads = useQuery(downloadsQuery);
  return (
    <Panel title="Pro and Free Content" description="What you offer, and what members take.">
      <Loaded query={downloads} what="the split">
        {(it) => (
          <div className="flex flex-col gap-5">
            {overview && (
              <Split label="Published drills" pro={overview.proDrills} free={overview.freeDrills} />
            )}
            <Split
              label="Downloads, by kind of drill"
              pro={it.ofProDrills}
              free={it.ofFreeDrills}
            />
            <Split
              label="Downloads, by the member’s plan at the time"
              pro={it.byProMembers}
              free={it.byFreeMembers}
            />
            {it.ofDeletedDrills > 0 && (
              <p className="text-sm text-muted-foreground">
                “Kind of drill” leaves out {countOf(it.ofDeletedDrills, 'download')} of deleted
                drills.
              </p>
            )}
          </div>
        )}
      </Loaded>
    </Panel>
  );
}
