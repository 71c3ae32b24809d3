import { expect, test } from './support/fixtures';
import { expectAccessible } from './support/accessibility';

test('a coach goes from a topic to its age group and its practice, and the tags follow', async ({
  page,
  addStarterLibrary,
}) => {
  await addStarterLibrary();
  const canonical = page.locator('link[rel=canonical]');
  const structuredData = page.locator('script[type="application/ld+json"]');
  await page.goto('/drills/passing');
  await expectAccessible(page);
  await expect(structuredData).toHaveCount(2);

  const ages = page.getByRole('navigation', { name: 'Age groups' });
  await ages.getByRole('link', { name: 'U10' }).click();
  await expect(page).toHaveTitle(/^U10 Passing Drills for Soccer — /);
  await expect(canonical).toHaveAttribute('href', /\/drills\/passing\/u10$/);
  await expect(page.locator('meta[name=robots]')).toHaveAttribute('content', 'index');
  await expect(structuredData).toHaveCount(0);

  await page.getByRole('link', { name: 'Search and filter' }).click();
  await expect(page).toHaveURL('/drills?category=Passing&age=9');
  await page.getByRole('searchbox').fill('gates');
  await expect(page).toHaveTitle(/^“gates” in U10 Passing Drills/);
  await expect(page.locator('meta[name=robots]')).toHaveAttribute('content', 'noindex');

  await page.goBack();
  await page.goBack();
  await page.getByRole('link', { name: 'Open this practice' }).click();
  await expect(page.getByRole('button', { name: 'Save plan' })).toBeVisible();
});
