import { queryOptions, type UseQueryOptions } from '@tanstack/react-query';
import type { Segment } from '@shared/letters/terms';
import { api, unwrap, type Schemas } from '@/api/client';
import { queryClient } from '@/api/query-client';

export type Letter = Schemas['Letter'];
export type Words = Pick<Letter, 'subject' | 'body' | 'drillIds'>;
export type Draft = Words & Segment;

export const PROGRESS_REFETCH_MS = 3000;

export function isUnderWay(letter: Letter | undefined): boolean {
  return letter?.status === 'sending' || letter?.status === 'scheduled';
}

export function wordsOf({ subject, body, drillIds }: Words): Words {
  return { subject, body, drillIds };
}

export function draftOf(letter: Draft): Draft {
  const { segment, ageMin, ageMax } = letter;
  return { ...wordsOf(letter), segment, ageMin, ageMax };
}

export function at(id: string): { params: { path: { id: string } } } {
  return { params: { path: { id } } };
}

export function letterQuery(id: string): UseQueryOptions<Letter> {
  return {
    queryKey: ['admin', 'letters', 'one', id],
    queryFn: () => unwrap(api.GET('/api/admin/letters/{id}', at(id))),
    // The editor starts from this answer, so it must never be an old one.
    staleTime: 0,
    gcTime: 0,
    refetchInterval: ({ state }) => isUnderWay(state.data) && PROGRESS_REFETCH_MS,
  };
}

export function showLetter(letter: Letter): void {
  const { queryKey } = letterQuery(letter.id);
  void queryClient.cancelQueries({ queryKey });
  queryClient.setQueryData(queryKey, letter);
}

export function audienceQuery({
  segment,
  ageMin,
  ageMax,
}: Segment): UseQueryOptions<Schemas['LetterAudience']> {
  const query = { segment, ageMin: ageMin ?? undefined, ageMax: ageMax ?? undefined };
  return {
    queryKey: ['admin', 'letters', 'audience', query],
    queryFn: () => unwrap(api.GET('/api/admin/letters/audience', { params: { query } })),
    staleTime: 0,
  };
}

export const paceQuery = queryOptions({
  queryKey: ['admin', 'letters', 'pace'],
  queryFn: () => unwrap(api.GET('/api/admin/letters/pace')),
  staleTime: 0,
});
