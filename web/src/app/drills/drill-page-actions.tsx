import { CopyPlus } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import type { Drill } from '@/api/drills';
import { BrowserOnly } from '@/components/browser-only';
import { ButtonLink } from '@/components/button-link';
import { DownloadButton } from '@/features/downloads/download-button';
import { DownloadsLeft } from '@/features/downloads/downloads-left';
import { PaperChoice } from '@/features/downloads/paper-choice';
import { UnprintableWarning } from '@/features/downloads/unprintable-warning';
import { HeartButton } from '@/features/favorites/heart-button';
import { AddToPlanButton } from '@/features/plans/add-to-plan-button';
import { copyDrillPath } from '@/lib/own-drill-paths';
import { DrillAdminTools } from './admin-tools';

const OwnDrillTools = lazy(() => import('@/features/own-drills/own-drill-tools'));

/** Everything that a visitor can do with a drill on its own page. */
export function DrillPageActions({ drill }: { drill: Drill }): ReactNode {
  return (
    <>
      <div className="flex gap-2">
        <DownloadButton drill={drill} size="lg" className="flex-1" />
        <HeartButton drill={drill} className="size-13" />
      </div>
      {drill.pdfIsCard && !drill.locked && <PaperChoice />}
      {drill.pdfIsCard && <UnprintableWarning drill={drill} />}
      {drill.hasPdf && !drill.isPro && !drill.own && <DownloadsLeft detailed drillId={drill.id} />}
      <AddToPlanButton drill={drill} />
      {!drill.locked && (
        <ButtonLink to={copyDrillPath(drill.id)} variant="outline" rel="nofollow">
          <CopyPlus /> Copy and adapt
        </ButtonLink>
      )}
      {drill.own && (
        <BrowserOnly fallback={<div className="h-11" />}>
          <OwnDrillTools drill={drill} />
        </BrowserOnly>
      )}
      <DrillAdminTools drill={drill} />
    </>
  );
}
