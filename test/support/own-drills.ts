export async function makeOwnDrill({ client }, fields) {
  return (await client.post('/api/my/drills').send(fields).expect(201)).body;
}
