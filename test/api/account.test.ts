import { randomUUID } from 'node:crypto';
import { Accounts } from '../../src/modules/account/accounts';
import { OWNER, PASSWORD } from '../support/site';
import { tokenIn } from '../support/smtp';
import { failing, useBillingSite } from '../support/stripe';

const billing = useBillingSite();
const { site, stripe, subscriber, tierOf, chargeable } = billing;

const newAddress = () => `${randomUUID()}@example.com`;
const userOf = async ({ client }) => (await client.get('/api/auth/session')).body.user;
const signIn = (email) => site.guest.post('/api/auth/sign-in').send({ email, password: PASSWORD });
const leave = ({ client }, password = PASSWORD) =>
  client.post('/api/account/delete').send({ password });
const rules = () =>
  Object.assign({}, ...site.app.get(Accounts).sources.map(({ tables }) => tables));

/** A subscriber who has left something in every module. */
async function busyMember() {
  const member = await subscriber();
  const { client } = member;
  const drill = await site.addDrill({ pdf: 'https://files.example.com/drill.pdf' });
  const { body: collection } = await client.post('/api/collections').send({ name: randomUUID() });
  await client.put(`/api/collections/${collection.id}/drills/${drill.id}`).expect(204);
  await client.post(`/api/drills/${drill.id}/download`).expect(200);
  await client.put('/api/mail/preferences').send({ weeklyDigest: true }).expect(200);
  const requestedEmail = newAddress();
  await client
    .post('/api/account/email')
    .send({ email: requestedEmail, password: PASSWORD })
    .expect(204);
  await site.admin.put(`/api/admin/users/${member.id}/gift`).send({}).expect(200);
  await billing.settled();
  return { ...member, drill, collection, requestedEmail };
}

describe('name, address and sign-ins', () => {
  async function askToChange({ client }, email) {
    await client.post('/api/account/email').send({ email, password: PASSWORD }).expect(204);
    return tokenIn((await site.mailbox(email))[0]);
  }
  const confirm = (token) => site.guest.post('/api/auth/confirm-email-change').send({ token });

  test('a member changes their name, and nothing else with it', async () => {
    const member = await site.member();
    const rename = (fields) => member.client.patch('/api/account/profile').send(fields);
    await rename({ fullName: ' Zoë <Coach> ' }).expect(200);
    await rename({ fullName: ' ' }).expect(400);
    await rename({ fullName: 'Zoë <Coach>', role: 'admin', email: newAddress() });
    expect(await userOf(member)).toMatchObject({
      fullName: 'Zoë <Coach>',
      role: 'member',
      email: member.email,
    });
  });

  test('a new address counts once confirmed, and the old one and Stripe are told', async () => {
    const member = await subscriber();
    const email = newAddress();
    const token = await askToChange(member, email);
    expect((await userOf(member)).email).toBe(member.email);
    await signIn(email).expect(401);

    await confirm(token).expect(204);
    expect((await confirm(token).expect(400)).body.code).toBe('link_invalid');
    await signIn(email).expect(200);
    await signIn(member.email).expect(401);
    expect((await site.mailbox(member.email))[0]).toMatchObject({
      subject: 'Your Drillbook email was changed',
      text: expect.stringContaining(email),
    });
    expect(stripe.sandbox.customers().find(({ id }) => id === member.customerId).email).toBe(email);
    expect(await tierOf(member)).toBe('pro');
  });

  test('the address changes while Stripe is down, and Stripe follows later', async () => {
    const member = await subscriber();
    const email = newAddress();
    stripe.intercept = failing(500);
    await confirm(await askToChange(member, email)).expect(204);
    await site.jobsDone();
    stripe.intercept = undefined;
    await site.retryJobs();
    expect(stripe.sandbox.customers().find(({ id }) => id === member.customerId).email).toBe(email);
  });

  test('a change needs the password, the latest link and a free address', async () => {
    const [member, other] = [await site.member(), await site.member()];
    const wrong = { email: newAddress(), password: 'not the password' };
    expect((await member.client.post('/api/account/email').send(wrong)).body.code).toBe(
      'wrong_password',
    );
    const superseded = await askToChange(member, newAddress());
    const taken = await askToChange(member, other.email);
    await confirm(superseded).expect(400);
    expect((await confirm(taken).expect(409)).body.code).toBe('email_taken');
    expect((await userOf(member)).email).toBe(member.email);
    expect((await userOf(other)).email).toBe(other.email);
  });

  test("signing out everywhere ends each of the member's sign-ins and nobody else's", async () => {
    const [member, other] = [await site.member(), await site.member()];
    const phone = await site.signIn(member.email);
    const { accessToken } = (await signIn(member.email)).body;
    await member.client.post('/api/auth/sign-out-everywhere').expect(204);
    await member.client.get('/api/membership').expect(401);
    await phone.get('/api/membership').expect(401);
    await site.guest.get('/api/membership').auth(accessToken, { type: 'bearer' }).expect(401);
    await other.client.get('/api/membership').expect(200);
  });
});

