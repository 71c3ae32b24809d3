// The shifts that are left to plan, with who is there for each and the pins that hold in it.
import { type MatchFormat, type ShiftTime, shiftTimes } from '../format';
import { GOAL, positionsFor } from '../positions';
import type { Pin, RotationPlayer, RotationRequest } from '../rotation-types';

/** Times closer than this are the same: thirds of a minute don't add up exactly. */
export const MOMENT = 1e-6;

export interface Slot extends ShiftTime {
  isUnderWay: boolean;
  /** Ids of those who are there for all of it. */
  present: string[];
  /** Those of them who will go in goal. */
  willing: string[];
  /** How many play: fewer than the format's number if fewer are there. */
  size: number;
  pins: Map<string, Pin['place']>;
  /** Pins that can't be kept. */
  refused: Pin[];
}

export function slotsFor({ format, players, pins = [], soFar }: RotationRequest): Slot[] {
  const now = soFar?.minute ?? 0;
  const places = new Set(['on', 'off', ...positionsFor(format).map(({ id }) => id)]);
  // A pin outlives a change of format, and a player who turns out not to be coming.
  const newestFirst = pins
    .filter(({ playerId, place }) => places.has(place) && players.some(({ id }) => id === playerId))
    .reverse();

  return shiftTimes(format)
    .filter(({ start, minutes }) => start + minutes > now + MOMENT)
    .map((whole) => {
      const isUnderWay = now > whole.start + MOMENT;
      const time = isUnderWay
        ? { ...whole, start: now, minutes: whole.start + whole.minutes - now }
        : whole;
      const present = players.filter((player) => isThereFor(player, time));
      const slot: Slot = {
        ...time,
        isUnderWay,
        present: present.map(({ id }) => id),
        willing: present.filter(({ canKeep = true }) => canKeep).map(({ id }) => id),
        size: Math.min(format.onField, present.length),
        pins: new Map(),
        refused: [],
      };
      addPins(
        slot,
        newestFirst.filter(({ shift }) => shift === slot.index),
        format,
      );
      return slot;
    });
}

const isThereFor = ({ from = 0, until = Infinity }: RotationPlayer, time: ShiftTime): boolean =>
  from <= time.start + MOMENT && time.start + time.minutes <= until + MOMENT;

function addPins(slot: Slot, newestFirst: Pin[], format: MatchFormat): void {
  const settled = new Set<string>();
  for (const pin of newestFirst) {
    if (settled.has(pin.playerId)) continue;
    settled.add(pin.playerId);
    if (!slot.present.includes(pin.playerId)) {
      if (pin.place !== 'off') slot.refused.push(pin);
      continue;
    }
    slot.pins.set(pin.playerId, pin.place);
    if (canBeFilled(slot, format)) continue;
    slot.pins.delete(pin.playerId);
    slot.refused.push(pin);
  }
}

function canBeFilled(slot: Slot, format: MatchFormat): boolean {
  const on = [...slot.pins.values()].filter((place) => place !== 'off');
  const positions = on.filter((place) => place !== 'on');
  const unpinned = slot.present.length - slot.pins.size;
  if (on.length > slot.size || on.length + unpinned < slot.size) return false;
  if (new Set(positions).size < positions.length) return false;
  return !format.hasKeeper || possibleKeepers(slot).length > 0;
}

/** Who could keep, given the pins. Anyone will do when nobody there is willing. */
export function possibleKeepers({ present, willing, pins, size }: Slot): string[] {
  const pinned = present.filter((id) => pins.get(id) === GOAL);
  if (pinned.length > 0) return pinned;
  const hasRoom = [...pins.values()].filter((place) => place !== 'off').length < size;
  return (willing.length > 0 ? willing : present).filter((id) =>
    pins.has(id) ? pins.get(id) === 'on' : hasRoom,
  );
}
