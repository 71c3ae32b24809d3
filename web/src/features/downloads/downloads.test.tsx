import {
  button,
  card,
  dialog,
  field,
  gone,
  heading,
  link,
  OWNER,
  soon,
  toast,
  useBrowser,
  useSite,
  type Locator,
  type Page,
} from '@test/component';
import { fillSignIn } from '@test/component/members';
import { readPdfs } from '@test/support/pdf';

const site = useSite();
const { open, network } = useBrowser(site);

afterEach(() => site.setSettings({ freeDownloadLimit: 10 }));

const downloadButton = (page: Page, title = 'Passing Triangle') =>
  button(card(page, title), 'Download PDF');

/** Presses the control, and returns the file that the page saves. */
async function download(page: Page, control: Locator) {
  const before = page.downloads.length;
  await control.click();
  await soon(() => page.downloads).toHaveLength(before + 1);
  return page.downloads[before];
}

test('signing in from the dialog starts the download that was asked for', async () => {
  const page = open('/drills');
  await downloadButton(page).click();
  await page.getByRole('tab', { name: 'Sign In' }).click();
  const form = page.getByRole('tabpanel', { name: 'Sign In' });

  network.allow('POST /api/auth/sign-in', 401);
  await fillSignIn(form, OWNER.email, 'not the password');
  await soon(toast(page, 'Authentication failed')).toBeVisible();
  await soon(field(form, 'Email')).toHaveValue(OWNER.email);

  await form.getByLabelText('Password').fill(OWNER.password);
  expect((await download(page, button(form, 'Sign In'))).name).toBe('Passing Triangle.pdf');
  await gone(dialog(page));
});

test('in Canada, a card comes on Letter paper until A4 is chosen', async () => {
  const page = open('/drill/passing-triangle', {
    as: site.admin,
    prepare: ({ navigator }) => Object.defineProperty(navigator, 'language', { value: 'en-CA' }),
  });
  const paper = (name: string) => page.getByRole('radio', { name });
  const print = async () =>
    new Uint8Array(await (await download(page, downloadButton(page))).arrayBuffer());
  await soon(paper('Letter')).toBeChecked();
  const first = await print();
  await paper('A4').click();
  page.reload();
  await soon(paper('A4')).toBeChecked();
  expect(await readPdfs([first, await print()])).toMatchObject([
    [{ width: 612 }],
    [{ width: 595.28 }],
  ]);
});

test('a Free member sees the allowance run out, and is offered Pro', async () => {
  await site.setSettings({ freeDownloadLimit: 1 });
  const page = open('/drills', { as: (await site.member()).client });
  await soon(page.getByText('1 of 1 free download left')).toBeVisible();
  await download(page, downloadButton(page));
  await soon(page.getByText('0 of 1 free download left')).toBeVisible();
  await download(page, button(card(page, 'Passing Triangle'), 'Download PDF again'));

  network.allow('POST /api/drills/1v1-defending/download', 403);
  await downloadButton(page, '1v1 Defending').click();
  await button(toast(page, 'Download limit reached'), 'Upgrade').click();
  await soon(heading(page, /^Go Pro/)).toBeVisible();
  await soon(page.address).toContain('for=download-limit');

  await site.setSettings({ freeDownloadLimit: 0 });
  page.goto('/drill/1v1-defending?download');
  await link(page, 'See Pro').click();
  await soon(page.address).toContain('for=download-limit');
  page.goto('/account');
  await soon(page.getByText('PDF downloads come with Pro')).toBeVisible();
  await link(page, /^Passing Triangle\s*Until/).click();
  await soon(page.getByText('Downloading this drill again uses none until')).toBeVisible();
});

test('a member whose sign-in has ended is told so, and asked to sign in again', async () => {
  const { email, client } = await site.member();
  const page = open('/drill/passing-triangle', { as: client });
  async function endSignIns() {
    // Otherwise a request that is still under way would be the first to be refused.
    await soon(() => network.requests(/./).every(({ status }) => status)).toBe(true);
    expect((await (await site.signIn(email)).post('/api/auth/sign-out-everywhere')).ok).toBe(true);
  }
  network.allow(/./, 401);
  await soon(page.getByText('free downloads left')).toBeVisible();
  await endSignIns();
  await downloadButton(page).click();
  const form = dialog(page, 'Your sign-in has ended').getByRole('tabpanel', { name: 'Sign In' });
  await fillSignIn(form, email);
  await soon(toast(page, 'Download complete')).toBeVisible();

  page.goto('/account');
  await soon(link(page, /^Passing Triangle\s*Until/)).toBeVisible();
  await endSignIns();
  await button(page, 'Download My Data').click();
  await soon(toast(page, 'Download failed')).toHaveTextContent('Your sign-in has ended.');
  await soon(heading(page, 'Sign In')).toBeVisible();
});

test('a download that is cut off says so', async () => {
  const page = open('/drills', { as: site.admin });
  const cutOff = new ReadableStream({ pull: (stream) => stream.error(new TypeError('Cut off')) });
  network.intercept('GET /api/files', () => new Response(cutOff));
  await downloadButton(page).click();
  await soon(toast(page, 'Download failed')).toHaveTextContent('The download was cut off.');
});

test("an iPhone's home-screen app saves through the share sheet, with a new tap if need be", async () => {
  const shared: string[] = [];
  let isTapStale = true;
  const page = open('/account', {
    as: site.admin,
    prepare: ({ navigator, DOMException }) =>
      Object.assign(navigator, {
        standalone: true,
        canShare: () => true,
        share: async ({ files }: { files: File[] }) => {
          if (isTapStale) {
            isTapStale = false;
            throw new DOMException('No recent tap', 'NotAllowedError');
          }
          shared.push(...files.map(({ name, type }) => `${name} ${type}`));
        },
      }),
  });
  await button(page, 'Download My Data').click();
  await button(toast(page, 'my-data.json is ready'), 'Save').click();
  await soon(() => shared).toEqual(['my-data.json application/json']);
});
