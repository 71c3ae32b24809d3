import type { Area } from '@shared/drills/area';
import { findCategory, type Category } from '@shared/drills/categories';
import { LIMITS } from '@shared/input/limits';
import { KIT_ITEMS } from '@shared/planning/kit';
import { findProblem, problemsAt } from '@shared/planning/problems';
import { PLAN_LIMITS, type Kit } from '@shared/planning/terms';
import { readStored, writeStored } from '@/lib/browser-storage';

const KEY = 'drillbook.practice';
const KIT_PREFIX = 'kit.';

export interface PlanRequest {
  age: number;
  players: number;
  minutes: number;
  category: Category | null;
  /** The id of a problem of this age. It takes the place of `category`. */
  problem: string | null;
  equipment: Kit | null;
  space: Area | null;
  seed: number;
}

export const USUAL_REQUEST: PlanRequest = {
  age: 9,
  players: 12,
  minutes: 60,
  category: null,
  problem: null,
  equipment: null,
  space: null,
  seed: 0,
};

export const KIT_COUNT = { min: 0, max: LIMITS.equipmentCount };

export function wholeNumber(
  text: string | null | undefined,
  { min, max }: { min: number; max: number },
): number | null {
  const value = /^\d+$/.test(text ?? '') ? Number(text) : NaN;
  return value >= min && value <= max ? value : null;
}

function isUsualKit(item: string): boolean {
  return KIT_ITEMS.some((it) => it === item);
}

/** Says which ages a problem is for, or gives null if it is for this one. */
export function describeOtherAges(id: string | null, age: number): string | null {
  const problem = findProblem(id);
  if (!problem || problemsAt(age).includes(problem)) return null;
  const ages = age < problem.ageMin ? `from age ${problem.ageMin}` : `up to age ${problem.ageMax}`;
  return `“${problem.title}” is for players ${ages}.`;
}

/** Such as "50x32", in metres. */
function readSpace(text: string | null): Area | null {
  const match = /^(\d+(?:\.\d\d?)?)x(\d+(?:\.\d\d?)?)$/.exec(text ?? '');
  const [length, width] = [Number(match?.[1]), Number(match?.[2])];
  const { min, max } = PLAN_LIMITS.space;
  return [length, width].every((side) => side >= min && side <= max) ? { length, width } : null;
}

/** Says what of an address was left out of its request, or gives null. */
export function describeLeftOut(params: URLSearchParams, request: PlanRequest): string | null {
  const problem = params.get('problem');
  const faults = [
    problem &&
      !request.problem &&
      (describeOtherAges(problem, request.age) ?? "That link names a problem that we don't know."),
    params.get('space') && !request.space && "That link has a space that we can't plan for.",
  ].filter(Boolean);
  if (faults.length === 0) return null;
  return `${faults.join(' ')} This practice is planned without ${faults.length > 1 ? 'them' : 'it'}.`;
}

/** Null unless the address gives an age, a headcount and a length that can be planned for. */
export function readRequest(params: URLSearchParams): PlanRequest | null {
  const age = wholeNumber(params.get('age'), PLAN_LIMITS.age);
  const players = wholeNumber(params.get('players'), PLAN_LIMITS.players);
  const minutes = wholeNumber(params.get('minutes'), PLAN_LIMITS.minutes);
  if (age === null || players === null || minutes === null) return null;
  const kit = [...params].flatMap(([name, text]): [string, number][] => {
    const item = name.startsWith(KIT_PREFIX) ? name.slice(KIT_PREFIX.length) : name;
    const count = item !== name || isUsualKit(item) ? wholeNumber(text, KIT_COUNT) : null;
    return count === null ? [] : [[item, count]];
  });
  const problem = problemsAt(age).find(({ id }) => id === params.get('problem'))?.id ?? null;
  return {
    age,
    players,
    minutes,
    category: problem ? null : (findCategory(params.get('category') ?? '') ?? null),
    problem,
    space: readSpace(params.get('space')),
    equipment: kit.length > 0 ? Object.fromEntries(kit) : null,
    seed: wholeNumber(params.get('seed'), { min: 0, max: 1_000_000_000 }) ?? 0,
  };
}

export function toParams({
  age,
  players,
  minutes,
  category,
  problem,
  equipment,
  space,
  seed,
}: PlanRequest): URLSearchParams {
  const kit = Object.entries(equipment ?? {}).map(
    ([item, count]) => [isUsualKit(item) ? item : KIT_PREFIX + item, count] as const,
  );
  const given = [
    ...Object.entries({ age, players, minutes, category, problem, seed: seed || null }),
    ['space', space && `${space.length}x${space.width}`] as const,
    ...kit,
  ].filter(([, value]) => value !== null);
  return new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
}

export function suggestionPath(request: PlanRequest, more: Record<string, string> = {}): string {
  return `/plan?${new URLSearchParams([...toParams(request), ...Object.entries(more)]).toString()}`;
}

/** The team, its kit and its space stay the same from week to week. The topic and problem do not. */
export function rememberRequest(request: PlanRequest): void {
  writeStored(KEY, toParams({ ...request, category: null, problem: null, seed: 0 }).toString());
}

export function recallRequest(usual: Partial<PlanRequest> = {}): PlanRequest {
  const stored = readStored(KEY);
  const last = typeof stored === 'string' ? readRequest(new URLSearchParams(stored)) : null;
  return last ?? { ...USUAL_REQUEST, ...usual };
}

/**
 * The request for an address that names a problem but no length, as the library's offer does. What
 * it leaves out is as in the coach's last practice, and the age is the nearest that has the problem.
 */
export function requestForProblem(params: URLSearchParams): PlanRequest | null {
  const problem = findProblem(params.get('problem'));
  if (!problem || params.has('minutes')) return null;
  const last = recallRequest();
  const age = wholeNumber(params.get('age'), PLAN_LIMITS.age) ?? last.age;
  return {
    ...last,
    age: Math.min(Math.max(age, problem.ageMin), problem.ageMax),
    players: wholeNumber(params.get('players'), PLAN_LIMITS.players) ?? last.players,
    problem: problem.id,
  };
}
