// The screen asks for the plan twice a second, so a request is solved only once.
import { obstacleTo } from './obstacles';
import { planRotation } from './rotation';
import type { Obstacle, Rotation, RotationRequest } from './rotation-types';

export interface Solved {
  request: RotationRequest;
  rotation: Rotation;
  obstacle: Obstacle | null;
}

const REMEMBERED = 100;
const solved = new Map<string, Solved>();

const questionIn = (request: RotationRequest): string =>
  JSON.stringify({ ...request, seen: undefined });

/** `last` is the plan that the coach saw before. It stands if nothing else has changed. */
export function solve(request: RotationRequest, last: Solved | undefined): Solved {
  if (last && questionIn(last.request) === questionIn(request)) return last;
  const key = JSON.stringify(request);
  const plan = solved.get(key) ?? {
    request,
    rotation: planRotation(request),
    obstacle: obstacleTo(request),
  };
  solved.delete(key);
  solved.set(key, plan);
  for (const old of [...solved.keys()].slice(0, -REMEMBERED)) solved.delete(old);
  return plan;
}
