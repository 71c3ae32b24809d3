import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import type { Locator, Page } from '@playwright/test';
import { SMTPServer } from 'smtp-server';
import { expectAccessible } from './support/accessibility';
import { expect, ok, OWNER, PHONE, test, unique } from './support/fixtures';
import { launchSite } from './support/start-server';
import { card, heading, sampleFile, toast } from './support/steps';

const button = (scope: Page | Locator, name: string) =>
  scope.getByRole('button', { name, exact: true });
const field = (scope: Page | Locator, name: string) =>
  scope.getByRole('textbox', { name, exact: true });
const select = (scope: Page | Locator, name: string) =>
  scope.getByRole('combobox', { name, exact: true });
const toggle = (scope: Page | Locator, name: string) => scope.getByRole('switch', { name });
const row = (page: Page, text: string) => page.getByRole('row').filter({ hasText: text });
const titles = (page: Page) => page.getByRole('table', { name: 'Drills' }).getByRole('link');
const figure = (page: Page, name: string) =>
  page.getByRole('group', { name, exact: true }).getByRole('paragraph').first();

async function bulk(page: Page, action: string) {
  await button(page, 'Bulk actions').click();
  await page.getByRole('menuitem', { name: action, exact: true }).click();
}

async function upload(page: Page, name: string, file: Parameters<Locator['setInputFiles']>[0]) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, `Upload ${name}`).click(),
  ]);
  await chooser.setFiles(file);
}

// Neither the site's time zone nor UTC, so that a time read on the wrong clock shows.
test.use({ timezoneId: 'Europe/Berlin' });

