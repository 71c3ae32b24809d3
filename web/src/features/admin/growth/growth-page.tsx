import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { PageHeading } from '../shared/page-heading';
import { Choices } from './choices';
import { Funnel } from './funnel';
import { Retention } from './retention';
import { Sources } from './sources';
import { Upgrades } from './upgrades';

const PERIODS = [
  [30, '30 days'],
  [90, '90 days'],
  [365, 'A year'],
  [undefined, 'All'],
] as const;

export default function GrowthPage(): ReactNode {
  const [params, setParams] = useSearchParams();
  const days = PERIODS.find(([it]) => String(it) === params.get('days'))?.[0];
  const period = { days, during: days ? ` in the last ${days} days` : '' };
  return (
    <>
      <PageHeading
        title="What Works"
        description="What brings members, what makes them pay, and how long they stay."
      >
        <Choices
          label="Period"
          choices={PERIODS}
          value={days}
          onChange={(it) => setParams(it ? { days: String(it) } : {}, { replace: true })}
        />
      </PageHeading>
      <Funnel {...period} />
      <Sources {...period} />
      <div className="grid grid-cols-1 gap-5 sm:gap-6 @3xl:grid-cols-2">
        <Upgrades {...period} />
      </div>
      <Retention />
    </>
  );
}
