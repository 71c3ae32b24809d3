import type { ReactNode } from 'react';
import { ArrowRight, ClipboardList } from 'lucide-react';
import type { Diagram } from '@shared/diagram/document';
import { drillInUnits } from '@shared/format/drill-in-units';
import { isUploadKey } from '@shared/media/addresses';
import { parseVideo } from '@shared/media/video-links';
import { drillPath } from '@shared/site/pages';
import type { Drill } from '@/api/drills';
import { ButtonLink } from '@/components/button-link';
import { CheckList } from '@/components/check-list';
import { EmptyState } from '@/components/empty-state';
import { LoadError } from '@/components/load-error';
import { Skeleton } from '@/components/ui/skeleton';
import { DiagramPlayer } from '@/features/diagram/diagram-player';
import { DownloadButton } from '@/features/downloads/download-button';
import { Steps } from '@/features/drills/drill-instructions';
import { factLine } from '@/features/drills/facts';
import { VideoPlayer } from '@/features/drills/video-player';
import { useUnits } from '@/features/units/use-units';
import { SectionTitle } from './section-title';
import type { Sample } from './use-sample';

const STEPS_SHOWN = 3;
const POINTS_SHOWN = 2;

/** The first screen's drill again, with its video or the whole player, and the start of its instructions. */
export function SampleDrill({ sample }: { sample: Sample }): ReactNode {
  const { drill, diagram, failed, isLoading } = sample;
  return (
    <section id="sample-drill" tabIndex={-1} className="scroll-mt-6">
      <SectionTitle title="How our drills work" />
      {drill ? (
        <Details drill={drill} diagram={diagram} />
      ) : failed ? (
        <LoadError what="the sample drill" query={failed} />
      ) : isLoading ? (
        <Skeleton className="h-96" />
      ) : (
        <EmptyState
          icon={ClipboardList}
          title="No drills are published yet."
          text="Check back soon."
        />
      )}
    </section>
  );
}

function Details({ drill, diagram }: { drill: Drill; diagram: Diagram | null }): ReactNode {
  const { description, objectives, steps, coachingPoints } = drillInUnits(
    {
      ...drill,
      steps: drill.steps?.slice(0, STEPS_SHOWN) ?? [],
      coachingPoints: drill.coachingPoints?.slice(0, POINTS_SHOWN) ?? [],
    },
    useUnits().units,
  );
  const hasVideo = isUploadKey(drill.video) || !!parseVideo(drill.video);
  return (
    <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-[7fr_6fr] lg:gap-10">
      {diagram && !hasVideo ? (
        <DiagramPlayer diagram={diagram} title={drill.title} area={drill.area} />
      ) : (
        <VideoPlayer drill={drill} />
      )}
      <div className="flex min-w-0 flex-col gap-4">
        <div>
          <h3 className="text-2xl">{drill.title}</h3>
          <p className="font-medium text-primary">{factLine(drill)}</p>
        </div>
        <p className="line-clamp-4 text-muted-foreground">{description}</p>
        {steps.length > 0 ? <Steps steps={steps} /> : <CheckList items={objectives} />}
        {coachingPoints.length > 0 && (
          <div className="rounded-2xl bg-accent p-4">
            <h4 className="mb-2 font-heading text-lg font-bold">What to look for</h4>
            <CheckList items={coachingPoints} />
          </div>
        )}
        <div className="mt-1 flex flex-col gap-2 sm:flex-row">
          <ButtonLink to={drillPath(drill.id)}>
            See the whole drill <ArrowRight />
          </ButtonLink>
          {drill.hasPdf && <DownloadButton drill={drill} variant="outline" />}
        </div>
      </div>
    </div>
  );
}
