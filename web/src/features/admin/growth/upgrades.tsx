import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { UpgradeCause } from '@shared/growth/upgrade-causes';
import { drillPath } from '@shared/site/pages';
import { Loaded } from '../shared/loaded';
import { NothingYet } from '../shared/nothing-yet';
import { Panel } from '../shared/panel';
import type { PeriodProps } from './period';
import { upgradesQuery } from './queries';
import { SubscriberTable } from './subscriber-table';

const CAUSES: Record<UpgradeCause, string> = {
  'locked-drill': 'A locked drill',
  'video-preview': 'A video’s preview',
  'download-limit': 'The download limit',
  'plan-limit': 'The plan limit',
  'team-limit': 'The team limit',
  season: 'The whole season',
  assistants: 'Inviting assistants',
  'own-drills': 'Own drills',
  collections: 'Collections',
  pricing: 'Just the pricing page',
};

export function Upgrades({ days, during }: PeriodProps): ReactNode {
  const query = useQuery(upgradesQuery(days));
  return (
    <>
      <Panel
        title="What Led to Upgrades"
        description={`Members who began to pay or to try Pro${during}, by the offer that they followed.`}
      >
        <Loaded query={query} what="the causes">
          {({ causes }) =>
            causes.length === 0 ? (
              <NothingYet>Nobody has upgraded{during || ' yet'}.</NothingYet>
            ) : (
              <SubscriberTable
                label="Causes"
                heading="Cause"
                rows={causes.map(({ cause, ...figures }) => ({
                  name: cause ? CAUSES[cause] : 'Unknown',
                  isRest: !cause,
                  ...figures,
                }))}
              />
            )
          }
        </Loaded>
      </Panel>
      <Panel
        title="Drills That Brought Subscribers"
        description="The last locked drill that each of those members met in the week before their checkout."
      >
        <Loaded query={query} what="the drills">
          {({ drills }) =>
            drills.length === 0 ? (
              <NothingYet>No upgrade has been credited to a drill{during || ' yet'}.</NothingYet>
            ) : (
              <SubscriberTable
                label="Drills"
                heading="Drill"
                rows={drills.map((it) => ({ ...it, name: it.title, to: drillPath(it.id) }))}
              />
            )
          }
        </Loaded>
      </Panel>
    </>
  );
}
