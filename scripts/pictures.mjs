// Takes the pictures of the real screens that the home page and the docs show, on a throw-away site.
import { chromium } from '@playwright/test';
import { withSite } from '../bench/site.mjs';
import { takeAdminPictures } from './pictures/admin.mjs';
import { takeDocPictures } from './pictures/docs.mjs';
import { takeHomeScreens } from './pictures/home.mjs';
import { addSampleCoach } from './pictures/sample-coach.mjs';

// Only the admin's reports need a site that `demo-data` has filled.
const PARTS = {
  home: { size: 'starter', take: takeHomeScreens },
  docs: { size: 'starter', take: takeDocPictures },
  admin: { size: 'usual', take: takeAdminPictures },
};

const { BENCH_DATABASE_URL, CHROMIUM_PATH } = process.env;
const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (!BENCH_DATABASE_URL || !CHROMIUM_PATH || asked.some((part) => !Object.hasOwn(PARTS, part))) {
  console.error(
    'Usage: BENCH_DATABASE_URL=… CHROMIUM_PATH=… npm run pictures [-- home|docs|admin]',
  );
  process.exit(2);
}

const browser = await chromium.launch({ executablePath: CHROMIUM_PATH });
try {
  for (const { size, take } of asked.map((part) => PARTS[part]))
    await withSite(BENCH_DATABASE_URL, { size }, async (site) =>
      take({ ...site, browser }, await addSampleCoach(site)),
    );
} finally {
  await browser.close();
}
