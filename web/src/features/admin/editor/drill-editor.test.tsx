import { readFileSync } from 'node:fs';
import {
  button,
  card,
  dialog,
  field,
  fileAt,
  gone,
  heading,
  link,
  type Locator,
  type Page,
  question,
  select,
  soon,
  toast,
  toggle,
  useAdminBrowser,
  useSite,
} from '@test/component';

const PDF = 'test/fixtures/card.pdf';
const VIDEO = 'samples/drills/passing-triangle/video.mp4';

const site = useSite();
const { open, read, network } = useAdminBrowser(site);

const media = (editor: Locator, name: string) =>
  editor.getByRole('group', { name: `${name} link or file` });

async function openAdd(page: Page) {
  await button(page, 'Add Drill').click();
  return dialog(page, 'Add Drill');
}

async function openEdit(page: Page, title: string) {
  await button(page, `Edit ${title}`).click();
  const editor = dialog(page, 'Edit Drill');
  await soon(field(editor, 'Title')).toBeVisible();
  return editor;
}

test('the owner adds a drill with every field and three uploads', async () => {
  const page = open('/drills');
  const editor = await openAdd(page);

  await field(editor, 'Title').fill('Rondo à Trois!');
  await soon(field(editor, 'Slug')).toHaveValue('rondo-a-trois');
  await toggle(editor, 'Pro').click();
  await toggle(editor, 'Published').click();

  const options = page.getByRole('listbox');
  await select(editor, 'Categories').click();
  await soon(options.getByRole('option').count).toBe(37);
  await options.getByRole('option', { name: 'Rondos' }).click();
  await button(page, 'Done').click();

  const tags = select(editor, 'Tags');
  await tags.press('{Enter}');
  await options.getByRole('option', { name: 'first touch' }).click();
  for (const tag of ['rondo', 'tight, quick', 'PASSING', 'indoor']) {
    await select(page, 'Search tags').fill(tag);
    await soon(
      options.getByRole('option', { name: new RegExp(tag, 'i'), selected: true }),
    ).toBeVisible();
    await page.press('{Enter}');
  }
  await page.press('{Escape}');
  await soon(tags).toHaveFocus();
  await soon(tags).toHaveTextContent(/^first touch\s*rondo\s*tight, quick\s*\+2$/);

  await button(editor, 'Upload Thumbnail').upload(fileAt('test/fixtures/thumbnail.jpg'));
  await button(editor, 'Upload PDF').upload(fileAt(PDF));
  await button(editor, 'Upload Video').upload(fileAt(VIDEO));
  for (const [label, text] of Object.entries({
    Description: 'Keep the ball.',
    Objectives: 'Scan, then pass\n\n  Stay calm  ',
    Setup: 'A square.\nOne ball.',
    Steps: 'Pass\nMove',
    'Coaching points': 'Open up',
    'Key words': 'Head up\nGo',
    'Playing at once': '4',
    'Easier (regressions)': 'More space',
    'Harder (progressions)': 'One touch',
    'Youngest age': '9',
    'Oldest age': '12',
    'Fewest players': '4',
    'Most players': '6',
    'Area length (m)': '12,5',
    'Area width (m)': '10',
    Minutes: '15',
  })) {
    await field(editor, label).fill(text);
  }
  await select(editor, 'Phase').choose('Warm-up');
  await select(editor, 'Level').choose('Beginner');
  await select(editor, 'Position').choose('Midfield');
  await select(editor, 'Involves heading').choose('No');
  await button(editor, 'Add equipment').click();
  await editor.getByLabelText('Count 1').fill('4');
  await editor.getByLabelText('Item 1').fill('cones');
  await button(editor, 'Add equipment').click();
  await editor.getByLabelText('Item 2').fill('balls');
  await editor.getByLabelText('Item 2 is for').choose('for each pair');
  await editor.getByLabelText('Can do without item 1').click();
  await toggle(editor, 'Prevents injury').click();
  await button(editor, 'Add a question').click();
  await field(editor, 'Listen for').fill('Out wide.');
  await button(editor, 'Add a size').click();
  await field(editor, 'From age').fill('11');
  await field(editor, 'To age').fill('10');
  await field(editor, 'Length (m)').fill('15');
  await soon(editor.getByRole('img', { name: 'Thumbnail preview' })).toBeVisible();
  await button(editor, 'Save').click();

  const size = editor.getByRole('group', { name: 'Size 1' });
  await soon(size).toHaveTextContent(/Enter 11 or more.*Enter both length and width/);
  await soon(field(editor, 'Ask')).toHaveAccessibleDescription('Enter the question.');
  await field(editor, 'Ask').fill('Where is the space?');
  await field(editor, 'To age').fill('');
  await field(editor, 'Width (m)').fill('12');
  await button(editor, 'Add a size').click();

  const warning = editor.getByText(
    /The setup’s first size is 18 × 9 m, but the area is 12.5 × 10 m/,
  );
  await field(editor, 'Setup').fill('Mark 20 by 10 yards.');
  await soon(warning).toBeVisible();
  await field(editor, 'Setup').fill('Mark 10 m by 12.5 m.\nOne ball.');
  await gone(warning);
  await button(editor, 'Save').click();

  await soon(toast(page, 'Drill created')).toBeVisible();
  await soon(card(page, 'Rondo à Trois!')).toHaveTextContent('Unpublished');
  const saved = await read('/drills/rondo-a-trois');
  expect(saved).toMatchObject({
    description: 'Keep the ball.',
    isPro: true,
    published: false,
    categories: ['Rondos'],
    tags: ['first touch', 'rondo', 'tight, quick', 'passing', 'indoor'],
    objectives: ['Scan, then pass', 'Stay calm'],
    setup: 'Mark 10 m by 12.5 m.\nOne ball.',
    steps: ['Pass', 'Move'],
    coachingPoints: ['Open up'],
    keyWords: ['Head up', 'Go'],
    questions: [{ question: 'Where is the space?', answer: 'Out wide.' }],
    playersAtOnce: 4,
    areaSizes: [{ ageMin: 11, length: 15, width: 12 }],
    optionalKit: ['cones'],
    preventsInjury: true,
    regressions: ['More space'],
    progressions: ['One touch'],
    ageMin: 9,
    ageMax: 12,
    playersMin: 4,
    playersMax: 6,
    minutes: 15,
    area: { length: 12.5, width: 10 },
    equipment: { cones: 4, balls: 3 },
    equipmentCounting: { balls: { by: 'pair', each: 1 } },
    level: 'Beginner',
    position: 'Midfield',
    phase: 'warm-up',
    involvesHeading: false,
    thumbnail: expect.stringMatching(/^\/media\//),
  });
  const { url } = (await site.admin.post('/api/drills/rondo-a-trois/download').expect(200)).body;
  for (const [address, file] of [
    [url, PDF],
    [saved.video, VIDEO],
  ]) {
    const served = await site.admin
      .get(address.replace(site.url, ''))
      .responseType('blob')
      .expect(200);
    expect(served.body.equals(readFileSync(file))).toBe(true);
  }
});

test('an edit renames the drill, clears a field and keeps the rest', async () => {
  const kept = {
    level: 'Advanced',
    position: 'Goalkeeper',
    steps: ['Set, then dive', 'Recover'],
    area: { length: 10, width: 8 },
    equipment: { balls: 6, goals: 1, bibs: 0 },
    involvesHeading: true,
    pdf: 'https://example.com/card.pdf',
  };
  await site.addDrill({ ...kept, id: 'dives', title: 'Dives', minutes: 20 });
  const page = open('/drill/dives');
  const editor = await openEdit(page, 'Dives');
  await soon(media(editor, 'PDF')).toHaveTextContent('An outside link can’t be protected');

  await field(editor, 'Title').fill('Low Dives');
  await soon(field(editor, 'Slug')).toHaveValue('dives');
  await button(editor, 'Generate').click();
  await field(editor, 'Minutes').fill('');
  await field(editor, 'Video').fill('youtu.be/abcdefghijk');
  await soon(media(editor, 'Video')).toHaveTextContent('YouTube video');
  await button(editor, 'Save').click();

  await soon(toast(page, 'Drill updated')).toBeVisible();
  await soon(page.address).toBe('/drill/low-dives');
  await soon(heading(page, 'Low Dives')).toBeVisible();
  expect(await read('/drills/low-dives')).toMatchObject({
    ...kept,
    minutes: null,
    video: 'https://youtu.be/abcdefghijk',
  });
});

test('a duplicate title is pointed out, and creating it takes a confirmation', async () => {
  const page = open('/drills', { clock: true });
  const editor = await openAdd(page);
  await field(editor, 'Title').fill('Passing Triangle Two');
  await soon(editor.getByText('A drill with a similar title already exists.')).toBeVisible();
  await soon(editor.getByRole('listitem').texts).toEqual(['Passing Triangle (80% match)']);

  // With the clock stopped, Save comes before the check that typing sets off.
  const resume = page.pause();
  await field(editor, 'Title').fill('Passing Triangles');
  await field(editor, 'Title').press('{Enter}');
  const confirmation = question(page, 'Are you sure you want to create this drill anyway?');
  await soon(confirmation).toHaveTextContent('“Passing Triangle”');
  resume();
  await button(confirmation, 'Keep editing').click();
  await soon(editor.getByText('A drill with a very similar title already exists.')).toBeVisible();
  await site.admin.get('/api/drills/passing-triangles').expect(404);

  await button(editor, 'Save').click();
  await button(confirmation, 'Create anyway').click();
  await soon(card(page, 'Passing Triangles')).toBeVisible();
  await openAdd(page);
  await soon(field(editor, 'Title')).toHaveValue('');
});

test('a save whose answer was lost makes one drill, and what is typed during a save stays', async () => {
  const page = open('/drills');
  const editor = await openAdd(page);
  await field(editor, 'Title').fill('Slalom');
  network.intercept(
    'POST /api/admin/drills',
    (send) => send().then(() => new Response(null, { status: 502 })),
    { times: 1 },
  );
  await button(editor, 'Save').click();
  await soon(toast(page, 'Failed to save drill')).toBeVisible();

  const release = network.hold('POST /api/admin/drills');
  await button(editor, 'Save').click();
  await soon(() => network.requests('POST /api/admin/drills')).toHaveLength(2);
  await field(editor, 'Description').fill('Typed meanwhile');
  release();
  await soon(editor).toHaveTextContent('Saved, but not what you changed while it was saving.');

  await button(editor, 'Save').click();
  await soon(toast(page, 'Drill updated')).toBeVisible();
  expect(await read('/drills/slalom')).toMatchObject({
    description: 'Typed meanwhile',
    version: 2,
  });
});

test('a refused save points at the field and keeps what was typed', async () => {
  network.allow('POST /api/admin/drills', 400);
  network.allow('POST /api/admin/drills', 409);
  const page = open('/drills');
  const editor = await openAdd(page);
  const [title, slug] = [field(editor, 'Title'), field(editor, 'Slug')];
  await button(editor, 'Save').click();
  await soon(toast(page, 'Missing fields')).toHaveTextContent(
    'Please provide at least a slug and a title.',
  );
  await soon(title).toHaveFocus();

  await slug.fill('  Passing   Triangle! ');
  await title.fill('Something else entirely');
  await soon(slug).toHaveValue('passing-triangle');
  await field(editor, 'Youngest age').fill('12');
  await field(editor, 'Oldest age').fill('9');
  await button(editor, 'Save').click();
  await soon(field(editor, 'Oldest age')).toHaveFocus();
  await soon(field(editor, 'Oldest age')).toHaveAccessibleDescription('Enter 12 or more.');

  await field(editor, 'Youngest age').fill('8');
  await field(editor, 'Setup').fill('Only the server minds a \0 character.');
  await button(editor, 'Save').click();
  await soon(field(editor, 'Setup')).toHaveFocus();
  await soon(field(editor, 'Setup')).toHaveAccessibleDescription(/NUL/);

  await field(editor, 'Setup').fill('Four cones.');
  await button(editor, 'Save').click();
  await soon(slug).toHaveFocus();
  await soon(slug).toHaveAttribute('aria-invalid', 'true');
  await soon(toast(page, 'Failed to save drill')).toBeVisible();
  await soon(title).toHaveValue('Something else entirely');
});

test('uploads are checked, hold back Save, and can be canceled or removed', async () => {
  network.allow('POST /api/admin/uploads', 415);
  const page = open('/drills');
  const editor = await openAdd(page);

  await button(editor, 'Upload PDF').upload(
    new File(['<p>Hello</p>'], 'fake.pdf', { type: 'application/pdf' }),
  );
  await soon(toast(page, 'Upload failed')).toBeVisible();
  await soon(media(editor, 'PDF').getByRole('alert')).toHaveTextContent('PDF');
  await soon(field(editor, 'PDF')).toHaveValue('');

  await button(editor, 'Upload PDF').upload(fileAt(PDF));
  await soon(button(editor, 'Replace PDF')).toBeVisible();
  await soon(media(editor, 'PDF')).toHaveTextContent('card.pdf');
  await button(editor, 'Remove PDF').click();
  await soon(field(editor, 'PDF')).toHaveValue('');

  // From here on an upload that is sent never ends.
  network.hold(/^POST \/api\/admin\/uploads/);
  await button(editor, 'Upload Thumbnail').upload(
    new File([new Uint8Array(50 * 1024 * 1024 + 1)], 'huge.jpg'),
  );
  await soon(media(editor, 'Thumbnail').getByRole('alert')).toHaveTextContent('limit of 50 MB');

  await button(editor, 'Upload Video').upload(fileAt(VIDEO));
  await soon(editor.getByRole('progressbar', { name: 'Video upload' })).toBeVisible();
  await soon(button(editor, 'Save')).toHaveAttribute('aria-disabled', 'true');
  await button(editor, 'Cancel Video upload').click();
  await soon(field(editor, 'Video')).toHaveValue('');
  await soon(button(editor, 'Save')).not.toHaveAttribute('aria-disabled');
});

test('a save over a newer edit lets the owner load it or overwrite it', async () => {
  const { id, title } = await site.addDrill();
  network.allow(`PUT /api/admin/drills/${id}`, 409);
  const editElsewhere = (description: string) =>
    site.admin.put(`/api/admin/drills/${id}`).send({ id, title, description }).expect(200);
  const page = open(`/drills?q=${id}`);
  const editor = await openEdit(page, title);
  const conflict = question(page, 'This drill changed while you were editing');

  await editElsewhere('Theirs');
  await field(editor, 'Description').fill('Mine');
  await button(editor, 'Save').click();
  await button(conflict, 'Load newer version').click();
  await soon(field(editor, 'Description')).toHaveValue('Theirs');

  await editElsewhere('Theirs again');
  await field(editor, 'Description').fill('Mine again');
  await button(editor, 'Save').click();
  await button(conflict, 'Overwrite').click();
  await soon(card(page, title)).toHaveTextContent('Mine again');
});

test('a drill deleted during an edit can be saved again', async () => {
  const { id, title } = await site.addDrill({ level: 'Advanced' });
  network.allow(new RegExp(`/drills/${id}`), 404);
  const page = open(`/drills?q=${id}`);
  const editor = await openEdit(page, title);
  await field(editor, 'Description').fill('Worth keeping');
  await site.admin.delete(`/api/admin/drills/${id}`).expect(204);
  await button(editor, 'Save').click();
  await button(
    question(page, 'This drill was deleted while you were editing'),
    'Save as a new drill',
  ).click();
  await soon(card(page, title)).toHaveTextContent('Worth keeping');
  expect(await read(`/drills/${id}`)).toMatchObject({ level: 'Advanced' });
});

test('unsaved changes outlast a reload, and go only when the owner says so', async () => {
  const page = open('/drills');
  const editor = await openAdd(page);
  await field(editor, 'Title').fill('Half an idea');
  await page.press('{Escape}');
  await button(question(page, 'Discard your changes?'), 'Keep editing').click();

  page.reload();
  await openAdd(page);
  await soon(field(editor, 'Title')).toHaveValue('Half an idea');

  await button(editor, 'Cancel').click();
  await button(question(page, 'Discard your changes?'), 'Discard').click();
  await soon(button(page, 'Add Drill')).toHaveFocus();
  await openAdd(page);
  await soon(field(editor, 'Title')).toHaveValue('');
  await page.press('{Escape}');
  await gone(editor);
});

test('deleting asks first, and leaves the page of a drill that is gone', async () => {
  const [first, second] = [await site.addDrill(), await site.addDrill()];
  const page = open('/drills');
  const confirmation = question(page, 'Delete this drill? This cannot be undone.');
  await button(page, `Delete ${second.title}`).click();
  await button(confirmation, 'Cancel').click();
  await button(page, `Delete ${first.title}`).click();
  await button(confirmation, 'Delete').click();
  await soon(toast(page, 'Drill deleted')).toBeVisible();

  await link(page, second.title).click();
  await soon(heading(page, second.title)).toBeVisible();
  await button(page, `Delete ${second.title}`).click();
  await button(confirmation, 'Delete').click();
  await soon(page.address).toBe('/drills');
  await soon(card(page, 'Passing Triangle')).toBeVisible();
  for (const { id, title } of [first, second]) {
    await gone(card(page, title));
    await site.admin.get(`/api/drills/${id}`).expect(404);
  }
});
