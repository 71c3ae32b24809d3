import { useSite } from '../support/site';

const site = useSite();
const DRILL = 'passing-triangle';

const listOf = async ({ client }) => (await client.get('/api/collections').expect(200)).body.items;

async function collector() {
  const member = await site.proMember();
  const { body } = await member.client.post('/api/collections').send({ name: 'Under 10s' });
  const path = `/api/collections/${body.id}`;
  await member.client.put(`${path}/drills/${DRILL}`).expect(204);
  return { ...member, path, collection: { id: body.id, name: 'Under 10s', drillIds: [DRILL] } };
}

test('a Pro member sorts favorites into named collections', async () => {
  const member = await collector();
  const { client, path } = member;
  expect(await listOf(member)).toEqual([member.collection]);
  await client.get('/api/favorites/ids').expect(200, { ids: [DRILL] });
  const { body } = await client.post('/api/collections').send({ name: 'under 10S' }).expect(409);
  expect(body.code).toBe('name_taken');

  await client.patch(path).send({ name: 'Warm-ups' }).expect(204);
  await client.delete(`/api/favorites/${DRILL}`).expect(204);
  expect(await listOf(member)).toMatchObject([{ name: 'Warm-ups', drillIds: [] }]);
});

test('after Pro ends they can be read and tidied, but not added to', async () => {
  const member = await collector();
  const { client, path } = member;
  await site.admin.delete(`/api/admin/users/${member.id}/gift`).expect(200);

  for (const request of [
    () => client.post('/api/collections').send({ name: 'Another' }),
    () => client.patch(path).send({ name: 'Another' }),
    () => client.put(`${path}/drills/1v1-defending`),
  ]) {
    expect((await request().expect(403)).body.code).toBe('pro_required');
  }
  expect(await listOf(member)).toEqual([member.collection]);
  await client.delete(`${path}/drills/${DRILL}`).expect(204);
  await client.delete(path).expect(204);
  expect(await listOf(member)).toEqual([]);
  await client.get('/api/favorites/ids').expect(200, { ids: [DRILL] });
});

test('nobody else, not even an admin, sees or changes them', async () => {
  const owner = await collector();
  for (const client of [(await site.proMember()).client, site.admin]) {
    expect(await listOf({ client })).toEqual([]);
    await client.patch(owner.path).send({ name: 'Mine now' }).expect(404);
    await client.put(`${owner.path}/drills/1v1-defending`).expect(404);
    await client.delete(`${owner.path}/drills/${DRILL}`).expect(404);
    await client.delete(owner.path).expect(404);
  }
  expect(await listOf(owner)).toEqual([owner.collection]);
});
