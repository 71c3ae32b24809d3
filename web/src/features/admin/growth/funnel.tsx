import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Schemas } from '@/api/client';
import { COLORS } from '../analytics/series';
import { formatNumber, formatPercent } from '../shared/format';
import { Loaded } from '../shared/loaded';
import { NothingYet } from '../shared/nothing-yet';
import { Panel } from '../shared/panel';
import type { PeriodProps } from './period';
import { funnelQuery } from './queries';

const STEPS: [figure: keyof Schemas['Funnel'], label: string, color: string][] = [
  ['signUps', 'Signed up', COLORS.green],
  ['practices', 'Planned a practice', COLORS.green],
  ['teams', 'Started or joined a team', COLORS.green],
  ['trials', 'Began a trial', COLORS.gold],
  ['subscribers', 'Paid', COLORS.gold],
  ['payingNow', 'Paying now', COLORS.gold],
];

export function Funnel({ days, during }: PeriodProps): ReactNode {
  const query = useQuery(funnelQuery(days));
  return (
    <Panel
      title="From Sign-Up to Payment"
      description={`How far ${days ? `those who joined${during}` : 'your members'} have come. A member may skip a step.`}
    >
      <Loaded query={query} what="the funnel">
        {(funnel) =>
          funnel.signUps === 0 ? (
            <NothingYet>Nobody has signed up{during || ' yet'}.</NothingYet>
          ) : (
            <ol className="flex flex-col gap-3 text-sm">
              {STEPS.map(([figure, label, color]) => {
                if (figure === 'trials' && funnel.trials === 0) return null;
                // Rounded as the server rounds a source's rate.
                const share = Math.round((funnel[figure] * 1000) / funnel.signUps) / 10;
                return (
                  <li key={figure}>
                    <p className="flex items-baseline gap-2 tabular-nums">
                      <span className="grow font-medium">{label}</span>{' '}
                      <span className="font-semibold">{formatNumber(funnel[figure])}</span>{' '}
                      <span className="w-14 text-right text-muted-foreground">
                        {formatPercent(share)}
                      </span>
                    </p>
                    <div className="mt-1 h-3 overflow-hidden rounded-full bg-muted">
                      <div className="h-full" style={{ width: `${share}%`, background: color }} />
                    </div>
                  </li>
                );
              })}
            </ol>
          )
        }
      </Loaded>
    </Panel>
  );
}
