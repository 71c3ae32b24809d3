import { Maximize, Minimize, Pause, Play, RotateCcw, SkipBack, SkipForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, type ButtonProps } from '@/components/ui/button';
import { cn } from '@/lib/cn';
import type { Playback } from './playback';
import { usePlaybackValue } from './use-playback';

interface ControlProps extends ButtonProps {
  label: string;
  shortcut?: string;
}

function Control({ label, shortcut, className, ...props }: ControlProps): ReactNode {
  return (
    <Button
      variant="ghost"
      size="icon"
      aria-label={label}
      aria-keyshortcuts={shortcut}
      title={
        shortcut
          ? `${label} (${shortcut.replace('ArrowLeft', '←').replace('ArrowRight', '→')})`
          : label
      }
      className={cn(
        'touch-manipulation text-white hover:bg-white/15 aria-disabled:opacity-45 [&_svg]:size-5',
        className,
      )}
      {...props}
    />
  );
}

export function PlayButton({
  playback,
  ...props
}: Omit<ControlProps, 'label'> & { playback: Playback }): ReactNode {
  const playing = usePlaybackValue(playback, () => playback.playing);
  const ended = usePlaybackValue(playback, () => playback.ended);
  const [label, Icon] = playing
    ? ['Pause', Pause]
    : ended
      ? ['Play again', RotateCcw]
      : ['Play', Play];
  return (
    <Control label={label} onClick={() => playback.toggle()} {...props}>
      <Icon className={Icon === RotateCcw ? undefined : 'fill-current'} />
    </Control>
  );
}

/** `wide` shares the whole row between the three, for a thumb on the touchline. */
export function PlayButtons({ playback, wide }: { playback: Playback; wide: boolean }): ReactNode {
  const atStart = usePlaybackValue(playback, () => playback.time === 0);
  const ended = usePlaybackValue(playback, () => playback.ended);
  return (
    <div className={cn('flex gap-1', wide && 'flex-1 *:h-13 *:flex-1')}>
      <Control
        label="Previous step"
        shortcut="ArrowLeft"
        busy={atStart}
        onClick={() => playback.previous()}
      >
        <SkipBack />
      </Control>
      <PlayButton
        playback={playback}
        shortcut="K"
        className="w-14 bg-bib text-pitch hover:bg-bib/90"
      />
      <Control label="Next step" shortcut="ArrowRight" busy={ended} onClick={() => playback.next()}>
        <SkipForward />
      </Control>
    </div>
  );
}

export function SpeedButton({ playback }: { playback: Playback }): ReactNode {
  const speed = usePlaybackValue(playback, () => playback.speed);
  return (
    <Control
      label={`Speed: ${speed}×`}
      className="tabular-nums"
      onClick={() => playback.changeSpeed()}
    >
      {speed}×
    </Control>
  );
}

export function FullScreenButton({
  isFull,
  onClick,
}: {
  isFull: boolean;
  onClick: () => void;
}): ReactNode {
  return (
    <Control label={isFull ? 'Exit full screen' : 'Full screen'} shortcut="F" onClick={onClick}>
      {isFull ? <Minimize /> : <Maximize />}
    </Control>
  );
}
