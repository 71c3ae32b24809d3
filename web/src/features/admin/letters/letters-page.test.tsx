import {
  button,
  field,
  figure,
  question,
  select,
  soon,
  useAdminBrowser,
  useSite,
} from '@test/component';

const site = useSite();
const { open, network } = useAdminBrowser(site);

const LETTERS = '/api/admin/letters';
const words = { subject: 'Spring', body: 'Hello.', segment: 'all' };
const draft = async () => (await site.admin.post(LETTERS).send(words).expect(201)).body.id;
const read = async (id: string) => (await site.admin.get(`${LETTERS}/${id}`)).body;

test('a draft that was changed elsewhere is not overwritten unasked', async () => {
  network.allow(/\/api\/admin\/letters\//, 409);
  const id = await draft();
  const page = open(`/admin/letters/${id}`);
  await soon(field(page, 'Subject')).toHaveValue('Spring');
  await site.admin.put(`${LETTERS}/${id}`).send({ ...words, subject: 'Theirs', version: 1 });
  await field(page, 'Subject').fill('Mine');
  await button(page, 'Keep Mine').click();
  await soon(page.getByText('All changes are saved.')).toBeVisible();
  expect(await read(id)).toMatchObject({ subject: 'Mine', version: 3 });
});

test('what was typed without a connection is saved when that is back', async () => {
  const id = await draft();
  const page = open(`/admin/letters/${id}`);
  await soon(field(page, 'Subject')).toHaveValue('Spring');
  const reconnect = network.drop(new RegExp(`PUT ${LETTERS}/`));
  await field(page, 'Subject').fill('From the field');
  await soon(page.getByText('Not saved.')).toBeVisible();
  reconnect();
  page.window.dispatchEvent(new page.window.Event('online'));
  await soon(page.getByText('All changes are saved.')).toBeVisible();
  expect((await read(id)).subject).toBe('From the field');
});

test('a letter is counted, sent, stopped and resumed', async () => {
  await site.admin.put(`${LETTERS}/pace`).send({ perHour: 1 }).expect(200);
  for (const { client } of [await site.proMember(), await site.proMember()])
    await client.put('/api/mail/news').send({ isOn: true }).expect(200);
  const id = await draft();
  const page = open(`/admin/letters/${id}`);
  await soon(page.getByText(/has 3 members. 1 has not agreed to news/)).toBeVisible();
  await select(page, 'Send to').choose('pro');
  network.allow(/\/send$/, 400);
  await field(page, 'Subject').fill('');
  await button(page, 'Send Letter').click();
  await button(question(page, 'Send to 2 members?'), 'Send Now').click();
  await soon(field(page, 'Subject')).toHaveAccessibleDescription(/Give the letter a subject/);
  await field(page, 'Subject').fill('Spring');
  // The letter starts, and the answer is lost.
  network.intercept(/\/send$/, (send) => send().then(() => Promise.reject(new TypeError('Lost'))));
  await button(page, 'Send Letter').click();
  await button(question(page, 'Send to 2 members?'), 'Send Now').click();
  await soon(button(page, 'Stop Sending')).toBeVisible();
  await site.jobsDone();
  await button(page, 'Stop Sending').click();
  await soon(figure(page, 'Waiting').text).toBe('1');
  await button(page, 'Resume').click();
  await button(question(page, 'Resume this letter?'), 'Resume').click();
  await soon(button(page, 'Stop Sending')).toBeVisible();
  expect(await read(id)).toMatchObject({ segment: 'pro', status: 'sending', sent: 1 });
});