test.describe('on the shared site', () => {
  let settings: Record<string, unknown>;

  test.beforeEach(async ({ signIn, ownerApi }) => {
    await signIn(OWNER);
    settings = await ok(ownerApi.get('/api/admin/settings'));
    for (const name of ['siteUrlLocked', 'logoUrl', 'heroUrl']) delete settings[name];
  });

  test.afterEach(({ ownerApi }) => ok(ownerApi.patch('/api/admin/settings', { data: settings })));

  test('the drill table filters, sorts and pages, and keeps all that in its address', async ({
    page,
    addDrill,
  }) => {
    const tag = unique();
    const complete = {
      tags: [tag],
      pdf: 'https://example.com/card.pdf',
      ageMin: 8,
      ageMax: 10,
      playersMin: 4,
      playersMax: 8,
    };
    await addDrill({ ...complete, title: 'B Pro', isPro: true });
    await addDrill({ ...complete, title: 'A Draft', published: false, pdf: '' });
    await addDrill({
      ...complete,
      title: 'C Later',
      publishAt: '2099-01-01T00:00:00Z',
      ageMin: null,
      ageMax: null,
    });

    await page.goto('/admin/drills');
    await select(page, 'Tag').selectOption(tag);
    await expect(titles(page)).toHaveText(['C Later', 'A Draft', 'B Pro']);
    await expect(row(page, 'A Draft')).toContainText('No PDF');
    await expectAccessible(page);

    for (const [filter, option, expected] of [
      ['Status', 'Published', ['B Pro']],
      ['Status', 'Draft', ['A Draft']],
      ['Status', 'Scheduled', ['C Later']],
      ['Access', 'Pro', ['B Pro']],
      ['Access', 'Free', ['C Later', 'A Draft']],
      ['Needs work', 'No PDF', ['A Draft']],
      ['Needs work', 'No age or player count', ['C Later']],
      ['Sort by', 'Title', ['A Draft', 'B Pro', 'C Later']],
    ] as const) {
      await select(page, filter).selectOption(option);
      await expect(titles(page), `${filter}: ${option}`).toHaveText([...expected]);
      await page.goBack();
      await expect(titles(page)).toHaveText(['C Later', 'A Draft', 'B Pro']);
    }

    for (let number = 10; number < 33; number++)
      await addDrill({ title: `D ${number}`, tags: [tag] });
    await select(page, 'Sort by').selectOption('Title');
    await expect(page.getByText('1–25 of 26')).toBeVisible();
    await button(page, 'Next page').click();
    await expect(titles(page)).toHaveText(['D 32']);
    await page.reload();
    await expect(titles(page)).toHaveText(['D 32']);

    await page.getByLabel('Search drills').fill('later');
    await expect(titles(page)).toHaveText(['C Later']);
    await select(page, 'Access').selectOption('Pro');
    await expect(page.getByText('No drills match your filters.')).toBeVisible();
    await button(page, 'Show all drills').click();
    await expect(page).toHaveURL('/admin/drills');
    await expect(page.getByLabel('Search drills')).toHaveValue('');
  });

  test('each bulk action changes the selected drills and no other, on a phone', async ({
    page,
    addDrill,
    ownerApi,
  }) => {
    const tag = unique();
    const chosen = [await addDrill({ tags: [tag] }), await addDrill({ tags: [tag] })];
    const bystander = await addDrill({ tags: [tag] });
    await page.setViewportSize(PHONE);
    await page.goto(`/admin/drills?tag=${tag}`);
    await expect(button(page, 'Bulk actions')).toBeDisabled();
    await page.getByLabel('Select all on this page').check();
    await page.getByLabel(`Select ${bystander.title}`).uncheck();
    await expect(page.getByText('2 selected')).toBeVisible();

    for (const [action, badge, count] of [
      ['Unpublish', 'Draft', 2],
      ['Publish', 'Published', 3],
      ['Make Pro', 'PRO', 2],
      ['Make free', 'FREE', 3],
    ] as const) {
      await bulk(page, action);
      await expect(page.getByRole('table').getByText(badge, { exact: true })).toHaveCount(count);
    }

    await bulk(page, 'Add tag…');
    await select(page.getByRole('dialog'), 'Tag').fill('<b>wet grass</b>');
    await button(page, 'Add tag').click();
    await expect(row(page, '<b>wet grass</b>')).toHaveCount(2);
    await bulk(page, 'Remove tag…');
    await select(page.getByRole('dialog'), 'Tag').selectOption('<b>wet grass</b>');
    await button(page, 'Remove tag').click();
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(row(page, 'wet grass')).toHaveCount(0);

    await bulk(page, 'Schedule…');
    await expect(page.getByText('2 published drills will be hidden until then.')).toBeVisible();
    await page.getByLabel('Publish at').fill('2099-03-01T09:00');
    await button(page, 'Schedule').click();
    await expect(row(page, 'Scheduled')).toHaveText([
      /Mar 1, 2099, 9:00\sAM/,
      /Mar 1, 2099, 9:00\sAM/,
    ]);

    await bulk(page, 'Delete…');
    await button(page, 'Cancel').click();
    await expect(button(page, 'Bulk actions')).toBeFocused();
    await expect(titles(page)).toHaveCount(3);
    await bulk(page, 'Delete…');
    await expect(page.getByRole('alertdialog', { name: 'Delete 2 drills?' })).toContainText(
      chosen[0].title,
    );
    await button(page, 'Delete').click();
    await expect(titles(page)).toHaveText([bystander.title]);
    expect(await ok(ownerApi.get(`/api/drills/${bystander.id}`))).toEqual(bystander);

    await page.reload();
    await page.getByLabel(`Select ${bystander.title}`).check();
    await expectAccessible(page);
  });

  test('a drill is added, scheduled on the site’s clock, published and deleted, and the audit log tells', async ({
    page,
    ownerApi,
  }) => {
    await ok(ownerApi.patch('/api/admin/settings', { data: { timeZone: 'America/Los_Angeles' } }));
    const id = unique();
    await page.goto(`/admin/drills?q=${id}`);
    await button(page, 'Add Drill').click();
    const editor = page.getByRole('dialog');
    await field(editor, 'Title').fill(id);
    await toggle(editor, 'Published').click();
    await editor.getByLabel('Publish at').fill('2020-07-01T09:00');
    await button(editor, 'Save').click();
    await expect(editor.getByText('Choose a time in the future.')).toBeVisible();
    await editor.getByLabel('Publish at').fill('2099-07-01T09:00');
    await expect(editor.getByLabel('Publish at')).toHaveAccessibleDescription(
      /America\/Los Angeles\. That is Jul 1, 2099, 6:00\sPM on this device/,
    );
    await button(editor, 'Save').click();
    await expect(row(page, id)).toContainText(/Scheduled Jul 1, 2099, 9:00\sAM/);
    expect(await ok(ownerApi.get(`/api/drills/${id}`))).toMatchObject({
      published: false,
      publishAt: '2099-07-01T16:00:00.000Z',
    });

    await button(page, `Edit ${id}`).click();
    await expect(editor.getByLabel('Publish at')).toHaveValue('2099-07-01T09:00');
    await toggle(editor, 'Published').click();
    await button(editor, 'Save').click();
    await expect(row(page, id)).toContainText('Published');
    await button(page, `Delete ${id}`).click();
    await button(page, 'Delete').click();
    await expect(page.getByText('No drills match your filters.')).toBeVisible();

    await page.goto('/admin/audit');
    await expect(row(page, id)).toHaveText([/^Deleted drill/, /^Edited drill/, /^Created drill/]);
    await expect(row(page, id).first()).toContainText(OWNER.email);
    await page.setViewportSize(PHONE);
    await expectAccessible(page);
  });

  test('a template is edited with a live preview, tested, saved and put back', async ({
    page,
    ownerApi,
    allowFailedRequest,
  }) => {
    allowFailedRequest(400, '/api/admin/mail/templates/');
    const word = unique();
    await page.goto('/admin/emails');
    await expect(page.getByText('Email stays in the local mailbox')).toBeVisible();
    await page.getByRole('tab', { name: 'Templates' }).click();
    await page.getByRole('button', { name: 'Welcome to {{siteName}} Pro' }).click();
    const editor = page.getByRole('dialog');

    await field(editor, 'Message').fill('Hello {{nickname}}');
    await button(editor, 'Save').click();
    await expect(field(editor, 'Message')).toHaveAccessibleDescription(/\{\{nickname\}\}/);

    await field(editor, 'Subject').fill(`${word} at `);
    await button(editor, '{{siteName}}').click();
    await expect(field(editor, 'Subject')).toHaveValue(`${word} at {{siteName}}`);
    await field(editor, 'Message').fill('Bring <b>boots</b> to {{siteName}}.');
    await expect(
      editor.frameLocator('iframe').getByText('Bring <b>boots</b> to Drillbook.'),
    ).toBeVisible();

    await button(editor, 'Send me a test').click();
    await expect(toast(page, OWNER.email)).toBeVisible();
    const { localMode } = await ok(ownerApi.get('/api/site'));
    await expect
      .poll(() =>
        ok(ownerApi.get(`${localMode.mailboxUrl}/messages`, { params: { to: OWNER.email } })),
      )
      .toContainEqual(
        expect.objectContaining({ subject: expect.stringContaining(`${word} at Drillbook`) }),
      );

    await page.keyboard.press('Escape');
    await button(page, 'Keep editing').click();
    await button(editor, 'Save').click();
    await expect(editor).toBeHidden();
    await page.setViewportSize(PHONE);
    await page.reload();
    await expect(page.getByRole('button', { name: word })).toContainText('Edited');
    await expectAccessible(page);
    await page.getByRole('button', { name: word }).click();
    await expect(editor.frameLocator('iframe').getByText('Bring')).toBeVisible();
    await expectAccessible(page);
    await button(editor, 'Back to default').click();
    await button(page, 'Use the default').click();
    await expect(
      page.getByRole('button', { name: 'Welcome to {{siteName}} Pro' }),
    ).not.toContainText('Edited');
  });

  test('settings reach the public site, and a reset keeps the owner’s writing', async ({
    page,
    browser,
    baseURL,
    ownerApi,
  }) => {
    await page.goto('/admin/settings');
    await expect(figure(page, 'Uptime')).toHaveText(/^\d+ (s|min|h)/);
    await expect(figure(page, 'Response Time')).toHaveText(/^[\d.,]+ ms$/);
    await expect(figure(page, 'Storage')).toHaveText(/^[\d.]+ MB$/);
    await expectAccessible(page);

    await field(page, 'Site name').fill('Touchline');
    await field(page, 'Site description').fill('Sessions for Sunday.');
    await field(page, 'Marketing claims').fill('Rain or shine\n\nNo laps');
    await field(page, 'About the coach').fill('');
    await field(page, 'Billing portal login link').fill('https://billing.example.com/login');
    await field(page, 'Terms of Service').fill(
      '# Fair play\nNo <script>diving</script>.\n\nShake hands.',
    );
    await select(page, 'Time zone').selectOption('America/Los Angeles');
    for (const name of [
      'Limit free downloads',
      'Send welcome emails',
      'New user notifications',
      'Payment notifications',
      'System notifications',
      'Require email verification',
    ])
      await toggle(page, name).uncheck();
    await button(page, 'Save Settings').click();
    await expect(toast(page, 'Settings saved')).toBeVisible();
    expect(await ok(ownerApi.get('/api/admin/settings'))).toMatchObject({
      timeZone: 'America/Los_Angeles',
      freeDownloadLimit: null,
      sendWelcomeEmails: false,
      newUserNotifications: false,
      paymentNotifications: false,
      systemNotifications: false,
      requireEmailVerification: false,
    });

    const guest = await browser.newPage({ baseURL, viewport: PHONE });
    await guest.goto('/');
    await expect(guest.getByRole('banner')).toContainText('Touchline');
    for (const text of ['Sessions for Sunday.', 'Rain or shine', 'No laps'])
      await expect(guest.getByText(text)).toBeVisible();
    await expect(guest.getByText('About the coach')).toHaveCount(0);
    await expect(guest.getByRole('link', { name: 'Manage My Subscription' })).toHaveAttribute(
      'href',
      'https://billing.example.com/login',
    );
    await expect(guest.getByRole('link', { name: 'Privacy' })).toHaveCount(0);
    await guest.getByRole('link', { name: 'Terms' }).click();
    await expect(guest.getByRole('heading', { level: 2, name: 'Fair play' })).toBeVisible();
    await expect(guest.getByRole('article').getByRole('paragraph')).toHaveText([
      'No <script>diving</script>.',
      'Shake hands.',
    ]);
    await expectAccessible(guest);
    await guest.goto('/privacy');
    await expect(heading(guest, 'Oops! Page not found')).toBeVisible();

    await field(page, 'Privacy Policy').fill('We keep your name.');
    await button(page, 'Save Settings').click();
    await expect(page.getByText('Everything is saved.')).toBeVisible();
    await guest.goto('/signup');
    await expect(
      guest.getByRole('main').getByRole('link', { name: 'Terms of Service' }),
    ).toHaveAttribute('href', '/terms');
    await expect(
      guest.getByRole('main').getByRole('link', { name: 'Privacy Policy' }),
    ).toHaveAttribute('href', '/privacy');

    await toggle(page, 'Allow registration').uncheck();
    await button(page, 'Save Settings').click();
    await expect(page.getByText('Everything is saved.')).toBeVisible();
    await guest.reload();
    await expect(guest.getByText('This site is not taking new members right now.')).toBeVisible();

    await button(page, 'Reset to Defaults').click();
    await expect(page.getByRole('alertdialog')).toContainText('terms and privacy policy are kept');
    await button(page, 'Reset').click();
    await expect(field(page, 'Site name')).toHaveValue('Drillbook');
    await expect(field(page, 'Free drills per 30 days')).toHaveValue('10');
    await expect(toggle(page, 'Allow registration')).toBeChecked();
    await guest.goto('/privacy');
    await expect(guest.getByText('We keep your name.')).toBeVisible();
    await expect(guest).toHaveTitle('Privacy Policy — Drillbook');
    await guest.close();
  });

  test('settings show each error beside its field, and ask before changes are lost', async ({
    page,
    allowFailedRequest,
  }) => {
    allowFailedRequest(400, '/api/admin/settings');
    await page.goto('/admin/settings');
    await field(page, 'Site name').fill(' ');
    await field(page, 'Free drills per 30 days').fill('ten');
    await button(page, 'Save Settings').click();
    await expect(field(page, 'Site name')).toBeFocused();
    await expect(field(page, 'Site name')).toHaveAccessibleDescription(/^Enter a name/);
    await expect(field(page, 'Free drills per 30 days')).toHaveAccessibleDescription(
      /^Enter a whole number/,
    );

    await field(page, 'Site name').fill('Touchline');
    await toggle(page, 'Limit free downloads').uncheck();
    await field(page, 'Site URL').fill('https://example.com/drills');
    await button(page, 'Save Settings').click();
    await expect(field(page, 'Site URL')).toHaveAccessibleDescription(
      /^This must be an address with no path/,
    );

    await page.getByRole('link', { name: 'Email Tools' }).click();
    await button(page, 'Keep editing').click();
    await expect(field(page, 'Site name')).toHaveValue('Touchline');
    await page.setViewportSize(PHONE);
    await field(page, 'Site name').focus();
    await expectAccessible(page);
    await button(page, 'Toggle Sidebar').click();
    await page.getByRole('link', { name: 'Email Tools' }).click();
    await button(page, 'Discard').click();
    await expect(heading(page, 'Email Tools')).toBeVisible();
  });

  test('the logo and the hero image show on the site until they are removed', async ({
    page,
    addDrill,
    ownerApi,
    allowFailedRequest,
  }) => {
    allowFailedRequest(415, '/api/admin/branding/logo');
    const drill = await addDrill();
    try {
      await page.goto('/admin/settings');
      await field(page, 'Site name').fill('Not saved yet');
      await upload(page, 'logo', {
        name: 'logo.png',
        mimeType: 'image/png',
        buffer: Buffer.from('not a picture'),
      });
      await expect(page.getByRole('group', { name: 'Logo' }).getByRole('alert')).toContainText(
        'is not a JPEG',
      );
      await upload(page, 'logo', sampleFile('passing-triangle', 'thumbnail.jpg'));
      await upload(page, 'hero image', sampleFile('1v1-defending', 'thumbnail.jpg'));
      const logo = await page.getByRole('img', { name: 'Your logo' }).getAttribute('src');
      const hero = await page.getByRole('img', { name: 'Your hero image' }).getAttribute('src');
      await expect(field(page, 'Site name')).toHaveValue('Not saved yet');

      const site = await page.context().newPage();
      await site.goto('/');
      const headerLogo = site.getByRole('banner').locator('img');
      await expect(headerLogo).toHaveAttribute('src', logo!);
      await expect(headerLogo).toHaveJSProperty('naturalWidth', 384);
      await expect(site.getByRole('main').locator('img').first()).toHaveAttribute('src', hero!);
      await expect(site.locator('meta[property="og:image"]')).toHaveAttribute(
        'content',
        new URL(hero!, site.url()).href,
      );
      await site.goto(`/drills?q=${drill.title}`);
      await expect(card(site, drill.title).locator('img')).toHaveAttribute('src', hero!);
      await site.waitForLoadState('load');

      for (const image of ['logo', 'hero image']) {
        await button(page, `Remove ${image}`).click();
        await expect(page.getByRole('img', { name: `The default ${image}` })).toBeVisible();
      }
      await site.reload();
      await expect(headerLogo).toHaveAttribute('src', '/static/icon.svg');
      await expect(card(site, drill.title).locator('img')).toHaveAttribute(
        'src',
        '/static/hero.jpg',
      );
    } finally {
      for (const image of ['logo', 'hero']) await ownerApi.delete(`/api/admin/branding/${image}`);
    }
  });

  for (const [address, route, what] of [
    ['/admin/drills', '/api/admin/drills', 'the drills'],
    ['/admin/emails', '/api/admin/mail/log', 'the email log'],
    ['/admin/emails?tab=templates', '/api/admin/mail/templates', 'the templates'],
    ['/admin/audit', '/api/admin/audit', 'the audit log'],
  ]) {
    test(`when ${what} cannot be loaded, the page says so and Retry mends it`, async ({
      page,
      allowFailedRequest,
    }) => {
      allowFailedRequest(429, route);
      await page.route(`**${route}*`, (request) => request.fulfill({ status: 429 }));
      await page.goto(address);
      const error = page.getByRole('alert').filter({ hasText: `Could not load ${what}.` });
      await expect(error).toBeVisible();
      await page.unrouteAll();
      const [response] = await Promise.all([
        page.waitForResponse(`**${route}*`),
        button(error, 'Retry').click(),
      ]);
      expect(response.status()).toBe(200);
      await expect(error).toBeHidden();
    });
  }
});

