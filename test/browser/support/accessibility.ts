import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import type Axe from 'axe-core';

declare const axe: typeof Axe;

const AXE_SOURCE = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');

const WCAG_22_AA: Axe.RunOnly = {
  type: 'tag',
  values: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'],
};
// The themes differ in color alone.
const COLOR_RULES: Axe.RunOnly = { type: 'rule', values: ['color-contrast', 'link-in-text-block'] };

/** Loading axe costs more than most scans, so a document gets it only once. */
async function loadAxe(page: Page) {
  if (await page.evaluate(() => 'axe' in window)) return;
  await page.evaluate(`${AXE_SOURCE}; undefined`);
}

function violations(page: Page, runOnly: Axe.RunOnly) {
  return page.evaluate(async (runOnly) => {
    // Colors are judged once React has seen the theme, and nothing is fading any more.
    await new Promise(requestAnimationFrame);
    const ending = document
      .getAnimations()
      .filter(({ effect }) => effect?.getComputedTiming().endTime !== Infinity);
    await Promise.allSettled(ending.map(({ finished }) => finished));

    // A dialog covers the page behind it and hides it from screen readers, so axe can't judge that.
    const exclude = document.querySelector('[role$=dialog]') ? ['[data-aria-hidden]'] : [];
    // The site's frames are mail previews and other sites' players, where axe can't run.
    const { violations } = await axe.run(
      { exclude },
      { runOnly, resultTypes: ['violations'], iframes: false },
    );
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
    );
  }, runOnly);
}

/** Checks what is on screen now: axe in both themes, and that nothing scrolls sideways. */
export async function expectAccessible(page: Page) {
  await expect(page.locator('.animate-pulse'), 'skeletons').toHaveCount(0);
  // As after a first scroll. Until then, sections out of sight have guessed heights, and axe sees them overlap.
  await page.evaluate(() => document.documentElement.setAttribute('data-in-use', ''));
  await loadAxe(page);
  expect(await violations(page, WCAG_22_AA), 'light theme').toEqual([]);
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await violations(page, COLOR_RULES), 'dark theme').toEqual([]);
  await page.emulateMedia({ colorScheme: 'light' });
  await expectNoSidewaysScroll(page);
}

export async function expectNoSidewaysScroll(page: Page) {
  const overflow = await page.evaluate(() =>
    Math.max(
      ...[document.documentElement, ...document.querySelectorAll('[role$=dialog]')].map(
        (box) => box.scrollWidth - box.clientWidth,
      ),
    ),
  );
  expect(overflow, 'pixels of sideways scroll').toBe(0);
}
