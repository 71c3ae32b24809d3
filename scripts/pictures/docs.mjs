// The pictures in docs/images that show what coaches see.
import sharp from 'sharp';
import { open, saveForDocs, shoot, withPage } from './camera.mjs';

const LAPTOP = { viewport: { width: 1280, height: 900 } };
const PHONE = { width: 390, height: 800 };
const GAP = 24;

const PAGES = { home: '/', library: '/drills', drill: '/drill/passing-triangle' };

function sideBySide(screens) {
  const width = screens.length * (PHONE.width + GAP) + GAP;
  const height = PHONE.height + 2 * GAP;
  return sharp({ create: { width, height, channels: 3, background: '#c2dccb' } }).composite(
    screens.map((input, at) => ({ input, top: GAP, left: GAP + at * (PHONE.width + GAP) })),
  );
}

export async function takeDocPictures(site, coach) {
  await withPage(site, LAPTOP, async (page) => {
    for (const [name, path] of Object.entries(PAGES)) {
      await open(page, path);
      await saveForDocs(sharp(await shoot(page)), name);
    }
  });

  await withPage(site, { viewport: PHONE, hasTouch: true }, async (page) => {
    const screens = [];
    for (const path of ['/drills?q=U10+passing', '/plan?age=9&players=11&minutes=60']) {
      await open(page, path);
      screens.push(await shoot(page));
    }
    await page.context().addCookies(coach.cookies);
    await open(page, coach.field);
    await page.getByRole('button', { name: 'Start practice' }).click();
    await page.getByRole('timer').waitFor();
    await saveForDocs(sideBySide([...screens, await shoot(page)]), 'phone');
  });
}
