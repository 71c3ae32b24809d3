// Why a request can't be met as it stands, and the nearest one that can.
import { countOf } from '../format/count-of';
import { FORMAT_LIMITS } from './format';
import type { Nearest, Obstacle, Pin, RotationRequest } from './rotation-types';
import { type Slot, slotsFor } from './solver/slots';

type Fix = Omit<Nearest, 'label'> & { action: string };

interface Finding {
  code: Obstacle['code'];
  message: string;
  fix: Fix | null;
}

/** Each check sees the request as the fixes before it have left it, so the nearest one works whole. */
export function obstacleTo(request: RotationRequest): Obstacle | null {
  const findings: Finding[] = [];
  let changes: Omit<Nearest, 'label'> = { request };
  const actions: string[] = [];
  for (const check of [tooFewPlayers, noKeeper, clashingPins]) {
    const finding = check(changes.request, slotsFor(changes.request));
    if (!finding) continue;
    if (!finding.fix) return { code: finding.code, message: finding.message, nearest: null };
    const { action, ...change } = finding.fix;
    findings.push(finding);
    actions.push(action);
    changes = { ...changes, ...change };
  }
  if (!findings[0]) return null;
  const label = actions.join(' and ').replace(/^./, (letter) => letter.toUpperCase());
  return {
    code: findings[0].code,
    message: [...findings.map(({ message }) => message), `${label}.`].join(' '),
    nearest: { label, ...changes },
  };
}

function tooFewPlayers(request: RotationRequest, slots: Slot[]): Finding | null {
  const { format } = request;
  const fewest = Math.min(...slots.map(({ size }) => size));
  if (fewest >= format.onField) return null;
  const when = during(slots, ({ size }) => size === fewest);
  const who = fewest === 0 ? 'nobody is' : `only ${fewest} ${fewest === 1 ? 'is' : 'are'}`;
  const message = `${format.onField} a side takes ${format.onField} players, and ${who} there${when}.`;
  const { min } = FORMAT_LIMITS.onField;
  if (fewest < min)
    return {
      code: 'too_few_players',
      message: `${message} The smallest match is ${min} a side: find ${countOf(min - fewest, 'more player')}.`,
      fix: null,
    };
  return {
    code: 'too_few_players',
    message,
    fix: {
      action: `play ${fewest} a side`,
      onField: fewest,
      request: { ...request, format: { ...format, onField: fewest } },
    },
  };
}

function noKeeper(request: RotationRequest, slots: Slot[]): Finding | null {
  const isOpen = ({ willing, pins }: Slot): boolean =>
    willing.length === 0 && ![...pins.values()].includes('GK');
  if (!request.format.hasKeeper || !slots.some(isOpen)) return null;
  const players = request.players.map((player) => ({ ...player, canKeep: true }));
  return {
    code: 'no_keeper',
    message: `Nobody is willing to keep goal${during(slots, isOpen)}.`,
    fix: {
      action: 'let everyone take turns in goal',
      everyoneKeeps: true,
      request: { ...request, players },
    },
  };
}

function clashingPins(request: RotationRequest, slots: Slot[]): Finding | null {
  const { pins = [] } = request;
  const refused = slots.flatMap((it) => it.refused);
  const slot = slots.find((it) => it.refused.length > 0);
  if (!slot || !refused[0]) return null;
  // An older pin of the same cell would take the place of one that is dropped.
  const dropPins = pins.filter((pin) =>
    refused.some(({ playerId, shift }) => playerId === pin.playerId && shift === pin.shift),
  );
  return {
    code: 'pins_clash',
    message: `In shift ${slot.index + 1}, ${clashOf(refused[0], slot)}.`,
    fix: {
      action: `remove ${countOf(refused.length, 'pin')}`,
      dropPins,
      request: { ...request, pins: pins.filter((pin) => !dropPins.includes(pin)) },
    },
  };
}

function clashOf({ playerId, place }: Pin, { present, pins, size }: Slot): string {
  const kept = [...pins.values()];
  const off = kept.filter((it) => it === 'off').length;
  if (!present.includes(playerId)) return 'a player is pinned on who is not there for all of it';
  if (place === 'off' && present.length - off === size)
    return `so many are pinned off that fewer than ${size} could play`;
  if (place !== 'off' && kept.length - off === size) return `more than ${size} are pinned on`;
  if (place !== 'on' && place !== 'off' && kept.includes(place))
    return 'two players are pinned to the same position';
  return 'the pins leave nobody to keep goal';
}

/** The first stretch of such shifts, in words. Nothing if it is the whole match. */
function during(slots: Slot[], test: (slot: Slot) => boolean): string {
  const first = slots.find(test);
  const last = slots.find((slot, at) => test(slot) && !slots.slice(at + 1, at + 2).some(test));
  if (!first || !last || slots.every(test)) return '';
  const minute = (time: number): number => Math.round(time * 10) / 10;
  return ` for the shifts from minute ${minute(first.start)} to ${minute(last.start + last.minutes)}`;
}
