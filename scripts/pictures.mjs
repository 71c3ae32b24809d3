// Takes the pictures of the real screens that the home page and the docs show, on a throw-away site.
import { chromium } from '@playwright/test';
import { withSite } from '../bench/site.mjs';
import { takeDocPictures } from './pictures/docs.mjs';
import { takeHomeScreens } from './pictures/home.mjs';
import { addSampleCoach } from './pictures/sample-coach.mjs';

const PARTS = { home: takeHomeScreens, docs: takeDocPictures };

const { BENCH_DATABASE_URL, CHROMIUM_PATH } = process.env;
const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (!BENCH_DATABASE_URL || !CHROMIUM_PATH || asked.some((part) => !Object.hasOwn(PARTS, part))) {
  console.error('Usage: BENCH_DATABASE_URL=… CHROMIUM_PATH=… npm run pictures [-- home|docs]');
  process.exit(2);
}

await withSite(BENCH_DATABASE_URL, { size: 'starter' }, async (site) => {
  const browser = await chromium.launch({ executablePath: CHROMIUM_PATH });
  try {
    const coach = await addSampleCoach(site);
    for (const part of asked) await PARTS[part]({ browser, url: site.url }, coach);
  } finally {
    await browser.close();
  }
});
