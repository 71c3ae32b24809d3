import type { ReactNode } from 'react';
import { DownloadButton } from '@/features/downloads/download-button';
import { DrillCard, type DrillCardProps } from '@/features/drills/drill-card';
import { HeartButton } from '@/features/favorites/heart-button';
import { AddToPlanButton } from '@/features/plans/add-to-plan-button';
import { DrillAdminTools } from './admin-tools';

/** The card that every list of drills shows, with the buttons of the other features on it. */
export function DrillCardWithActions({ drill, children, ...card }: DrillCardProps): ReactNode {
  return (
    <DrillCard
      {...card}
      drill={drill}
      titleActions={
        <>
          <AddToPlanButton drill={drill} compact />
          <HeartButton drill={drill} className="rounded-full border-0 [&_svg]:size-5" />
        </>
      }
      mainAction={(titleId) => (
        <DownloadButton
          drill={drill}
          compact
          size="sm"
          className="max-[23rem]:gap-1 max-[23rem]:px-1.5 max-sm:gap-1.5"
          aria-describedby={titleId}
        />
      )}
    >
      {children}
      <DrillAdminTools drill={drill} />
    </DrillCard>
  );
}
