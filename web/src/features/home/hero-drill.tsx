import { ChevronRight } from 'lucide-react';
import { useMemo, useRef, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Diagram } from '@shared/diagram/document';
import { markedArea } from '@shared/diagram/facts';
import { diagramInUnits } from '@shared/format/drill-in-units';
import { parseVideo } from '@shared/media/video-links';
import { drillPath } from '@shared/site/pages';
import type { Drill } from '@/api/drills';
import { AnimatedPicture } from '@/features/diagram/animated-picture';
import { PlayButton } from '@/features/diagram/controls';
import { StepCaption } from '@/features/diagram/step-caption';
import { usePlayback } from '@/features/diagram/use-playback';
import { factLine } from '@/features/drills/facts';
import { VideoPlayer } from '@/features/drills/video-player';
import { useUnits } from '@/features/units/use-units';
import { useOnScreen } from '@/lib/use-on-screen';
import type { Sample } from './use-sample';

const frameClasses = 'overflow-hidden rounded-2xl bg-pitch shadow-2xl ring-1 ring-white/25';
const pictureClasses = 'aspect-3/2 w-full select-none';

/** Whether there is anything for `HeroDrill` to show, or to keep room for. */
export function hasPicture({ drill, diagram, isLoading }: Sample): boolean {
  return isLoading || diagram !== null || !!drill?.thumbnail || !!parseVideo(drill?.video ?? '');
}

/** The drill in the first screen. Its diagram plays by itself, and a video waits for a press. */
export function HeroDrill({ sample: { drill, diagram } }: { sample: Sample }): ReactNode {
  if (drill && diagram) return <MovingDrill drill={drill} written={diagram} />;
  return (
    <div className={frameClasses}>
      {drill ? (
        <>
          <VideoPlayer drill={drill} />
          <TitleBar drill={drill} />
        </>
      ) : (
        <div className="box-content aspect-3/2 animate-pulse bg-white/5 pb-28" />
      )}
    </div>
  );
}

function MovingDrill({ drill, written }: { drill: Drill; written: Diagram }): ReactNode {
  const { units } = useUnits();
  const diagram = useMemo(() => diagramInUnits(written, units), [written, units]);
  const area = useMemo(() => drill.area ?? markedArea(written), [drill.area, written]);
  const box = useRef<HTMLDivElement>(null);
  const playback = usePlayback(diagram, { autoPlay: true, loop: true, visible: useOnScreen(box) });
  const moves = diagram.steps.length > 0;
  return (
    <div ref={box} role="group" aria-label={`Preview: ${drill.title}`} className={frameClasses}>
      <AnimatedPicture
        diagram={diagram}
        area={area}
        units={units}
        playback={playback}
        covered={false}
        className={pictureClasses}
      />
      <TitleBar drill={drill}>
        {moves && <PlayButton playback={playback} className="bg-white/10" />}
      </TitleBar>
      {moves && (
        <div className="px-4 pb-4 text-[0.9375rem] text-pitch-muted max-sm:hidden">
          <StepCaption diagram={diagram} playback={playback} />
        </div>
      )}
    </div>
  );
}

function TitleBar({ drill, children }: { drill: Drill; children?: ReactNode }): ReactNode {
  return (
    <div className="flex items-center gap-3 py-2 pr-2 pl-3 sm:py-3 sm:pr-3 sm:pl-4">
      <Link to={drillPath(drill.id)} className="group min-h-11 min-w-0 flex-1 rounded-lg">
        <span className="flex items-center font-heading text-lg leading-snug font-bold group-hover:underline sm:text-xl">
          <span className="truncate">{drill.title}</span>
          <ChevronRight className="size-5 shrink-0 text-bib" />
        </span>{' '}
        <span className="block truncate text-sm text-pitch-muted">{factLine(drill)}</span>
      </Link>
      {children}
    </div>
  );
}
