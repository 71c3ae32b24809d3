import type { ReactNode } from 'react';
import { InStages } from '@/components/in-stages';
import { AboutCoach } from '@/features/home/about-coach';
import { Hero } from '@/features/home/hero';
import { LibraryStats } from '@/features/home/library-stats';
import { SampleDrill } from '@/features/home/sample-drill';
import { ValueCards } from '@/features/home/value-cards';

export default function HomeRoute(): ReactNode {
  return (
    <>
      <Hero />
      <div className="page-width flex flex-col gap-14 pt-8 sm:gap-20 sm:pt-12">
        <InStages first={0}>
          <LibraryStats />
          <ValueCards />
          <SampleDrill />
          <AboutCoach />
        </InStages>
      </div>
    </>
  );
}
