import { ArrowLeftToLine, ArrowRightToLine } from 'lucide-react';
import { Slider } from 'radix-ui';
import type { ReactNode, RefObject } from 'react';
import { VIDEO_LIMITS, type VideoEdits } from '@shared/media/videos';
import { Button } from '@/components/ui/button';
import { endAt, formatMoment, lastStop, startAt } from './trim';

interface TrimRowProps {
  edits: VideoEdits;
  /** Of the uncut video. */
  seconds: number;
  /** Null if this browser can't play the video yet. */
  player: RefObject<HTMLVideoElement | null> | null;
  onChange: (edits: VideoEdits) => void;
}

const STEP = 0.1;

function showFrame(video: HTMLVideoElement | null | undefined, time: number): void {
  if (!video) return;
  video.pause();
  video.currentTime = time;
}

export function TrimRow({ edits, seconds, player, onChange }: TrimRowProps): ReactNode {
  const last = lastStop(seconds);
  const { start } = edits;
  const end = Math.min(edits.end ?? last, last);
  const isTrimmed = start > 0 || edits.end !== null;
  if (last <= VIDEO_LIMITS.shortestSeconds && !isTrimmed) return null;
  const now = (): number => player?.current?.currentTime ?? 0;

  function slide([from = start, until = end]: number[]): void {
    // A handle that is dragged past the other one would take its place.
    if (from >= end || until <= start) return;
    const isStart = from !== start;
    onChange(isStart ? startAt(edits, from, seconds) : endAt(edits, until, seconds));
    showFrame(player?.current, isStart ? from : until);
  }

  return (
    <div role="group" aria-label="Trim" className="text-sm">
      <div className="flex flex-wrap justify-between gap-x-3">
        <p className="font-semibold">Trim</p>
        <p className="text-muted-foreground tabular-nums">
          {isTrimmed
            ? `Keeps ${formatMoment(start)} to ${formatMoment(end)}, of ${formatMoment(last)}`
            : `Keeps all ${formatMoment(last)}`}
        </p>
      </div>
      <Slider.Root
        max={last}
        step={STEP}
        // Half a step less, because tenths don't subtract exactly.
        minStepsBetweenThumbs={VIDEO_LIMITS.shortestSeconds / STEP - 0.5}
        value={[start, end]}
        onValueChange={slide}
        className="relative mx-1 flex h-11 touch-none items-center select-none"
      >
        <Slider.Track className="relative mx-1.5 h-2.5 flex-1 rounded-full bg-border">
          <Slider.Range className="absolute h-full bg-primary forced-colors:bg-[Highlight]" />
        </Slider.Track>
        <Handle label="Start" time={start} />
        <Handle label="End" time={end} />
      </Slider.Root>
      <div className="flex flex-wrap gap-2">
        {player && (
          <>
            <Button
              variant="outline"
              size="sm"
              onClick={() => onChange(startAt(edits, now(), seconds))}
            >
              <ArrowLeftToLine className="max-sm:hidden" /> Start here
            </Button>
            <Button
              variant="outline"
              size="sm"
              onClick={() => onChange(endAt(edits, now(), seconds))}
            >
              End here <ArrowRightToLine className="max-sm:hidden" />
            </Button>
          </>
        )}
        <Button
          variant="ghost"
          size="sm"
          aria-disabled={!isTrimmed || undefined}
          className="ml-auto px-2"
          onClick={() => onChange({ ...edits, start: 0, end: null })}
        >
          Keep all
        </Button>
      </div>
    </div>
  );
}

function Handle({ label, time }: { label: string; time: number }): ReactNode {
  return (
    <Slider.Thumb
      aria-label={label}
      aria-valuetext={formatMoment(time)}
      className="relative block h-7 w-3.5 cursor-ew-resize rounded-md border-2 border-primary bg-card shadow-sm before:absolute before:-inset-x-4 before:-inset-y-2.5"
    />
  );
}
