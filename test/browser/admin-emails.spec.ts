import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { SMTPServer } from 'smtp-server';
import { expectAccessible } from './support/accessibility';
import { expect, ok, OWNER, PHONE, test, unique } from './support/fixtures';
import { button, field, figure, row, select } from './support/locators';
import { launchSite } from './support/start-server';
import { toast } from './support/steps';

test.describe('in local mode', () => {
  test.beforeEach(({ signIn }) => signIn(OWNER));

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
