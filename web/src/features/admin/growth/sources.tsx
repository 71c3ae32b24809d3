import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Loaded } from '../shared/loaded';
import { NothingYet } from '../shared/nothing-yet';
import { Panel } from '../shared/panel';
import { Choices } from './choices';
import type { PeriodProps } from './period';
import { type Dimension, sourcesQuery } from './queries';
import { type SubscriberRow, SubscriberTable } from './subscriber-table';

const DIMENSIONS: Record<Dimension, { heading: string; none: string }> = {
  source: { heading: 'Source', none: 'Direct' },
  referrer: { heading: 'Referring site', none: 'No referring site' },
  campaign: { heading: 'Campaign', none: 'No campaign' },
  medium: { heading: 'Medium', none: 'No medium' },
  page: { heading: 'First page', none: 'A private or missing page' },
};
const CHOICES = Object.entries(DIMENSIONS).map(
  ([by, { heading }]) => [by as Dimension, heading] as const,
);

export function Sources({ days, during }: PeriodProps): ReactNode {
  const [chosen, setChosen] = useState<Dimension>('source');
  const query = useQuery(sourcesQuery(chosen, days));
  return (
    <Panel
      title="Where Subscribers Come From"
      description={`${days ? `The members who joined${during}` : 'All members'}, by their first visit. Rate is the share who have paid.`}
    >
      <Choices label="By" choices={CHOICES} value={chosen} onChange={setChosen} className="mb-3" />
      <Loaded query={query} what="the sources">
        {({ by, items, others, none, unknown }) => {
          const rests = [
            { name: 'All others', ...others },
            { name: DIMENSIONS[by].none, ...none },
            { name: 'Unknown', ...unknown },
          ].filter(({ signUps }) => signUps > 0);
          const rows: SubscriberRow[] = [
            ...items.map((it) => (by === 'page' && it.name === '/' ? { ...it, name: 'Home' } : it)),
            ...rests.map((it) => ({ ...it, isRest: true })),
          ];
          if (rows.length === 0)
            return <NothingYet>Sources show here as members sign up.</NothingYet>;
          return (
            <>
              <SubscriberTable label="Sources" heading={DIMENSIONS[by].heading} rows={rows} />
              {unknown.signUps > 0 && (
                <p className="mt-3 text-sm text-muted-foreground">
                  Unknown members were imported, joined before sources were kept, or used a browser
                  that stores nothing.
                </p>
              )}
            </>
          );
        }}
      </Loaded>
      <p className="mt-3 text-sm text-muted-foreground">
        To tell your own links apart, end them like this:{' '}
        <code className="inline-block break-all text-foreground">
          ?utm_source=flyer&utm_campaign=spring
        </code>
      </p>
    </Panel>
  );
}
