import { lazy, Suspense, type ReactNode } from 'react';
import { useHasTeam } from '@/api/has-team';
import { useHasProAccess, useMembership } from '@/api/membership';
import { useUser } from '@/api/session';
import { Skeleton } from '@/components/ui/skeleton';
import { AboutCoach } from '@/features/home/about-coach';
import { FreeAndPro } from '@/features/home/free-and-pro';
import { Hero } from '@/features/home/hero';
import { hasPicture, HeroDrill } from '@/features/home/hero-drill';
import { LibraryStats } from '@/features/home/library-stats';
import { PricingCard } from '@/features/home/pricing-card';
import { SampleDrill } from '@/features/home/sample-drill';
import { Tour } from '@/features/home/tour';
import { useSample } from '@/features/home/use-sample';
import { ValueCards } from '@/features/home/value-cards';
import { PlannerCard } from '@/features/plans/request/planner-card';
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
  const sample = useSample();
  const signedIn = useUser() !== null;
  const isFree = useMembership()?.tier === 'free';
  const couldBuyPro = !useHasProAccess() && (!signedIn || isFree);
  return (
    <>
      <Hero drill={hasPicture(sample) && <HeroDrill sample={sample} />}>
        <PlannerCard className="shadow-2xl sm:p-7" />
        {couldBuyPro && <PricingCard />}
      </Hero>
      <div className="page-width flex flex-col gap-14 pt-12 *:drawn-late sm:gap-24 sm:pt-20">
        <Tour />
        <div className="flex flex-col gap-8 sm:gap-10">
          <SampleDrill sample={sample} />
          <LibraryStats />
        </div>
        <ValueCards />
        {couldBuyPro && <FreeAndPro />}
        <AboutCoach />
      </div>
    </>
  );
}
