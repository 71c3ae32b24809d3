import {
  lazy,
  Suspense,
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import type { Diagram } from '@shared/diagram/document';
import { markedArea } from '@shared/diagram/facts';
import { SCREEN } from '@shared/diagram/theme';
import type { Area } from '@shared/drills/area';
import { diagramInUnits } from '@shared/format/drill-in-units';
import type { Units } from '@shared/format/units';
import { useUnits } from '@/features/units/use-units';
import { cn } from '@/lib/cn';
import { useOnScreen } from '@/lib/use-on-screen';
import { AnimatedPicture } from './animated-picture';
import { FullScreenButton, SpeedButton, PlayButtons } from './controls';
import { DiagramKey } from './diagram-key';
import type { Playback } from './playback';
import { Scrubber } from './scrubber';
import { StepCaption } from './step-caption';
import { usePlayback } from './use-playback';

const loadFullScreen = (): Promise<typeof import('./full-screen')> => import('./full-screen');
const FullScreen = lazy(async () => ({ default: (await loadFullScreen()).FullScreen }));
const fetchAhead = (): void => void loadFullScreen().catch(() => undefined);

interface DiagramPlayerProps {
  /** Pass the same object on every render. A new object restarts the animation. */
  diagram: Diagram;
  /** The drill's title, for screen readers. */
  title: string;
  /** The size to state. Without it, the one that the diagram's cones mark out. */
  area?: Area | null;
  /** For an author: the words stay as they were typed, and the size is in metres. */
  asWritten?: boolean;
  /** Ignored for those who ask for reduced motion. */
  autoPlay?: boolean;
  loop?: boolean;
  /** Only the picture, the caption, play and step. */
  compact?: boolean;
}

/** Plays a diagram. It needs no network. A diagram without steps is a still picture. */
export function DiagramPlayer({
  diagram: written,
  title,
  area: givenArea,
  asWritten = false,
  autoPlay = false,
  loop = false,
  compact = false,
}: DiagramPlayerProps): ReactNode {
  const chosen = useUnits().units;
  const units = asWritten ? 'metres' : chosen;
  const diagram = useMemo(
    () => (asWritten ? written : diagramInUnits(written, units)),
    [written, asWritten, units],
  );
  const area = useMemo(() => givenArea ?? markedArea(written), [givenArea, written]);
  const box = useRef<HTMLDivElement>(null);
  const [isFull, setFull] = useState(false);
  const visible = useOnScreen(box) || isFull;
  const playback = usePlayback(diagram, { autoPlay, loop, visible });
  const shared = {
    diagram,
    area,
    units,
    title,
    playback,
    compact,
    onFullScreen: () => setFull(!isFull),
  };
  return (
    // A browser grants the full screen only straight after a press, so its code has to be there.
    <div ref={box} onPointerEnter={fetchAhead} onFocus={fetchAhead}>
      <Screen {...shared} covered={isFull} />
      <Suspense>
        {isFull && (
          <FullScreen title={title} onClose={() => setFull(false)}>
            <Screen {...shared} isFull />
          </FullScreen>
        )}
      </Suspense>
    </div>
  );
}

interface ScreenProps {
  diagram: Diagram;
  area: Area;
  units: Units;
  title: string;
  playback: Playback;
  compact: boolean;
  onFullScreen: () => void;
  isFull?: boolean;
  covered?: boolean;
}

function Screen({
  diagram,
  area,
  units,
  title,
  playback,
  compact,
  onFullScreen,
  isFull = false,
  covered = false,
}: ScreenProps): ReactNode {
  const moves = diagram.steps.length > 0;
  const fullScreenButton = <FullScreenButton isFull={isFull} onClick={onFullScreen} />;

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    // Space on a button presses that button.
    if (key === ' ' && event.target instanceof HTMLButtonElement) return;
    const action = key === 'f' && !compact ? onFullScreen : moves && shortcuts(playback)[key];
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  };

  return (
    <div
      role="group"
      aria-label={`Diagram: ${title}`}
      tabIndex={-1}
      onKeyDown={onKeyDown}
      className={cn(
        'turf overflow-hidden bg-none outline-none',
        // A phone on its side has no height to spare, so the controls go beside the picture.
        'flex flex-col landscape:[@media(max-height:30rem)]:flex-row',
        isFull ? 'h-full' : 'rounded-2xl shadow-card',
      )}
    >
      <div
        className={cn('flex min-h-0 min-w-0 grow items-center', isFull && 'basis-0')}
        style={isFull ? undefined : { background: SCREEN.grass }}
      >
        <AnimatedPicture
          diagram={diagram}
          area={area}
          units={units}
          playback={playback}
          covered={covered}
          className={cn(
            'w-full select-none',
            isFull ? 'max-h-full landscape:h-full' : 'max-h-[max(52svh,17rem)]',
          )}
        />
      </div>
      {(moves || !compact) && (
        <div className="@container flex shrink-0 flex-col justify-center-safe gap-1 overflow-x-hidden p-3 sm:px-4 landscape:[@media(max-height:30rem)]:w-76">
          {moves ? (
            <>
              <StepCaption diagram={diagram} playback={playback} />
              <div className={cn('flex flex-wrap items-center gap-x-1', compact && 'mt-1')}>
                <PlayButtons playback={playback} wide={compact} />
                {!compact && (
                  <>
                    <Scrubber
                      playback={playback}
                      className="w-full @max-md:order-first @md:mx-3 @md:w-auto @md:flex-1"
                    />
                    <div className="ml-auto flex gap-1">
                      <SpeedButton playback={playback} />
                      {fullScreenButton}
                    </div>
                  </>
                )}
              </div>
              {!compact && (
                <div className="mt-1.5">
                  <DiagramKey diagram={diagram} />
                </div>
              )}
            </>
          ) : (
            <div className="-my-1 flex items-center gap-2 *:last:ml-auto">
              <DiagramKey diagram={diagram} />
              {fullScreenButton}
            </div>
          )}
        </div>
      )}
    </div>
  );
}

function shortcuts(playback: Playback): Record<string, () => void> {
  return {
    ' ': () => playback.toggle(),
    k: () => playback.toggle(),
    arrowleft: () => playback.previous(),
    arrowright: () => playback.next(),
    home: () => playback.seek(0),
    end: () => playback.seek(Infinity),
  };
}
