import sharp from 'sharp';
import {
  button,
  card,
  field,
  figure,
  fileAt,
  gone,
  heading,
  link,
  question,
  select,
  soon,
  toast,
  toggle,
  useAdminBrowser,
  useSite,
} from '@test/component';

const SAVE = 'PATCH /api/admin/settings';

const site = useSite();
const { open, openAsGuest, read, network } = useAdminBrowser(site);

test('what is typed during a save stays, and is not called saved', async () => {
  const page = open('/admin/settings');
  const name = field(page, 'Site name');
  await name.fill('Touchline');
  const release = network.hold(SAVE);
  await button(page, 'Save Settings').click();
  await soon(() => network.requests(SAVE)).toHaveLength(1);
  await name.fill('Drillbook');
  await field(page, 'Headline').fill('Better');
  release();
  await soon(page.getByRole('complementary', { name: 'Sidebar' })).toHaveTextContent('Touchline');
  await page.press(' practices');
  await soon(name).toHaveValue('Drillbook');
  await soon(page.getByText('You have unsaved changes.')).toBeVisible();

  await button(page, 'Save Settings').click();
  await soon(page.getByText('Everything is saved.')).toBeVisible();
  page.goto('/');
  await soon(heading(page, 'Better practices')).toBeVisible();
  await soon(() => page.window.document.title).toBe('Drillbook — Better practices');
});

test('settings reach the public site, and a reset keeps the owner’s writing', async () => {
  const page = open('/admin/settings');
  await soon(figure(page, 'Uptime')).toHaveTextContent(/^\d+ (s|min|h)/);
  await soon(figure(page, 'Response Time')).toHaveTextContent(/^[\d.,]+ ms$/);
  await soon(figure(page, 'Storage')).toHaveTextContent(/^[\d.]+ MB$/);

  await field(page, 'Site name').fill('Touchline');
  await field(page, 'Site description').fill('Sessions for Sunday.');
  await field(page, 'Marketing claims').fill('Rain or shine\n\nNo laps');
  await field(page, 'About the coach').fill('');
  await field(page, 'Billing portal login link').fill('https://billing.example.com/login');
  await field(page, 'Terms of Service').fill(
    '# Fair play\nNo <script>diving</script>.\n\nShake hands.',
  );
  await select(page, 'Time zone').choose('America/Los Angeles');
  for (const name of [
    'Limit free downloads',
    'Keep Pro videos for Pro members',
    'Send welcome emails',
    'New user notifications',
    'Payment notifications',
    'System notifications',
    'Require email verification',
  ])
    await toggle(page, name).click();
  await field(page, 'Seconds of preview').fill('8');
  await button(page, 'Save Settings').click();
  await soon(toast(page, 'Settings saved')).toBeVisible();
  expect(await read('/admin/settings')).toMatchObject({
    timeZone: 'America/Los_Angeles',
    freeDownloadLimit: null,
    proVideoPreviewSeconds: 8,
    sendWelcomeEmails: false,
    newUserNotifications: false,
    paymentNotifications: false,
    systemNotifications: false,
    requireEmailVerification: false,
  });

  const guest = openAsGuest('/');
  await soon(guest.getByRole('banner')).toHaveTextContent('Touchline');
  for (const text of ['Sessions for Sunday.', 'Rain or shine', 'No laps'])
    await soon(guest.getByText(text)).toBeVisible();
  await gone(guest.getByText(/About the coach/i));
  await soon(link(guest, 'Manage My Subscription')).toHaveAttribute(
    'href',
    'https://billing.example.com/login',
  );
  await gone(link(guest, /Privacy/));
  await link(guest, /Terms/).click();
  await soon(guest.getByRole('heading', { level: 2, name: 'Fair play' })).toBeVisible();
  await soon(card(guest).getByRole('paragraph').texts).toEqual([
    'No <script>diving</script>.',
    'Shake hands.',
  ]);
  guest.goto('/privacy');
  await soon(heading(guest, 'Oops! Page not found')).toBeVisible();

  await field(page, 'Privacy Policy').fill('We keep your name.');
  await button(page, 'Add a Section on Teams').click();
  await gone(button(page, 'Add a Section on Teams'));
  await button(page, 'Add a Section on Devices').click();
  await button(page, 'Add a Section on Sources').click();
  await button(page, 'Add a Section on Canceling').click();
  await gone(button(page, 'Add a Section on Canceling'));
  await button(page, 'Add a Section on News').click();
  await gone(button(page, 'Add a Section on News'));
  await field(page, 'Contact address').fill('coach@example.com');
  await button(page, 'Save Settings').click();
  await soon(page.getByText('Everything is saved.')).toBeVisible();
  guest.goto('/signup');
  await soon(link(guest.getByRole('main'), 'Terms of Service')).toHaveAttribute('href', '/terms');
  await soon(link(guest.getByRole('main'), 'Privacy Policy')).toHaveAttribute('href', '/privacy');

  await toggle(page, 'Allow registration').click();
  await button(page, 'Save Settings').click();
  await soon(page.getByText('Everything is saved.')).toBeVisible();
  guest.reload();
  await soon(guest.getByText('This site is not taking new members right now.')).toBeVisible();

  await button(page, 'Reset to Defaults').click();
  await soon(question(page)).toHaveTextContent(/privacy policy, video previews .*are kept/);
  await button(page, 'Reset').click();
  await soon(field(page, 'Site name')).toHaveValue('Drillbook');
  await soon(field(page, 'Free drills per 30 days')).toHaveValue('10');
  await soon(toggle(page, 'Allow registration')).toBeChecked();
  guest.goto('/privacy');
  await soon(guest.getByText('We keep your name.')).toBeVisible();
  await soon(guest.getByRole('heading', { name: 'Teams and children' })).toBeVisible();
  await soon(guest.getByRole('heading', { name: 'Your signed-in devices' })).toBeVisible();
  await soon(guest.getByRole('heading', { name: 'How we learn what works' })).toBeVisible();
  await soon(link(guest, 'Contact')).toHaveAttribute('href', 'mailto:coach@example.com');
  await soon(() => guest.window.document.title).toBe('Privacy Policy — Drillbook');
});

