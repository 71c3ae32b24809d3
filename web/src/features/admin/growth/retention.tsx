import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { Schemas } from '@/api/client';
import { MONTHS } from '../analytics/periods';
import { COLORS } from '../analytics/series';
import { formatNumber, NO_VALUE } from '../shared/format';
import { Loaded } from '../shared/loaded';
import { NothingYet } from '../shared/nothing-yet';
import { Panel } from '../shared/panel';
import { Choices } from './choices';
import { type RetentionKind, retentionQuery } from './queries';

const CHOICES = [
  ['visits', 'Still coming'],
  ['payments', 'Still paying'],
] as const;

const KINDS = {
  visits: {
    size: 'Members',
    color: COLORS.green,
    meaning: 'Of each month’s new members, the share who were still using the site months later.',
    empty: 'Nobody has joined in the last 12 months.',
  },
  payments: {
    size: 'Paid',
    color: COLORS.gold,
    meaning:
      'Of each month’s new members who had paid by then, the share who were paying at a month’s end.',
    empty: 'Nobody who joined in the last 12 months has paid.',
  },
};

const headClasses = 'px-1.5 py-1.5 text-xs font-semibold whitespace-nowrap text-muted-foreground';
const firstClasses = 'sticky left-0 bg-card pr-2 pl-0 text-left whitespace-nowrap';

function Grid({ cohorts, of }: { cohorts: Schemas['Cohort'][]; of: RetentionKind }): ReactNode {
  const { size, color } = KINDS[of];
  return (
    <div
      role="group"
      aria-label="Retention figures"
      tabIndex={0}
      className="relative overflow-x-auto"
    >
      <table
        aria-label="Retention"
        className="border-separate border-spacing-0.5 text-sm tabular-nums"
      >
        <thead>
          <tr>
            <th scope="col" className={`${headClasses} ${firstClasses}`}>
              Joined
            </th>
            <th scope="col" className={`${headClasses} text-right`}>
              {size}
            </th>
            {cohorts[0]?.months.map((_, later) => (
              <th key={later} scope="col" className={`${headClasses} w-16`}>
                {later === 0 ? 'Same' : `+${later}`}
                <span className="sr-only">{later > 1 ? ' months' : ' month'}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {cohorts.map((cohort) => (
            <tr key={cohort.month}>
              <th scope="row" className={`font-medium ${firstClasses}`}>
                {MONTHS.name(cohort)}
              </th>
              <td className="px-1.5 text-right">{formatNumber(cohort.size)}</td>
              {cohort.months.map(({ members, of: base, rate }, later) => (
                <td
                  key={later}
                  title={`${formatNumber(members)} of ${formatNumber(base)}`}
                  className="rounded px-1.5 py-1.5 text-center last:italic"
                  style={{
                    // Pale enough for the text's contrast in both themes.
                    background: `color-mix(in oklab, ${color} ${(rate ?? 0) * 0.45}%, var(--color-card))`,
                  }}
                >
                  {rate === null ? NO_VALUE : `${Math.round(rate)}%`}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Retention(): ReactNode {
  const [chosen, setChosen] = useState<RetentionKind>('visits');
  const query = useQuery(retentionQuery(chosen));
  return (
    <Panel title="Who Stays" description={KINDS[query.data?.of ?? chosen].meaning}>
      <Choices
        label="Show"
        choices={CHOICES}
        value={chosen}
        onChange={setChosen}
        className="mb-3"
      />
      <Loaded query={query} what="the retention">
        {({ cohorts, of }) => {
          const first = cohorts.findIndex(({ size }) => size > 0);
          if (first < 0) return <NothingYet>{KINDS[of].empty}</NothingYet>;
          return (
            <>
              <Grid cohorts={cohorts.slice(first)} of={of} />
              <p className="mt-3 text-sm text-muted-foreground">
                Columns are months after joining. Each row ends with this month, which is not over.
                The period above does not apply here.
              </p>
            </>
          );
        }}
      </Loaded>
    </Panel>
  );
}
