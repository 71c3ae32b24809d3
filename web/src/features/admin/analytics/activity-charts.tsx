import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Schemas } from '@/api/client';
import { formatNumber } from '../shared/format';
import type { ChartData } from './chart';
import { ChartPanel } from './chart-panel';
import { days, hours, type Period } from './periods';
import { activityQuery } from './queries';
import { Ranking } from './ranking';
import { COLORS } from './series';

type Activity = Schemas['Activity'];
type Bucket = Schemas['ActivityBucket'];

const RECENT_DAYS = 7;
const RECENT_HOURS = 6;
const TOP_HOURS = 3;

const format = formatNumber;

function chartOf(rows: Bucket[], period: Period<Bucket>): ChartData<Bucket> {
  const bar = { shape: 'bar', format } as const;
  return {
    rows,
    period,
    series: [
      { label: 'By Free users', color: COLORS.green, value: (it) => it.freeDownloads, ...bar },
      { label: 'By Pro users', color: COLORS.gold, value: (it) => it.proDownloads, ...bar },
    ],
    details: [
      { label: 'Sign-ups', value: (it) => it.signUps, format },
      { label: 'Upgrades', value: (it) => it.upgrades, format },
    ],
  };
}

function anythingHappened({ downloads, signUps, upgrades }: Bucket): boolean {
  return downloads + signUps + upgrades > 0;
}

const TOTALS = [
  ['Downloads', 'downloads'],
  ['Sign-ups', 'signUps'],
  ['Upgrades', 'upgrades'],
] as const;

function Totals({ buckets }: { buckets: Bucket[] }): ReactNode {
  if (!buckets.some(anythingHappened)) return null;
  return (
    <dl className="mt-4 grid grid-cols-3 divide-x rounded-xl bg-muted py-2.5 text-center">
      {TOTALS.map(([label, key]) => (
        <div key={key}>
          <dt className="text-xs text-muted-foreground">{label}</dt>
          <dd className="font-heading text-xl font-bold">
            {format(buckets.reduce((sum, bucket) => sum + bucket[key], 0))}
          </dd>
        </div>
      ))}
    </dl>
  );
}

interface BucketListProps {
  title: string;
  buckets: Bucket[];
  period: Period<Bucket>;
}

function BucketList({ title, buckets, period }: BucketListProps): ReactNode {
  return (
    <div className="mt-5">
      <Ranking
        label={title}
        headings={[title, 'Downloads']}
        rows={buckets.map((bucket) => ({ name: period.name(bucket), count: bucket.downloads }))}
        empty="No downloads."
      />
    </div>
  );
}

function weekFooter(activity: Activity): ReactNode {
  const week = activity.days.slice(-RECENT_DAYS);
  return (
    <>
      <Totals buckets={week} />
      {week.some(({ downloads }) => downloads > 0) && (
        <BucketList
          title="Recent days"
          buckets={[...week].reverse()}
          period={days(activity.timeZone, 'date')}
        />
      )}
    </>
  );
}

function dayFooter(activity: Activity): ReactNode {
  const period = hours(activity.timeZone);
  const newestFirst = [...activity.hours].reverse();
  const busiest = newestFirst
    .filter(({ downloads }) => downloads > 0)
    .sort((a, b) => b.downloads - a.downloads);
  return (
    <>
      <Totals buckets={activity.hours} />
      {busiest.length > 0 && (
        <div className="grid items-start gap-x-6 sm:grid-cols-2">
          <BucketList
            title="Recent hours"
            buckets={newestFirst.slice(0, RECENT_HOURS)}
            period={period}
          />
          <BucketList title="Top hours" buckets={busiest.slice(0, TOP_HOURS)} period={period} />
        </div>
      )}
    </>
  );
}

export function ActivityCharts(): ReactNode {
  const query = useQuery(activityQuery);
  return (
    <>
      <ChartPanel
        query={query}
        title="30-Day Activity"
        description="Downloads on each calendar day. Today is not over, so totals can be a little under those of the cards above."
        className="col-span-full"
        chart={(it) => chartOf(it.days, days(it.timeZone, 'date'))}
        empty="No downloads in the last 30 days."
        footer={(it) => <Totals buckets={it.days} />}
      />
      <ChartPanel
        query={query}
        title="7-Day Activity"
        description="Downloads today and on the six days before."
        chart={(it) => chartOf(it.days.slice(-RECENT_DAYS), days(it.timeZone, 'weekday'))}
        empty="No downloads in the last 7 days."
        footer={weekFooter}
      />
      <ChartPanel
        query={query}
        title="24-Hour Activity"
        description="Downloads in each hour, this one included."
        chart={(it) => chartOf(it.hours, hours(it.timeZone))}
        empty="No downloads in the last 24 hours."
        footer={dayFooter}
      />
    </>
  );
}
