import { PasswordHasher } from '../../src/modules/identity/domain/password-hasher';
import { Users } from '../../src/modules/identity/domain/user';
import { Cancellations } from '../../src/modules/membership';
import { PASSWORD, useSite } from '../support/site';

const site = useSite();
const password = 'a newer password';
const post = (route: string, body: object) => site.guest.post(`/api/auth/${route}`).send(body);
const newestToken = async (email: string) =>
  /#\w+=([\w-]+)/.exec((await site.mailbox(email))[0].text)![1];

async function memberWithReset() {
  const member = await site.member();
  await post('forgot-password', { email: member.email }).expect(204);
  const token = await newestToken(member.email);
  return { ...member, reset: () => post('reset-password', { token, password }) };
}

async function askToMove({ client, email }) {
  const moved = `moved-${email}`;
  await client.post('/api/account/email').send({ email: moved, password: PASSWORD }).expect(204);
  const token = await newestToken(moved);
  return () => post('confirm-email-change', { token });
}

it.each(['email', 'delete'])(
  'refuses account/%s if the password was reset while it was being checked',
  async (route) => {
    const { email, client, reset } = await memberWithReset();
    jest.spyOn(site.app.get(PasswordHasher), 'matches').mockImplementationOnce(async () => {
      await reset().expect(200);
      return true;
    });
    const form = { email: `moved-${email}`, password: PASSWORD };
    await client.post(`/api/account/${route}`).send(form).expect(403);
    expect(await site.mailbox(form.email)).toEqual([]);
    await site.signIn(email, password);
  },
);

it('keeps an account whose password was reset while its billing was being closed', async () => {
  const { email, client, reset } = await memberWithReset();
  const cancellations = site.app.get(Cancellations);
  jest.spyOn(cancellations, 'closeFor').mockImplementationOnce(async (...call) => {
    await reset().expect(200);
    return cancellations.closeFor(...call);
  });
  await client.post('/api/account/delete').send({ password: PASSWORD }).expect(403);
  await site.signIn(email, password);
});

it('honours only one of a reset and an address change that are confirmed together', async () => {
  for (let round = 0; round < 3; round++) {
    const member = await memberWithReset();
    const confirm = await askToMove(member);
    const hasher = site.app.get(PasswordHasher);
    // Without the wait for a hash, both requests reach the database at once.
    jest.spyOn(hasher, 'hash').mockResolvedValueOnce('no hash');
    const answers = await Promise.all([member.reset(), confirm()]);
    expect(answers.map(({ ok }) => ok).sort()).toEqual([false, true]);
  }
});

it('gives no reset to an address that the account was leaving', async () => {
  const member = await site.member();
  const confirm = await askToMove(member);
  const users = site.app.get(Users);
  jest.spyOn(users, 'allByEmail').mockImplementationOnce(async (email) => {
    const found = await users.allByEmail(email);
    await confirm().expect(204);
    return found;
  });
  await post('forgot-password', { email: member.email }).expect(204);
  const mails = (await site.mailbox(member.email)).map(({ text }) => text).join();
  const token = /#reset=([\w-]+)/.exec(mails)?.[1] ?? 'never mailed';
  await post('reset-password', { token, password }).expect(400);
});
