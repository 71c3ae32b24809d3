import { gone, link, row, soon, useBrowser, useSite, type Page } from '@test/component';

const site = useSite();
const { open } = useBrowser(site);

const held = (page: Page, what: string) => row(page, what).getByRole('cell').texts;
const preview = (page: Page) => page.getByRole('group', { name: /^Preview/ });

test("Free and Pro are compared by the library's counts and the owner's settings", async () => {
  const { free, total } = (await site.guest.get('/api/library')).body;
  const page = open('/');
  await soon(held(page, 'Drills')).toEqual([`${free}`, `All ${total}`]);
  await soon(held(page, 'PDF downloads')).toEqual(['10 free drills every 30 days', 'Unlimited']);
  await soon(link(page, 'Create a free account')).toBeVisible();
  await gone(page.getByText('Videos of Pro drills'));

  await site.setSettings({
    freeDownloadLimit: 0,
    proVideoPreviewSeconds: 8,
    allowRegistration: false,
  });
  page.reload();
  await soon(held(page, 'Videos of Pro drills')).toEqual(['A preview of up to 8 seconds', 'Whole']);
  await soon(row(page, 'PDF downloads').getByRole('img', { name: 'No' })).toBeVisible();
  await gone(link(page, 'Create a free account'));
  await site.setSettings({ allowRegistration: true });
});

test('a Pro member gets the drill and the tour, and no prices', async () => {
  const page = open('/', { as: (await site.proMember()).client });
  await soon(preview(page)).toBeVisible();
  await soon(link(page, 'Plan my season')).toBeVisible();
  await gone(page.getByText(/\$4\.99|Free and Pro/));
});

test("a drill with a video shows it under the first screen's diagram", async () => {
  await site.sql("update drills set video = 'https://www.youtube.com/watch?v=aaaaaaaaaaa'");
  const page = open('/');
  await soon(preview(page)).toBeVisible();
  await soon(page.getByRole('button', { name: /^Play.* video/i })).toBeVisible();
  await gone(page.getByRole('group', { name: /^Diagram/ }));
});

test('with no free drill nothing locked is shown, and with no drill at all the page still stands', async () => {
  await site.sql('update drills set is_pro = true');
  const page = open('/');
  await soon(link(page, 'See the whole drill')).toBeVisible();
  await gone(page.getByRole('group', { name: /^(Preview|Diagram)/ }));

  await site.sql('delete from drills');
  page.reload();
  await soon(page.getByText('No drills are published yet.')).toBeVisible();
  await soon(held(page, 'Drills')).toEqual(['The free ones', 'All']);
});
