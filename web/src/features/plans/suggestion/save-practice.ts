import { queryClient } from '@/api/query-client';
import { readStored, writeStored } from '@/lib/browser-storage';
import { createPlan, planQueries } from '../api';
import type { Request } from '../request/request';
import { drillIdsOf, type Block } from '../timeline/block';
import { isJustSavedAs } from './same-practice';

const KEY = 'drillbook.saved-practices';
const REMEMBERED = 10;

function savedTickets(): string[][] {
  const stored = readStored(KEY);
  return Array.isArray(stored) ? stored.filter((it): it is string[] => Array.isArray(it)) : [];
}

async function findSaved(
  request: Request,
  blocks: Block[],
  ticket: string,
): Promise<string | null> {
  const { items } = await queryClient.query(planQueries.list);
  const [, savedAs] = savedTickets().find(([it]) => it === ticket) ?? [];
  const minutes = blocks.reduce((sum, block) => sum + block.minutes, 0);
  const practice = { ...request, minutes, drillIds: drillIdsOf(blocks) };
  const found =
    items.find(({ id }) => id === savedAs) ??
    // Another browser knows nothing of the ticket, but sees the plan that it made.
    items.find((plan) => isJustSavedAs(plan, practice, Date.now()));
  return found?.id ?? null;
}

export async function savePractice(request: Request, blocks: Block[]): Promise<string> {
  const { age, players, category, equipment } = request;
  const { id } = await createPlan({
    title: category ? `${category} practice` : `Practice for ${age}-year-olds`,
    age,
    players,
    category,
    equipment,
    blocks: blocks.map(({ drillId, minutes, reason }) => ({ drillId, minutes, reason })),
  });
  return id;
}

/**
 * After a sign-up, both the tab that waited and the tab that the mail opened come back with the
 * same ticket. The first saves the practice, and the other is given that plan's id.
 */
export async function savePracticeOnce(
  request: Request,
  blocks: Block[],
  ticket: string,
): Promise<string> {
  const save = async (): Promise<string> => {
    const id = (await findSaved(request, blocks, ticket)) ?? (await savePractice(request, blocks));
    writeStored(KEY, [[ticket, id], ...savedTickets()].slice(0, REMEMBERED));
    return id;
  };
  // There are no locks without HTTPS.
  return 'locks' in navigator ? await navigator.locks.request(KEY, save) : save();
}
