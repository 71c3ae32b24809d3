import { NO_EDITS, videoName } from '../../src/shared/media/videos';
import { clip, type ClipName } from './clips';
import type { TestSite } from './site';

export const videoRoute = (key: string) => `/api/admin/videos/${videoName(key)}`;

/** The admin's view of a video, once the queue has drained. */
export async function settled(site: TestSite, key: string) {
  await site.jobsDone();
  return (await site.admin.get(videoRoute(key)).expect(200)).body;
}

export async function converted(site: TestSite, file: ClipName | Buffer) {
  const [content, name] = typeof file === 'string' ? [clip(file), file] : [file, 'clip.mp4'];
  return settled(site, await site.upload('video', content, name));
}

export async function edited(site: TestSite, key: string, edits: object) {
  await site.admin
    .put(`${videoRoute(key)}/edits`)
    .send({ ...NO_EDITS, ...edits })
    .expect(200);
  return settled(site, key);
}

export async function fetched(site: TestSite, address: string): Promise<Buffer> {
  return (await site.admin.get(address).responseType('blob').expect(200)).body;
}