test('each error shows beside its field, and the page asks before changes are lost', async () => {
  network.allow(SAVE, 400);
  const page = open('/admin/settings');
  await field(page, 'Site name').fill(' ');
  await field(page, 'Free drills per 30 days').fill('ten');
  await button(page, 'Save Settings').click();
  await soon(field(page, 'Site name')).toHaveFocus();
  await soon(field(page, 'Site name')).toHaveAccessibleDescription(/^Enter a name/);
  await soon(field(page, 'Free drills per 30 days')).toHaveAccessibleDescription(
    /^Enter a whole number/,
  );

  await field(page, 'Site name').fill('Touchline');
  await toggle(page, 'Limit free downloads').click();
  await field(page, 'Site URL').fill('https://example.com/drills');
  await button(page, 'Save Settings').click();
  await soon(field(page, 'Site URL')).toHaveAccessibleDescription(
    /^This must be an address with no path/,
  );

  await link(page, 'Email Tools').click();
  await button(page, 'Keep editing').click();
  await soon(field(page, 'Site name')).toHaveValue('Touchline');
  await link(page, 'Email Tools').click();
  await button(page, 'Discard').click();
  await soon(heading(page, 'Email Tools')).toBeVisible();
});

test('the logo and the hero image show on the site until they are removed', async () => {
  network.allow(/\/api\/admin\/branding\/logo$/, 415);
  const drill = await site.addDrill();
  const page = open('/admin/settings');
  await field(page, 'Site name').fill('Not saved yet');
  await button(page, 'Upload logo').upload(
    new File(['not a picture'], 'logo.png', { type: 'image/png' }),
  );
  await soon(page.getByRole('group', { name: 'Logo' }).getByRole('alert')).toHaveTextContent(
    'is not a JPEG',
  );

  async function upload(image: string) {
    await button(page, `Upload ${image}`).upload(fileAt('test/fixtures/thumbnail.jpg'));
    const picture = page.getByRole('img', { name: `Your ${image}` });
    await soon(picture).toBeVisible();
    return picture.element().getAttribute('src')!;
  }
  const [logo, hero] = [await upload('logo'), await upload('hero image')];
  await soon(field(page, 'Site name')).toHaveValue('Not saved yet');

  const guest = openAsGuest('/');
  const headerLogo = guest.getByRole('banner').getBySelector('img');
  await soon(headerLogo).toHaveAttribute('src', logo);
  const served = await site.guest.get(logo).expect(200);
  expect((await sharp(served.body).metadata()).width).toBe(384);
  await soon(guest.getByRole('main').getBySelector('img').nth(0)).toHaveAttribute('src', hero);
  await soon(() =>
    guest.window.document.querySelector('meta[property="og:image"]'),
  ).toHaveAttribute('content', new URL(hero, site.url).href);
  guest.goto(`/drills?q=${drill.title}`);
  await soon(card(guest, drill.title).getByText('No picture')).toBeVisible();

  for (const image of ['logo', 'hero image']) {
    await button(page, `Remove ${image}`).click();
    await soon(page.getByRole('img', { name: `The default ${image}` })).toBeVisible();
  }
  guest.reload();
  await soon(headerLogo).toHaveAttribute('src', '/static/icon.svg');
});

test("the coach's name and photo stand beside their story", async () => {
  const page = open('/admin/settings');
  await field(page, 'Coach’s name').fill('Sam <b>Coach</b>');
  await field(page, 'About the coach').fill('Twenty seasons.');
  await button(page, 'Upload photo').upload(fileAt('test/fixtures/thumbnail.jpg'));
  await soon(page.getByRole('img', { name: 'Your photo' })).toBeVisible();
  await button(page, 'Save Settings').click();
  await soon(toast(page, 'Settings saved')).toBeVisible();

  const guest = openAsGuest('/');
  const photo = guest.getByRole('img', { name: 'Sam <b>Coach</b>' });
  await soon(photo).toHaveAttribute('src', (await read('/site')).coachPhotoUrl);

  await button(page, 'Remove photo').click();
  await soon(button(page, 'Upload photo')).toBeVisible();
  guest.reload();
  await soon(guest.getByText('Sam <b>Coach</b>')).toBeVisible();
  await gone(photo);
});
