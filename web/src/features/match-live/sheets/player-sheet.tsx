import { useId, type ReactNode } from 'react';
import type { Action } from '@shared/match/events';
import { positionName, positionOf } from '@shared/match/positions';
import { Switch } from '@/components/ui/switch';
import { countOf } from '@/lib/format';
import { arrivalOf, expectedAt, lineupOf, minutesOf } from '../side';
import type { Live } from '../use-live';
import { Choice, Sheet, type SheetProps } from './sheet';
import { Places, Takers } from './swap-choices';

/** What the coach may want to say of a child's next shift, or that they have arrived. */
function wishFor(live: Live, playerId: string): { label: string; action: Action } | null {
  const { cue, rotation } = live;
  if (expectedAt(live, playerId) !== null)
    return { label: 'Is here now', action: arrivalOf(live, playerId) };
  const shift = rotation.shifts.find(({ index }) => index === cue?.shift);
  if (!shift) return null;
  const pin = { type: 'pin', playerId, shift: shift.index } as const;
  const isOn = positionOf(lineupOf(live), playerId) !== undefined;
  const playsNext = shift.onField.includes(playerId);
  if (cue?.kind === 'start')
    return isOn ? { label: 'Won’t go on', action: { ...pin, place: 'off' } } : null;
  if (cue?.kind === 'end')
    return playsNext
      ? { label: 'Off after the break', action: { ...pin, place: 'off' } }
      : { label: 'On after the break', action: { ...pin, place: 'on' } };
  // Filling a gap takes nobody off.
  if (cue?.kind === 'gap' && isOn === playsNext) return null;
  if (playsNext)
    return { label: isOn ? 'Rest next' : 'Won’t go on', action: { ...pin, place: 'off' } };
  return { label: isOn ? 'Stay on' : 'On next', action: { ...pin, place: 'on' } };
}

export function PlayerSheet(props: SheetProps & { playerId: string }): ReactNode {
  const { live, playerId, onClose } = props;
  const { state, record } = live;
  const switchId = useId();
  const position = positionOf(lineupOf(live), playerId);
  const isExpected = expectedAt(live, playerId) !== null;
  const wish = wishFor(live, playerId);
  const choose = (action: Action): void => {
    record(action);
    onClose();
  };
  const where = position ? positionName(position) : isExpected ? 'Expected later' : 'On the bench';
  const played = `${countOf(minutesOf(live, playerId), 'minute')} played`;

  return (
    <Sheet
      title={live.nameOf(playerId)}
      description={state.phase === 'before' ? where : `${where} · ${played}`}
      onClose={onClose}
    >
      {live.match.format.hasKeeper && (
        <div className="flex min-h-11 items-center justify-between">
          <label htmlFor={switchId} className="flex-1 text-lg font-semibold">
            Will go in goal
          </label>
          <Switch
            id={switchId}
            checked={state.keepers.includes(playerId)}
            onCheckedChange={(canKeep) => record({ type: 'keeps', playerId, canKeep })}
          />
        </div>
      )}
      {position ? <Takers {...props} position={position} /> : <Places {...props} />}
      <div className="sticky -bottom-4 -mx-4 -mb-4 flex gap-2 border-t bg-card p-4 *:flex-1 sm:-bottom-5 sm:-mx-5 sm:-mb-5">
        <Choice
          className="border-destructive text-destructive"
          onChoose={() => choose({ type: 'out', playerId })}
        >
          {isExpected || state.phase === 'before' ? 'Not here' : 'Hurt or gone'}
        </Choice>
        {wish && (
          <Choice variant="default" onChoose={() => choose(wish.action)}>
            {wish.label}
          </Choice>
        )}
      </div>
    </Sheet>
  );
}
