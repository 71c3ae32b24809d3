import { diagramOf } from './diagrams';
import { plannable } from './planning';
import { get } from './reading';
import type { TestSite } from './site';

export const SQUAD = { age: 9, players: 11 };

/** A free drill with a card, which fits nearly any squad unless `fields` say otherwise. */
export function addPlannable(site: TestSite, id: string, fields = {}) {
  const coaching = { steps: [`First step of ${id}.`], diagram: diagramOf() };
  return site.addDrill(plannable(id, { ...coaching, ...fields }));
}

export function blocksOf(...drillIds: string[]) {
  return drillIds.map((drillId) => ({ drillId, minutes: 15 }));
}

export async function savePlan(client, fields = {}) {
  const { body } = await client
    .post('/api/plans')
    .send({ ...SQUAD, blocks: [], ...fields })
    .expect(201);
  return body;
}

export const openPlan = (member, id: string) => get(member, `/api/plans/${id}`);

/** Resolves to the token of the plan's link. */
export async function sharePlan(client, { id }): Promise<string> {
  return (await client.put(`/api/plans/${id}/share`).expect(200)).body.shareUrl.split('#')[1];
}

export function endPro(site: TestSite, { id }) {
  return site.admin.delete(`/api/admin/users/${id}/gift`).expect(200);
}

/** The answer, and the file as `pdf`. */
export async function printPlan(site: TestSite, client, { id }, query = {}) {
  const { body } = await client.post(`/api/plans/${id}/download`).query(query).expect(200);
  const file = await site.guest.get(body.url).responseType('blob').expect(200);
  return { ...body, pdf: file.body };
}
