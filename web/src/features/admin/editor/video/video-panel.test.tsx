import {
  button,
  dialog,
  field,
  gone,
  type Page,
  question,
  soon,
  toast,
  toggle,
  useAdminBrowser,
  useSite,
} from '@test/component';
import { clip, describeWithFfmpeg, WITH_FFMPEG } from '@test/support/clips';
import { converted, settled, videoRoute } from '@test/support/videos';

async function openEdit(page: Page, title: string) {
  await button(page, `Edit ${title}`).click();
  const editor = dialog(page, 'Edit Drill');
  await soon(field(editor, 'Title')).toBeVisible();
  return editor;
}

describeWithFfmpeg('with ffmpeg', () => {
  const site = useSite(WITH_FFMPEG);
  const { open, network } = useAdminBrowser(site);

  test('captions and muting wait for Save, and outlast a save that fails half-way', async () => {
    const { key } = await converted(site, 'plain.mp4');
    const { id, title } = await site.addDrill({ video: key });
    const page = open(`/admin/drills?q=${id}`);
    const editor = await openEdit(page, title);
    const attach = (text: string) =>
      button(editor, 'Attach captions').upload(new File([text], 'rondo.srt'));

    await attach('1\n01:00:00,000 --> 01:00:01,000\nPass');
    await soon(editor.getByRole('alert')).toHaveTextContent('but the video ends at 00:00:02');
    await attach('1\r\n00:00:00,500 --> 00:00:01,500\r\nPass\r\n');
    await soon(editor).toHaveTextContent('rondo.srt, with 1 caption');
    await toggle(editor, 'Mute').click();
    expect(await settled(site, key)).toMatchObject({ captions: null, edits: { isMuted: false } });

    const mend = network.fail(`PUT ${videoRoute(key)}/captions`, 503);
    await button(editor, 'Save').click();
    await soon(editor).toHaveTextContent('Saved, but not the changes to the video.');
    mend();
    await button(editor, 'Save').click();
    await gone(editor);
    expect(await settled(site, key)).toMatchObject({
      edits: { isMuted: true },
      captions: { text: 'WEBVTT\n\n00:00:00.500 --> 00:00:01.500\nPass\n' },
    });
  });

  test('a video that failed is flagged in the list, in the form, and before it is published', async () => {
    const { key, problem } = await converted(site, clip('plain.mp4').subarray(0, 2000));
    const { title } = await site.addDrill({ video: key, published: false });
    const page = open('/admin/drills?missing=video');
    await soon(page.getByText(`Video failed: ${problem}`)).toBeVisible();
    await soon(page.getByRole('checkbox', { name: /^Select (?!all)/ }).count).toBe(1);

    await page.getByRole('checkbox', { name: `Select ${title}` }).click();
    await button(page, 'Bulk actions').click();
    await page.getByRole('menuitem', { name: 'Publish' }).click();
    const asked = question(page, 'Publish 1 drill?');
    await soon(asked).toHaveTextContent(`The video of “${title}” could not be converted`);
    await button(asked, 'Cancel').click();

    const editor = await openEdit(page, title);
    await soon(editor).toHaveTextContent(`${problem} For now, members can’t watch it.`);
    await toggle(editor, 'Published').click();
    await button(editor, 'Save').click();
    await button(page, 'Publish anyway').click();
    await soon(toast(page, 'Drill updated')).toBeVisible();
  });
});
