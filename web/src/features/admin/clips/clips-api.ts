import { slugify } from '@shared/drills/slug';
import { LIMITS } from '@shared/input/limits';
import { queryOptions, type UseQueryOptions } from '@tanstack/react-query';
import { api, hasCode, type Schemas, unwrap } from '@/api/client';
import { type Drill, fetchDrill, updateDrill } from '../admin-api';
import type { ClipFacts } from './clip-facts';

export type ClipDraft = Schemas['ClipDraft'];

export const clipsQuery = queryOptions({
  queryKey: ['admin', 'clips'],
  queryFn: async () => (await unwrap(api.GET('/api/admin/clips'))).items,
  staleTime: 0,
});

export const clipDrillKey = ({ uid }: ClipDraft): unknown[] => ['admin', 'clip-drill', uid];

/** A former id still finds a drill that has been renamed. */
export function clipDrillQuery(clip: ClipDraft): UseQueryOptions<Drill> {
  return { queryKey: clipDrillKey(clip), queryFn: () => fetchDrill(clip.id) };
}

/** Until a drill has been published, its address follows its title. */
export async function saveClip(drill: Drill, facts: ClipFacts, publish: boolean): Promise<Drill> {
  const isRenamed = facts.title !== drill.title && !drill.firstPublishedAt;
  const slug = isRenamed ? slugify(facts.title).slice(0, LIMITS.slug - 10) : drill.id;
  for (let count = 1; ; count += 1) {
    const id = count === 1 ? slug : `${slug}-${count}`;
    try {
      return await updateDrill(drill, {
        ...facts,
        id,
        ...(publish && { published: true }),
      });
    } catch (error) {
      if (!hasCode(error, 'slug_taken')) throw error;
    }
  }
}

export async function markReviewed(id: string): Promise<void> {
  await unwrap(api.POST('/api/admin/clips/{id}/reviewed', { params: { path: { id } } }));
}
