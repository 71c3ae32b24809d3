// Opens pages as a visitor would see them on a public site, and writes pictures of them.
import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';

/** `work` gets a tab of its own. Diagrams stand still in it, so every run shows the same moment. */
export async function withPage({ browser, url }, { cookies = [], ...device }, work) {
  const context = await browser.newContext({
    baseURL: url,
    locale: 'en-US',
    timezoneId: 'UTC',
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    // The site's policy would refuse the style that hides the banner.
    bypassCSP: true,
    ...device,
  });
  try {
    await context.addCookies(cookies);
    // A phone keeps its screen on when asked. A browser without a screen refuses, and gets a warning.
    await context.addInitScript(() => {
      globalThis.navigator.wakeLock.request = async () => ({ release() {} });
    });
    return await work(await context.newPage());
  } finally {
    await context.close();
  }
}

export async function open(page, path) {
  await page.goto(path, { waitUntil: 'networkidle' });
  await page.addStyleTag({ content: '[aria-label="Local mode"] { display: none }' });
}

export async function shoot(page) {
  await page.mouse.move(0, 0);
  await page.evaluate(() => globalThis.document.activeElement.blur());
  await page.waitForLoadState('networkidle');
  return page.screenshot({ animations: 'disabled' });
}

/** `path` is from the project's root. */
export async function write(image, path) {
  const file = fileURLToPath(new URL(`../../${path}`, import.meta.url));
  await mkdir(dirname(file), { recursive: true });
  const { size } = await image.toFile(file);
  console.log(`${path}: ${Math.round(size / 1000)} kB`);
}

export const saveForDocs = (image, name) =>
  write(image.png({ palette: true }), `docs/images/${name}.png`);

/** A sign-in's headers, as a browser takes them. */
export function cookiesIn({ Cookie }, url) {
  return Cookie.split('; ').map((cookie) => {
    const [, name, value] = /^(.*?)=(.*)$/.exec(cookie);
    return { name, value, url };
  });
}
