import type { UseQueryOptions } from '@tanstack/react-query';
import { PLAN_LIMITS } from '@shared/planning/terms';
import { api, unwrap, type Schemas } from '@/api/client';
import { drillQueries } from '@/api/drills';
import { queryClient } from '@/api/query-client';
import { suggestionPath, wholeNumber, type PlanRequest } from '../request/request';
import { readAdapted, withoutAdapted } from '../timeline/adapt';
import { ofDrill, type Block } from '../timeline/block';
import { reasonAt } from '../timeline/reasons';

export const SUGGESTIONS_KEY = ['suggestions'];

export interface Suggested {
  blocks: Block[];
  /** Empty once the drills are pinned, since it was worked out for the planner's own choice. */
  betterWithPro: Schemas['BetterDrill'][];
}

/**
 * The exact drills of a suggestion, as its address names them. The same request can give different
 * drills after signing in, so a suggestion that was changed or is about to be saved pins its
 * drills.
 */
interface PinnedDrills {
  picks: { id: string; minutes: number }[];
  theme: string | null;
}

export function readPinnedDrills(params: URLSearchParams): PinnedDrills | null {
  const parts = params.get('drills')?.split(' ') ?? [];
  const picks = parts.flatMap((part) => {
    const [id, length] = part.split('.');
    const minutes = wholeNumber(length, PLAN_LIMITS.blockMinutes);
    return id && minutes ? [{ id, minutes }] : [];
  });
  const count = new Set(picks.map(({ id }) => id)).size;
  const isValid = count > 0 && count === parts.length && count <= PLAN_LIMITS.blocks;
  return isValid ? { picks, theme: params.get('theme') } : null;
}

/**
 * The server does not say which theme it chose. This finds the one that reproduces the most of its
 * reasons.
 */
function themeOf(blocks: Block[], request: PlanRequest): string | null {
  if (request.category ?? request.problem) return null;
  const matches = (theme: string): number =>
    blocks.filter(({ reason }, at) =>
      reason.startsWith(reasonAt(blocks, at, request, theme).slice(0, -1)),
    ).length;
  const themes = blocks.flatMap(({ drill }) =>
    drill?.phase === 'practice' ? drill.categories.slice(0, 1) : [],
  );
  return themes.sort((a, b) => matches(b) - matches(a))[0] ?? null;
}

/** The address of exactly these blocks. */
export function pinnedPath(
  request: PlanRequest,
  blocks: Block[],
  more: Record<string, string> = {},
): string {
  for (const { drill } of blocks)
    if (drill?.steps) queryClient.setQueryData(drillQueries.one(drill.id).queryKey, drill);
  const theme = themeOf(blocks, request);
  const drills = blocks.map(({ drillId, minutes }) => `${drillId ?? ''}.${minutes}`).join(' ');
  return suggestionPath(request, { drills, ...(theme && { theme }), ...more });
}

/** The parameters with the copy that the coach has come back with in its block's place, or null. */
export function withAdaptedDrill(params: URLSearchParams): URLSearchParams | null {
  const adapted = readAdapted(params);
  const picks = readPinnedDrills(params)?.picks;
  if (!adapted || !picks) return null;
  const drills = picks.map(
    ({ id, minutes }, at) => `${String(at) === adapted.key ? adapted.drillId : id}.${minutes}`,
  );
  const changed = withoutAdapted(params);
  changed.set('drills', drills.join(' '));
  return changed;
}

async function suggest(body: PlanRequest): Promise<Suggested> {
  const answer = await unwrap(api.POST('/api/plans/suggest', { body }));
  const blocks = answer.blocks.map(({ drill, minutes, reason }, at) => ({
    ...ofDrill(drill),
    key: String(at),
    minutes,
    notes: '',
    reason,
  }));
  return { blocks, betterWithPro: answer.betterWithPro };
}

async function assemble(request: PlanRequest, { picks, theme }: PinnedDrills): Promise<Suggested> {
  const blocks = await Promise.all(
    picks.map(async ({ id, minutes }, at) => ({
      ...ofDrill(await queryClient.query(drillQueries.one(id))),
      key: String(at),
      minutes,
      notes: '',
    })),
  );
  return {
    blocks: blocks.map((block, at) => ({ ...block, reason: reasonAt(blocks, at, request, theme) })),
    betterWithPro: [],
  };
}

/** It never refetches by itself, so that the practice does not change while the coach reads it. */
export function suggestionQuery(
  request: PlanRequest,
  pinned: PinnedDrills | null,
  userId: string | undefined,
): UseQueryOptions<Suggested> {
  return {
    queryKey: [...SUGGESTIONS_KEY, userId, request, pinned],
    queryFn: () => (pinned ? assemble(request, pinned) : suggest(request)),
    staleTime: Infinity,
    refetchOnWindowFocus: false,
  };
}

const SEEDS_TRIED = 8;

/** The next request whose practice differs from the one shown, or null if none turns up. */
export async function findAnother(
  request: PlanRequest,
  shown: Block[],
  userId: string | undefined,
): Promise<PlanRequest | null> {
  const drillIds = (blocks: Block[]): string => blocks.map(({ drillId }) => drillId).join(' ');
  for (let step = 1; step <= SEEDS_TRIED; step += 1) {
    const next = { ...request, seed: request.seed + step };
    const { blocks } = await queryClient.query(suggestionQuery(next, null, userId));
    if (drillIds(blocks) !== drillIds(shown)) return next;
  }
  return null;
}
