import { pdfText } from '../support/pdf';
import { expectAccessible } from './support/accessibility';
import { expect, ok, PHONE, test } from './support/fixtures';
import { button, field, link, panel } from './support/locators';

test.use({ viewport: PHONE, hasTouch: true });

const NAMES = `Alexandria Bartholomew Carlos Dani Evangeline Farah Gus Hana Ivy Jonah Kimberly
  Christopher Maximilian Noor Oluwaseun Priya Quinn Rosa Sebastian Tomás Ulrike Wilhelmina`.split(
  /\s+/,
);

test('a visitor gets 16 shifts for 22 players on one page, and no request carries a name', async ({
  page,
}) => {
  await page.goto('/');
  await link(page, 'Plan my substitutions').tap();
  await expect(field(page, 'First names')).toBeVisible();
  const sent: string[] = [];
  page.on('request', (request) => sent.push(`${request.url()} ${request.postData()}`));

  await field(page, 'First names').fill(NAMES.join(', '));
  await page.getByText('Format', { exact: true }).tap();
  await field(page, 'Players a side').fill('11');
  await field(page, 'Periods').fill('4');
  await field(page, 'Minutes in each').fill('20');
  await page.getByLabel('Change players').selectOption({ label: 'Every 5 min' });
  await button(page, 'Let everyone take turns in goal').tap();
  await expect(panel(page, 'Rotation')).toContainText('Everyone plays 40 min.');

  await page.locator('[data-cell="0-0"]').focus();
  for (const key of ['ArrowDown', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('dialog')).toContainText('Bartholomew · 1st quarter, 5:00');
  await expectAccessible(page);
  await page.getByRole('button', { name: /^Keeper/ }).tap();
  await expect(page.getByLabel('Bartholomew, 1st quarter, 5:00: Keeper, pinned')).toBeFocused();

  // A reload holds the page at its old height for a while, which must not add blank pages.
  await page.reload();
  await expect(panel(page, 'Rotation')).toBeVisible();
  const pdf = await page.pdf({ format: 'Letter' });
  expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
  const text = await pdfText(pdf);
  for (const words of [...NAMES, '4th quarter, 15:00']) expect(text).toContain(words);
  expect(text).not.toContain('Who is here?');
  expect(sent.filter((it) => NAMES.some((name) => name.length > 5 && it.includes(name)))).toEqual(
    [],
  );

  await field(page, 'First names').fill(NAMES.slice(0, 12).join(', '));
  await field(page, 'First names').blur();
  await expectAccessible(page);
});

test("a team's matches, a line-up and the minutes are accessible on a phone", async ({
  page,
  joinAsMember,
}) => {
  await joinAsMember();
  const players = NAMES.slice(0, 9).map((name) => ({ name }));
  await ok(page.request.post('/api/teams', { data: { name: 'Otters', age: 7, players } }));
  await page.goto('/matches');
  await button(page, 'Add a match').tap();
  await field(page, 'Opponent').fill('Llanfairpwllgwyngyllgogerychwyrndrobwll Rovers');
  await page.getByLabel('Date').fill('2020-03-07');
  await expectAccessible(page);
  await button(page, 'Add match').tap();
  await button(page, 'Everyone').tap();
  await button(page, 'Count the minutes as planned').tap();
  await button(page, 'Count them').tap();
  await expect(panel(page, 'Minutes played')).toBeVisible();
  await expectAccessible(page);

  // The dialogs leave nothing in the history.
  await page.goBack();
  await expect(panel(page, 'Earlier')).toContainText('Played');
  await expectAccessible(page);
});
