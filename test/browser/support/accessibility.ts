import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

async function violations(builder: AxeBuilder) {
  // Legacy mode runs in the page itself, instead of opening a tab for each scan.
  const results = await builder.setLegacyMode().analyze();
  return results.violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
  );
}

/** Checks what is on screen now: axe in both themes, and that nothing scrolls sideways. */
export async function expectAccessible(page: Page) {
  await expect(page.locator('.animate-pulse'), 'skeletons').toHaveCount(0);
  await page.emulateMedia({ colorScheme: 'light' });
  expect(await violations(new AxeBuilder({ page }).withTags(WCAG_22_AA)), 'light theme').toEqual(
    [],
  );
  // The themes differ in color alone.
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(
    await violations(new AxeBuilder({ page }).withRules(['color-contrast', 'link-in-text-block'])),
    'dark theme',
  ).toEqual([]);
  await page.emulateMedia({ colorScheme: 'light' });

  const overflow = await page.evaluate(() =>
    Math.max(
      ...[document.documentElement, ...document.querySelectorAll('[role$=dialog]')].map(
        (box) => box.scrollWidth - box.clientWidth,
      ),
    ),
  );
  expect(overflow, 'pixels of sideways scroll').toBe(0);
}
