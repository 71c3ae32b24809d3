// The pictures in docs/images that show the admin area.
import sharp from 'sharp';
import { cookiesIn, open, saveForDocs, shoot, withPage } from './camera.mjs';

const DRILL = 'Play Out Through the Gates';

export async function takeAdminPictures(site) {
  const cookies = cookiesIn(site.adminHeaders, site.url);
  await withPage(site, { cookies, viewport: { width: 1280, height: 1104 } }, async (page) => {
    await open(page, '/admin/analytics');
    await saveForDocs(sharp(await shoot(page)), 'analytics');

    await page.request.post('/api/admin/starter-library');
    await page.setViewportSize({ width: 1280, height: 900 });
    await open(page, `/drills?q=${encodeURIComponent(DRILL)}`);
    await page.getByRole('button', { name: `Edit ${DRILL}`, exact: true }).click();
    await page.getByRole('button', { name: 'Edit diagram' }).click();
    await page.getByRole('application', { name: 'Pitch' }).waitFor();
    await saveForDocs(sharp(await shoot(page)), 'editor');
  });
}
