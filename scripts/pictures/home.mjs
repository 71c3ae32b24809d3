// The three phones of web/src/features/home/tour.tsx, light and dark.
import sharp from 'sharp';
import { open, shoot, withPage, write } from './camera.mjs';

const PHONE = { viewport: { width: 390, height: 760 }, deviceScaleFactor: 2, hasTouch: true };
/** Twice the width at which the page shows them. */
const WIDTH = 552;

// A second tap in one place within a moment is ignored, and a key press never is.
const press = (page, name) => page.getByRole('button', { name, exact: true }).press('Enter');

/** Holds the page's clock, and gives a function that moves it on. */
async function holdClock(page) {
  let now = Date.now();
  await page.clock.setFixedTime(now);
  return async (seconds) => {
    await page.clock.setFixedTime((now += seconds * 1000));
    await page.clock.runFor(10_000);
  };
}

const SCREENS = {
  async season(page, coach) {
    await open(page, coach.season);
    await page
      .getByRole('article', { name: 'Week 1', exact: true })
      .evaluate((week) =>
        globalThis.scrollBy(0, week.parentElement.getBoundingClientRect().top - 20),
      );
  },

  async field(page, coach) {
    const wait = await holdClock(page);
    await open(page, coach.field);
    await press(page, 'Start practice');
    await page.getByRole('timer').waitFor();
    await wait(138);
    await press(page, 'Set up');
  },

  async match(page, coach) {
    const wait = await holdClock(page);
    await open(page, coach.match);
    // With a signal, the match would set its clock by the server's.
    await page.context().setOffline(true);
    await press(page, 'Add player');
    for (const name of coach.names) await press(page.getByRole('dialog'), name);
    await page.keyboard.press('Escape');
    for (const name of coach.names.slice(0, 2)) {
      await page.getByRole('button', { name: new RegExp(`^${name}\\b`) }).press('Enter');
      await page.getByRole('switch', { name: 'Will go in goal' }).click();
      await page.getByRole('switch', { checked: true }).waitFor();
      await page.keyboard.press('Escape');
    }
    await press(page, 'Kick off');
    await page.getByRole('button', { name: 'Kick off', exact: true }).waitFor({ state: 'hidden' });
    await wait(402);
  },
};

export async function takeHomeScreens(site, coach) {
  for (const [name, arrange] of Object.entries(SCREENS)) {
    await withPage(site, { ...PHONE, cookies: coach.cookies }, async (page) => {
      await arrange(page, coach);
      for (const colorScheme of ['light', 'dark']) {
        await page.emulateMedia({ colorScheme });
        const image = sharp(await shoot(page)).resize(WIDTH);
        await write(
          image.webp({ quality: 80, smartSubsample: true, effort: 6 }),
          `web/public/static/screens/${name}-${colorScheme}.webp`,
        );
      }
    });
  }
}
