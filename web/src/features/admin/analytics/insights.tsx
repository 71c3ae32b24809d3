import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { drillPath } from '@shared/site/pages';
import { Loaded } from '../shared/loaded';
import { Panel } from '../shared/panel';
import { insightsQuery } from './queries';
import { Ranking } from './ranking';
import { SearchWords } from './search-words';
import { COLORS } from './series';

export function Insights(): ReactNode {
  const query = useQuery(insightsQuery);
  return (
    <>
      <Panel
        className="col-span-full"
        title="Drills That Led to Upgrades"
        description={
          <>
            The locked Pro drill that a member reached just before subscribing.{' '}
            <Link to="/admin/growth" className="link">
              What Works
            </Link>{' '}
            tells trials from payments.
          </>
        }
      >
        <Loaded query={query} what="the upgrades">
          {({ upgradeDrills }) => (
            <Ranking
              label="Drills That Led to Upgrades"
              headings={['Drill', 'Upgrades']}
              color={COLORS.gold}
              rows={upgradeDrills.map(({ id, title, upgrades }) => ({
                name: title,
                count: upgrades,
                to: drillPath(id),
              }))}
              empty="No member has upgraded after reaching a locked drill yet."
            />
          )}
        </Loaded>
      </Panel>
      <SearchWords />
      <Panel
        className="col-span-full"
        title="Drills the Planner Lacked"
        description="What to add, so that coaches get the practice or topic they asked for. Counts only, tied to no person."
      >
        <Loaded query={query} what="the requests">
          {({ unmetRequests }) => (
            <Ranking
              label="Drills the Planner Lacked"
              headings={['Drill to add', 'Times']}
              rows={unmetRequests.map(({ wanted: name, count }) => ({ name, count }))}
              empty="No request for a practice has gone unmet yet."
            />
          )}
        </Loaded>
      </Panel>
    </>
  );
}
