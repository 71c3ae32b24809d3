import argon2 from 'argon2';
import { HASHES_AT_ONCE, HASHES_WAITING } from '../../src/modules/identity/adapters/argon2-hasher';
import { PasswordHasher } from '../../src/modules/identity/domain/password-hasher';
import { PASSWORD, useSite } from '../support/site';
import { eventually } from '../support/waiting';

const site = useSite({ RATE_LIMIT: 'on', TRUST_PROXY: '1' });
let hash: jest.SpyInstance;

afterEach(() => hash.mockRestore());

/** No hash ends until this is released, and none takes any time afterwards. */
function holdHashes() {
  let release: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  hash = jest.spyOn(argon2, 'hash').mockImplementation(() => released.then(() => 'a hash'));
  return release!;
}

it('serves members during a flood from many addresses, and turns its excess away', async () => {
  const { client } = await site.member();
  await site.sql('delete from rate_limits');
  const release = holdHashes();
  const answers = [];
  const flood = Array.from({ length: 90 }, (_, n) =>
    site.guest
      .post(`/api/auth/${['sign-in', 'sign-up', 'reset-password'][n % 3]}`)
      .set('X-Forwarded-For', `192.0.2.${n}`)
      .send({ email: `${n}@example.com`, password: PASSWORD, fullName: 'A', token: `t${n}` })
      .then((answer) => answers.push(answer)),
  );

  await eventually('the refusals', () => answers.length === 90 - 64 && hash.mock.calls.length > 0);
  for (const { status, headers, body } of answers)
    expect([status, headers['retry-after'], body.code]).toEqual([503, '5', 'unavailable']);
  await client.get('/api/drills').expect(200);
  await client.put('/api/favorites/passing-triangle').expect(204);
  expect(hash.mock.calls.length).toBeLessThanOrEqual(HASHES_AT_ONCE);
  // Only the four at work have reached the database, each to be counted in three ways.
  expect((await site.sql('select from rate_limits')).length).toBeLessThanOrEqual(12);

  release();
  await Promise.all(flood);
  expect(new Set(answers.slice(26).map(({ status }) => status))).toEqual(new Set([401, 202, 400]));
});

it('bounds the hashes that wait, whichever route asks for them', async () => {
  const release = holdHashes();
  const hasher = site.app.get(PasswordHasher);
  const taken = Array.from({ length: HASHES_AT_ONCE + HASHES_WAITING }, () => hasher.hash('a'));
  await expect(hasher.matches('$argon2id$', 'a')).rejects.toMatchObject({ code: 'unavailable' });
  expect(hash).toHaveBeenCalledTimes(HASHES_AT_ONCE);
  release();
  await Promise.all(taken);
});
