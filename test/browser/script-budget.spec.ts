import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { expect, OWNER, test } from './support/fixtures';
import { ROOT } from './support/start-server';
import { card } from './support/steps';

const BUDGET_BYTES = 180_000;

/** Every script that the library page fetches before it goes quiet. */
async function loadLibrary(page: Page) {
  const bodies: Promise<{ file: string; code: Buffer }>[] = [];
  page.on('response', (response) => {
    const file = new URL(response.url()).pathname.slice(1);
    if (file.endsWith('.js')) bodies.push(response.body().then((code) => ({ file, code })));
  });
  await page.goto('/drills', { waitUntil: 'networkidle' });
  await expect(card(page, 'Passing Triangle')).toBeVisible();
  await page.removeAllListeners('response');
  return Promise.all(bodies);
}

async function adminChunks() {
  const webDir = process.env.WEB_DIR ?? path.join(ROOT, 'web/dist');
  const manifest: Record<string, { file: string }> = JSON.parse(
    await readFile(path.join(webDir, '.vite/manifest.json'), 'utf8'),
  );
  return Object.entries(manifest)
    .filter(([source]) => source.includes('features/admin/'))
    .map(([, { file }]) => file);
}

for (const viewer of ['guest', 'member']) {
  test(`the library loads at most 180 KB of gzipped script for a ${viewer}, none of it admin code`, async ({
    page,
    joinAsMember,
  }) => {
    if (viewer === 'member') await joinAsMember();
    const scripts = await loadLibrary(page);
    const bytes = scripts.reduce((sum, { code }) => sum + gzipSync(code).length, 0);
    test.info().annotations.push({ type: 'gzipped bytes', description: String(bytes) });
    expect(bytes).toBeGreaterThan(0);
    expect(bytes).toBeLessThanOrEqual(BUDGET_BYTES);

    const admin = await adminChunks();
    const adminCode = scripts.filter(
      ({ file, code }) => admin.includes(file) || code.includes('/api/admin/'),
    );
    expect(adminCode.map(({ file }) => file)).toEqual([]);
  });
}

test('an admin does load admin code', async ({ page, signIn }) => {
  await signIn(OWNER);
  const scripts = await loadLibrary(page);
  const admin = await adminChunks();
  expect(scripts.filter(({ file }) => admin.includes(file))).not.toEqual([]);
});
