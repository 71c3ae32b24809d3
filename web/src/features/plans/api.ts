import { queryOptions, type UseQueryOptions } from '@tanstack/react-query';
import { api, unwrap, type Schemas } from '@/api/client';
import { queryClient } from '@/api/query-client';

export type Plan = Schemas['Plan'];
export type PlanSummary = Schemas['PlanSummary'];

/** The keys start with 'drills', because what a plan shows changes with them and with Pro. */
export const planQueries = {
  list: queryOptions({
    queryKey: ['drills', 'plans', 'list'],
    queryFn: () => unwrap(api.GET('/api/plans')),
    staleTime: 0,
  }),

  one: (id: string): UseQueryOptions<Plan> => ({
    queryKey: ['drills', 'plans', 'one', id],
    queryFn: () => fetchPlan(id),
  }),
};

export function at(id: string): { params: { path: { id: string } } } {
  return { params: { path: { id } } };
}

export function planPath(id: string): string {
  return `/plans/${id}`;
}

export function fetchPlan(id: string): Promise<Plan> {
  return unwrap(api.GET('/api/plans/{id}', at(id)));
}

/** Takes note of a plan that the server has just changed. */
export function cachePlan(plan: Plan): Plan {
  queryClient.setQueryData(planQueries.one(plan.id).queryKey, plan);
  void queryClient.invalidateQueries(planQueries.list);
  return plan;
}

export async function createPlan(body: Schemas['PlanInput']): Promise<Plan> {
  return cachePlan(await unwrap(api.POST('/api/plans', { body })));
}

export async function copyPlan(id: string): Promise<Plan> {
  return cachePlan(await unwrap(api.POST('/api/plans/{id}/copy', at(id))));
}
