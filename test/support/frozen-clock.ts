import type { TestSite } from './site';

/** Stops the site's clock at a moment. Nobody is signed out, and no recurring work starts. */
export async function freezeAt(site: TestSite, time: Date | string | number) {
  site.stopSchedule();
  await site.sql(`update sessions set expires_at = '2999-01-01'`);
  site.clock.now = () => new Date(time);
}
