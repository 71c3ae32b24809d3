import { expect, ok, test } from './support/fixtures';
import { card } from './support/steps';

/** Its height in pixels, for a coach with a team. */
const BOTTOM_BAR = 60;

test('Back undoes a filter, even after a reload', async ({ page }) => {
  await page.goto('/drills');
  await page.getByRole('searchbox').fill('triangle');
  await expect(page).toHaveURL('/drills?q=triangle');
  await page.getByRole('combobox', { name: 'Players per group' }).selectOption('1');
  await page.reload();
  await expect(page.getByText('No drills match your filters.')).toBeVisible();
  await page.goBack();
  await expect(card(page, 'Passing Triangle')).toBeVisible();
  await expect(page.getByRole('searchbox')).toHaveValue('triangle');

  const freeOnly = page.getByRole('checkbox', { name: 'Free only' });
  await freeOnly.check();
  await expect(page).toHaveURL('/drills?q=triangle&free=true');
  await page.goBack();
  await expect(freeOnly).not.toBeChecked();
});

test('a phone shows three whole drills above the bottom bar, and nothing spills sideways', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('/drills');
  const third = await page.getByRole('article').nth(2).boundingBox();
  expect(third.y + third.height).toBeLessThanOrEqual(844 - BOTTOM_BAR);

  // The last filter starts out of sight, unless the link has set it.
  const tag = page.getByRole('combobox', { name: 'Tag' });
  await expect(tag).not.toBeInViewport();
  await page.goto('/drills?tag=passing');
  await expect(tag).toBeInViewport({ ratio: 1 });
  await page.setViewportSize({ width: 320, height: 568 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

// Here the list comes with the page. In a component test the app always asks for it.
test('a link with a typo and nonsense in it opens on the corrected list', async ({ page }) => {
  await page.goto('/drills?q=triangel&age=old&players=-1&category=Cooking');
  await expect(page.getByText('Showing results for')).toContainText('triangle');
  await expect(card(page, 'Passing Triangle')).toBeVisible();
});

test('an embedded video asks nothing of its host until play is pressed', async ({
  page,
  addDrill,
  baseURL,
}) => {
  const drill = await addDrill({ video: 'https://youtu.be/abcdefghijk?t=42' });
  const outside: string[] = [];
  await page.route(
    (url) => url.origin !== baseURL,
    (route) => {
      outside.push(route.request().url());
      return route.fulfill({ contentType: 'text/html', body: '<title>Player</title>' });
    },
  );

  await page.goto('/drills');
  await card(page, drill.title).getByRole('link', { name: drill.title }).click();
  const play = page.getByRole('button', { name: 'Play video' });
  await play.hover();
  await expect(page.locator('iframe')).toHaveCount(0);
  expect(outside).toEqual([]);

  await play.click();
  await expect
    .poll(() => outside)
    .toEqual([
      expect.stringMatching(
        /^https:\/\/www\.youtube-nocookie\.com\/embed\/abcdefghijk\?.*start=42/,
      ),
    ]);
});

test('moving to a drill updates the title, the share tags and the focus', async ({
  page,
  request,
  baseURL,
}) => {
  const drill = await ok(request.get('/api/drills/passing-triangle'));
  await page.goto('/drills');
  await card(page, drill.title).getByRole('link', { name: drill.title }).click();

  await expect(page).toHaveTitle(/^Passing Triangle — /);
  await expect(page.locator('link[rel=canonical]')).toHaveAttribute(
    'href',
    /\/drill\/passing-triangle$/,
  );
  await expect(page.locator('meta[name=description]')).toHaveAttribute(
    'content',
    /^A pass-and-follow/,
  );
  await expect(page.locator('meta[property="og:image"]')).toHaveAttribute(
    'content',
    baseURL + drill.thumbnail,
  );
  await expect(page.getByRole('main')).toBeFocused();
});

test("Home's link leads to a real sample drill", async ({ page }) => {
  await page.goto('/');
  await page.getByRole('link', { name: 'See How Our Drills Work' }).click();
  const sample = page.locator('#sample-drill');
  await expect(sample).toBeFocused();
  await expect(sample.getByRole('button', { name: /^Play\b/ })).toBeInViewport();
});
