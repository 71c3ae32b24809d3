import { readFileSync } from 'node:fs';
import {
  button,
  dialog,
  field,
  gone,
  type Page,
  soon,
  toast,
  useAdminBrowser,
  useSite,
} from '@test/component';
import { clip, describeWithFfmpeg } from '@test/support/clips';

const site = useSite();
const { open } = useAdminBrowser(site);

const PDF = readFileSync('test/fixtures/card.pdf');
const stored = async (id: string) => (await site.admin.get(`/api/drills/${id}`)).body;

async function openEdit(page: Page, title: string) {
  await button(page, `Edit ${title}`).click();
  const editor = dialog(page, 'Edit Drill');
  await soon(field(editor, 'Title')).toBeVisible();
  return editor;
}

test('a removed file comes back from the form, and a deleted drill’s from the list', async () => {
  const pdf = await site.upload('pdf', PDF, 'rondo.pdf');
  const { id, title } = await site.addDrill({ pdf });
  const page = open(`/admin/drills?q=${id}`);
  const editor = await openEdit(page, title);
  await button(editor, 'Remove PDF').click();
  await soon(button(editor, 'Bring back the saved file')).toBeVisible();
  await button(editor, 'Save').click();
  await soon(button(page, 'Bring back: rondo.pdf')).toBeVisible();

  await openEdit(page, title);
  await editor.getByRole('button', { name: /^Bring back rondo.pdf/ }).click();
  await button(editor, 'Save').click();
  await gone(editor);
  await soon(page.getByText('There is nothing to bring back.')).toBeVisible();
  expect(await stored(id)).toMatchObject({ pdf });

  await button(page, `Delete ${title}`).click();
  await button(page, 'Delete').click();
  await button(page, 'Bring back in a draft: rondo.pdf').click();
  await soon(toast(page, `rondo.pdf is back on “${title}”`)).toBeVisible();
  expect(await stored(id)).toMatchObject({ pdf, published: false });
});

test('a Pro drill’s linked video is said to be unprotected', async () => {
  const { id, title } = await site.addDrill({ isPro: true, video: 'https://youtu.be/abcdefghijk' });
  const editor = await openEdit(open(`/admin/drills?q=${id}`), title);
  await soon(editor).toHaveTextContent('A linked video can’t be protected');
});

describeWithFfmpeg('on a site without ffmpeg', () => {
  test('the form warns of an iPhone clip and says what to install', async () => {
    const { id, title } = await site.addDrill({
      video: await site.upload('video', clip('iphone.mov')),
    });
    const editor = await openEdit(open(`/admin/drills?q=${id}`), title);
    await soon(editor).toHaveTextContent('This video is HEVC');
    await soon(editor).toHaveTextContent('That includes the place where it was filmed.');
    await soon(editor).toHaveTextContent('apt-get install ffmpeg');
  });
});
