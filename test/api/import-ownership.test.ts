import { randomUUID } from 'node:crypto';
import { importSteps } from '../support/hosted';
import { PASSWORD } from '../support/site';
import { tokenIn } from '../support/smtp';
import { FOREIGN_PRICE, useBillingSite } from '../support/stripe';

const billing = useBillingSite();
const { site, stripe } = billing;
const { moveIn } = importSteps(site);

const address = () => `${randomUUID()}@example.com`;
const paid = { subscribed: true, subscription_end: new Date('2099-01-01T00:00:00Z') };
const leave = ({ client }) => client.post('/api/account/delete').send({ password: PASSWORD });

async function changeAddress({ client }, email: string) {
  await client.post('/api/account/email').send({ email, password: PASSWORD }).expect(204);
  const [mail] = await site.mailbox(email);
  await site.guest
    .post('/api/auth/confirm-email-change')
    .send({ token: tokenIn(mail) })
    .expect(204);
}

test("confirming another address does not earn a squatter the hosted member's role or Pro", async () => {
  const squatter = await site.member();
  await site.sql('update users set email_verified_at = null where id = $1', [squatter.id]);
  const id = randomUUID();
  await moveIn('users', [{ id, email: squatter.email }]);

  await changeAddress(squatter, address());
  await moveIn('roles', [{ user_id: id, role: 'admin' }]);
  await moveIn('subscribers', [{ user_id: id, ...paid }]);

  await squatter.client.get('/api/admin/settings').expect(403);
  expect(await billing.tierOf(squatter)).toBe('free');
});

test('a member who proves their hosted address gets what was waiting for it', async () => {
  const [member, id, email] = [await site.member(), randomUUID(), address()];
  await moveIn('users', [{ id, email, email_confirmed_at: null }]);

  await changeAddress(member, email);
  await moveIn('subscribers', [{ user_id: id, ...paid }]);

  expect(await billing.tierOf(member)).toBe('pro');
});

test.each([
  ['nothing else', () => site.member()],
  ['a gift that lasts longer', () => site.proMember()],
  ['a checkout that they never paid', () => billing.shopper()],
])('an unlinked subscriber with %s is not deleted until Pro is ended', async (_, makeMember) => {
  const member = await makeMember();
  await moveIn('subscribers', [{ email: member.email, stripe_customer_id: 'cus_gone', ...paid }]);
  expect((await leave(member).expect(409)).body.code).toBe('subscription_unrecognised');

  await site.admin.post(`/api/admin/users/${member.id}/end-pro`).expect(200);
  await leave(member).expect(204);
});

test('imported time without a tier is exported as Pro', async () => {
  const { email } = await site.member();
  await moveIn('subscribers', [{ email, ...paid }]);
  const { text } = await site.admin.get('/api/admin/exports/users.csv').query({ q: email });
  expect(text).toMatch(/,Pro,[\d-]+,Pro,2099-01-01\r\n$/);
});

test('a subscription that was moved to an unknown price blocks a second one, and deletion', async () => {
  const member = await billing.subscriber();
  await stripe.sandbox.changePrice(member.subscriptionId, FOREIGN_PRICE);
  await billing.settled();

  expect(await billing.membership(member)).toMatchObject({ tier: 'free', canManageBilling: true });
  const { body } = await member.client.post('/api/membership/checkout').send({}).expect(409);
  expect(body.code).toBe('subscription_unrecognised');
  await leave(member).expect(409);
});