test.describe('on a site with PUBLIC_URL and an SMTP server', () => {
  let site: Awaited<ReturnType<typeof launchSite>> | undefined;
  let refusing = true;
  const delivered: string[] = [];
  const smtp = new SMTPServer({
    authOptional: true,
    disableReverseLookup: true,
    disabledCommands: ['STARTTLS'],
    closeTimeout: 100,
    onRcptTo: (_to: unknown, _session: unknown, done: (error?: Error) => void) =>
      done(
        refusing ? Object.assign(new Error('No such mailbox'), { responseCode: 550 }) : undefined,
      ),
    onData: (
      stream: NodeJS.ReadableStream,
      { envelope }: { envelope: { rcptTo: { address: string }[] } },
      done: () => void,
    ) => {
      delivered.push(envelope.rcptTo[0].address);
      stream.on('end', done).resume();
    },
  });

  test.beforeAll(async () => {
    test.setTimeout(150_000);
    await once(smtp.listen(0, '127.0.0.1'), 'listening');
    const { port } = smtp.server.address() as AddressInfo;
    site = await launchSite((url) => ({ PUBLIC_URL: url, SMTP_URL: `smtp://127.0.0.1:${port}` }));
  });

  test.afterAll(async () => {
    await site?.stop();
    await new Promise((resolve) => smtp.close(resolve));
  });

  test.beforeEach(({ page }) =>
    ok(
      page.request.post(`${site!.url}/api/auth/sign-in`, {
        data: OWNER,
        headers: { origin: site!.url },
      }),
    ),
  );

  test('the audit log starts empty', async ({ page }) => {
    await page.goto(`${site!.url}/admin/audit`);
    await expect(page.getByText('Nothing recorded yet.')).toBeVisible();
  });

  test('the site URL is locked', async ({ page }) => {
    await page.goto(`${site!.url}/admin/settings`);
    await expect(field(page, 'Site URL')).toHaveValue(site!.url);
    await expect(field(page, 'Site URL')).not.toBeEditable();
    await expect(field(page, 'Site URL')).toHaveAccessibleDescription(/PUBLIC_URL/);
  });

  test('a refused email shows its reason, and Retry delivers it', async ({ page }) => {
    const { url } = site!;
    await page.goto(`${url}/admin/emails`);
    await expect(page.getByText('delivered through your SMTP server')).toBeVisible();
    await expect(page.getByText('No emails yet.')).toBeVisible();

    await ok(
      page.request.post(`${url}/api/auth/forgot-password`, {
        data: { email: OWNER.email },
        headers: { origin: url },
      }),
    );
    await expect
      .poll(() => ok(page.request.get(`${url}/api/admin/mail/stats`)))
      .toMatchObject({ failed: 1 });
    await page.reload();
    await expect(figure(page, 'Failed')).toHaveText('1');
    await select(page, 'Status').selectOption('Sent');
    await expect(page.getByText('Nothing has been sent yet.')).toBeVisible();
    await page.getByRole('link', { name: 'See why, and retry' }).click();
    await expect(select(page, 'Status')).toHaveValue('failed');
    await expect(row(page, OWNER.email)).toContainText('No such mailbox');
    await page.setViewportSize(PHONE);
    await expectAccessible(page);

    refusing = false;
    await button(page, `Retry the email to ${OWNER.email}`).click();
    await expect(page.getByText('Nothing has failed.')).toBeVisible();
    await select(page, 'Status').selectOption('All');
    await expect(row(page, OWNER.email)).toContainText('Sent');
    await expect(figure(page, 'Sent')).toHaveText('1');
    await expect(figure(page, 'Failed')).toHaveText('0');
    expect(delivered).toEqual([OWNER.email]);
  });
});
