import { Banknote, Crown, Percent, Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { formatMoney } from '@shared/format/money';
import { ButtonLink } from '@/components/button-link';
import { formatZone } from '@/lib/time-zone';
import { formatNumber, formatPercent } from '../shared/format';
import { OverviewCards, revenueNote, type OverviewCard } from '../shared/overview-cards';
import { PageHeading } from '../shared/page-heading';
import { useSiteTime } from '../shared/use-site-time';
import { ActivityCharts } from './activity-charts';
import { CancellationAnswers } from './cancellation-answers';
import { DrillPerformance } from './drill-performance';
import { Insights } from './insights';
import { RevenueCharts } from './revenue-charts';

const CARDS: OverviewCard[] = [
  {
    label: 'Monthly Revenue',
    icon: Banknote,
    value: (it) => formatMoney(it.monthlyRevenue, it.currency),
    note: revenueNote,
  },
  {
    label: 'Conversion Rate',
    icon: Percent,
    value: (it) => formatPercent(it.conversionRate),
    note: () => 'The share of all users who are Pro',
  },
  {
    label: 'Active Subscribers',
    icon: Crown,
    value: (it) => formatNumber(it.subscribers),
    note: () => 'Pro by subscription, gifts left out',
  },
  {
    label: 'Revenue per User',
    icon: Wallet,
    value: (it) => formatMoney(it.revenuePerUser, it.currency),
    note: (it) =>
      `A month, on average; ${formatMoney(it.revenuePerSubscriber, it.currency)} per subscriber`,
  },
];

const SECTIONS = [
  { id: 'drills', label: 'Drills', Content: DrillPerformance },
  { id: 'activity', label: 'Activity', Content: ActivityCharts },
  { id: 'insights', label: 'Insights', Content: Insights },
];

const gridClasses = 'grid scroll-mt-4 grid-cols-1 gap-5 sm:gap-6 @3xl:grid-cols-2';

export default function AnalyticsPage(): ReactNode {
  const { timeZone } = useSiteTime();
  const { search } = useLocation();
  return (
    <>
      <PageHeading
        title="Analytics"
        description={`Days and months are in ${formatZone(timeZone)} time.`}
      >
        <nav aria-label="On this page" className="flex gap-2">
          {SECTIONS.map(({ id, label }) => (
            <ButtonLink key={id} to={{ search, hash: id }} replace variant="outline" size="sm">
              {label}
            </ButtonLink>
          ))}
        </nav>
      </PageHeading>
      <OverviewCards cards={CARDS} />
      <div className={gridClasses}>
        <RevenueCharts />
        <CancellationAnswers />
      </div>
      {SECTIONS.map(({ id, Content }) => (
        <div key={id} id={id} className={gridClasses}>
          <Content />
        </div>
      ))}
    </>
  );
}