test("the export holds all of a member's data, no secret and nobody else's", async () => {
  const [member, other] = [await busyMember(), await busyMember()];
  await member.client.put('/api/account/units').send({ units: 'yards' }).expect(200);
  const { body, text, headers } = await member.client.get('/api/account/export').expect(200);
  expect(headers['content-disposition']).toMatch(/^attachment; filename="?my-data\.json/);
  expect(body).toMatchObject({
    profile: {
      email: member.email,
      fullName: 'Test Member',
      units: 'yards',
      requestedEmail: member.requestedEmail,
    },
    signIns: [{ since: expect.any(String) }],
    membership: { tier: 'pro' },
    gift: { endsAt: null },
    billingCustomers: [{ customerId: member.customerId }],
    subscriptions: [{ id: member.subscriptionId, status: 'active' }],
    membershipHistory: [{ tier: 'pro', monthlyAmount: 499 }],
    favorites: [member.drill.id],
    collections: [{ name: member.collection.name, drillIds: [member.drill.id] }],
    downloads: [{ drill: { id: member.drill.id }, tier: 'pro' }],
    mailPreferences: { weeklyDigest: true },
    mail: [{ kind: 'email-change' }, { kind: 'pro-welcome' }],
  });

  const secrets = await site.sql(
    `select password_hash as secret from users union select refresh_hash from sessions
     union select token_hash from account_links where token_hash is not null`,
  );
  const token = tokenIn((await site.mailbox(member.requestedEmail))[0]);
  const { id, email, customerId, drill, collection } = other;
  const hidden = [
    ...secrets.map((it) => it.secret),
    token,
    id,
    email,
    customerId,
    drill.id,
    collection.name,
  ];
  expect(hidden.filter((it) => text.includes(it))).toEqual([]);

  // An admin is mailed about members.
  const ownerExport = await site.admin.get('/api/account/export').expect(200);
  expect(ownerExport.body.mail.length).toBeGreaterThan(0);
  expect(ownerExport.text).not.toContain(email);
});

describe('deleting an account', () => {
  test('cancels billing, leaves no trace of the member and keeps the history anonymous', async () => {
    const [member, other] = [await busyMember(), await busyMember()];
    await stripe.sandbox.subscribe(member.customerId, { status: 'unpaid' });
    await billing.settled();
    await leave(member).expect(204);
    await billing.settled();

    expect(chargeable(member.customerId)).toEqual([]);
    expect(await userOf(member)).toBeNull();
    await signIn(member.email).expect(401);
    for (const table of Object.keys(rules())) {
      // The admins' notices keep the id that they were about, which now leads nowhere.
      const rows = await site.sql(
        `select to_jsonb(t) #- '{details,memberId}' as row from ${table} t`,
      );
      const traces = [member.id, member.email, member.requestedEmail, member.customerId];
      expect([table, traces.filter((it) => JSON.stringify(rows).includes(it))]).toEqual([
        table,
        [],
      ]);
    }
    const downloads = await site.sql(
      'select user_id, user_tier from download_events join drills d on d.uid = drill_uid where d.id = $1',
      [member.drill.id],
    );
    expect(downloads).toEqual([{ user_id: null, user_tier: 'pro' }]);
    const history = await site.sql(
      'select tier, monthly_amount from membership_history where user_id is null order by id',
    );
    expect(history.at(0)).toEqual({ tier: 'pro', monthly_amount: 499 });
    expect(history.at(-1)).toEqual({ tier: 'free', monthly_amount: 0 });
    expect(chargeable(other.customerId)).toEqual([other.subscriptionId]);
    expect(await tierOf(other)).toBe('pro');
  });

  test.each([
    ['is still open', () => undefined],
    ['was declined', (id) => stripe.sandbox.decline(id)],
    ['was paid without our hearing of it', (id) => stripe.sandbox.pay(id)],
    [
      'is paid at the last moment',
      (id) => {
        stripe.intercept = async ({ path }, _response, next) => {
          if (path.endsWith('/expire')) await stripe.sandbox.pay(id);
          next();
        };
      },
    ],
  ])('leaves nothing chargeable when a checkout %s', async (_what, step) => {
    const member = await billing.shopper();
    stripe.hold();
    await step(member.checkoutId);
    await leave(member).expect(204);
    expect(chargeable(member.customerId)).toEqual([]);
  });

  test.each([
    ['answer', () => true],
    ['cancel', ({ method }) => method === 'DELETE'],
  ])('stops when Stripe fails to %s', async (_what, matches) => {
    const member = await subscriber();
    stripe.intercept = failing(500, matches);
    expect((await leave(member).expect(503)).body.code).toBe('billing_unavailable');
    expect(await tierOf(member)).toBe('pro');
    stripe.intercept = undefined;
    await leave(member).expect(204);
  });

  test('needs no Stripe for a member who never opened a checkout', async () => {
    stripe.intercept = failing(500);
    await leave(await site.member()).expect(204);
  });

  test('needs the password, and cancels nothing without it', async () => {
    const member = await subscriber();
    expect((await leave(member, 'not the password').expect(403)).body.code).toBe('wrong_password');
    expect(chargeable(member.customerId)).toEqual([member.subscriptionId]);
  });

  test('is open to an admin, whose drills stay, but not to the last', async () => {
    const second = await site.member();
    await site.sql(`update users set role = 'admin' where id = $1`, [second.id]);
    await second.client.post('/api/admin/drills').send({ id: 'kept', title: 'Kept' }).expect(201);
    await leave(second).expect(204);
    await site.guest.get('/api/drills/kept').expect(200);
    const { body } = await leave({ client: site.admin }, OWNER.password).expect(409);
    expect(body.code).toBe('last_admin');
  });
});

test('each table that refers to users has a rule, which its foreign keys carry out', async () => {
  const keys = await site.sql(
    `select conrelid::regclass::text as "table", confrelid::regclass::text as parent,
       confdeltype::text as action,
       array(select attname::text from pg_attribute where attrelid = conrelid and attnum = any(conkey)) as columns
     from pg_constraint where contype = 'f' and connamespace = 'public'::regnamespace`,
  );
  const userIdColumns = await site.sql(
    `select table_name::text as "table", column_name::text as "column" from information_schema.columns
     join information_schema.tables using (table_schema, table_name)
     where table_schema = 'public' and table_type = 'BASE TABLE' and column_name ~ '(^|_)user_id$'`,
  );
  const ACTIONS = { c: 'deleted', n: 'anonymised' };

  /** A column may reach users through another table, whose rows must then go with their member. */
  function fateOf(table, column) {
    const key = keys.find((it) => it.table === table && it.columns.includes(column));
    if (!key) return `${column} has no foreign key`;
    if (key.parent !== 'users' && rules()[key.parent] !== 'deleted') return `kept by ${key.parent}`;
    return ACTIONS[key.action] ?? 'blocks the deletion';
  }

  const references = [
    ...keys
      .filter(({ parent }) => parent === 'users')
      .map((it) => ({ ...it, column: it.columns[0] })),
    ...userIdColumns,
  ];
  const found = references.map(({ table, column }) => `${table}: ${fateOf(table, column)}`);
  const declared = Object.entries(rules()).map(([table, rule]) => `${table}: ${rule}`);
  expect([...new Set(['users: deleted', ...found])].sort()).toEqual(declared.sort());
});
