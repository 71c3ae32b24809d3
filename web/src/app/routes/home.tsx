import { lazy, Suspense, type ReactNode } from 'react';
import { useHasTeam } from '@/api/has-team';
import { Skeleton } from '@/components/ui/skeleton';
import { DownloadButton } from '@/features/downloads/download-button';
import { SampleDrill } from '@/features/drills/sample-drill';
import { AboutCoach } from '@/features/home/about-coach';
import { Hero } from '@/features/home/hero';
import { LibraryStats } from '@/features/home/library-stats';
import { ValueCards } from '@/features/home/value-cards';
import { MatchDayInvitation } from '@/features/match/match-day-invitation';
import { PricingCard } from '@/features/membership/pricing-card';
import { PlannerCard } from '@/features/plans/request/planner-card';
import { SeasonInvitation } from '@/features/teams/season-invitation';
import { useBrowserValue } from '@/lib/browser-value';

const CoachHome = lazy(() => import('../coach-home'));

export default function HomeRoute(): ReactNode {
  const hasTeam = useHasTeam();
  // A team's page holds children's names, so the server never renders it.
  const isInBrowser = useBrowserValue(() => hasTeam === true, false);
  if (hasTeam === false) return <Welcome />;
  const loading = (
    <div className="page-width pt-6">
      <Skeleton className="h-96" />
    </div>
  );
  if (!isInBrowser) return loading;
  return (
    <Suspense fallback={loading}>
      <CoachHome />
      <div className="page-width pt-6 sm:pt-10">
        <PlannerCard title="Plan an extra practice" className="sm:p-7" />
      </div>
    </Suspense>
  );
}

function Welcome(): ReactNode {
  return (
    <>
      <Hero
        planner={
          <div className="flex flex-col gap-4 lg:order-last lg:col-span-full">
            <PlannerCard className="shadow-2xl sm:p-7" />
            <SeasonInvitation />
            <MatchDayInvitation />
          </div>
        }
        pricing={<PricingCard />}
      />
      <div className="page-width flex flex-col gap-14 pt-8 sm:gap-20 sm:pt-12">
        <LibraryStats />
        <ValueCards />
        <SampleDrill
          action={(drill) => drill.hasPdf && <DownloadButton drill={drill} variant="outline" />}
        />
        <AboutCoach />
      </div>
    </>
  );
}
