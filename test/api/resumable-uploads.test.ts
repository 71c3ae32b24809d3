import { request } from 'node:http';
import { Upload } from 'tus-js-client';
import { DAY } from '../../src/kernel/clock';
import { FileStorage } from '../../src/kernel/file-storage';
import { Transfers } from '../../src/modules/media/application/transfers';
import { MINIO, useMinio } from '../support/minio';
import { OWNER, useSite } from '../support/site';
import {
  beginTransfer,
  fakeVideo,
  offsetOf,
  patchHeaders,
  sendPart,
  TRANSFERS,
  TUS,
} from '../support/transfers';
import { eventually } from '../support/waiting';

function resumes(site: ReturnType<typeof useSite>) {
  const bearer = async () =>
    `Bearer ${(await site.guest.post('/api/auth/sign-in').send(OWNER)).body.accessToken}`;
  const finish = (path: string) => site.admin.post(`${path}/finish`);

  async function original(key: string): Promise<Buffer> {
    const path = `/api/admin/videos/${key.split('/').at(-1)}/original`;
    return (await site.admin.get(path).responseType('blob').expect(200)).body;
  }

  async function piecesOf(path: string) {
    const keys: string[] = [];
    for await (const key of site.app.get(FileStorage).keys('/generated/incoming'))
      if (key.includes(path.slice(-36))) keys.push(key);
    return keys;
  }

  it("takes a video from tus's own client, and finishes it once however often it is asked", async () => {
    const video = fakeVideo(250_000);
    const Authorization = await bearer();
    const url = await new Promise<string>((resolve, reject) => {
      const upload = new Upload(video, {
        endpoint: site.url + TRANSFERS,
        headers: { Authorization },
        metadata: { filename: 'Übung\n 1.MOV' },
        chunkSize: 100_000,
        onSuccess: () => resolve(upload.url!),
        onError: reject,
      });
      upload.start();
    });
    const path = new URL(url).pathname;
    expect(await piecesOf(path)).toHaveLength(3);

    const [first, second] = await Promise.all([finish(path).expect(200), finish(path)]);
    expect(first.body).toMatchObject({ kind: 'video', fileName: 'Übung 1.MOV', bytes: 250_000 });
    expect([second.body, (await finish(path)).body]).toEqual([first.body, first.body]);
    expect((await original(first.body.key)).equals(video)).toBe(true);
    expect(await piecesOf(path)).toEqual([]);
    expect(await offsetOf(site.admin, path)).toBe(250_000);
  });

  it('keeps what arrived before the connection was lost, also over a restart', async () => {
    const video = fakeVideo(50_000);
    const path = await beginTransfer(site.admin, video.length);
    const headers = { ...patchHeaders(0), Authorization: await bearer(), 'Content-Length': 50_000 };
    const transfers = site.app.get(Transfers);
    const append = transfers.append.bind(transfers);
    const cut = request(site.url + path, { method: 'PATCH', headers }).on('error', () => {});
    const kept = new Promise<number>((resolve) => {
      jest.spyOn(transfers, 'append').mockImplementationOnce((id, offset, content) => {
        async function* cutAfterFirstChunk() {
          for await (const chunk of content) {
            cut.destroy();
            yield chunk;
          }
        }
        const appended = append(id, offset, cutAfterFirstChunk());
        resolve(appended);
        return appended;
      });
    });
    cut.write(video.subarray(0, 20_000));
    const offset = await kept;
    expect(offset).toBeGreaterThan(0);

    await site.restart();
    expect(await offsetOf(site.admin, path)).toBe(offset);
    expect((await finish(path).expect(409)).body.detail).toContain(`${offset} of 50000 bytes`);
    await sendPart(site.admin, path, offset, video.subarray(offset)).expect(204);
    expect((await original((await finish(path)).body.key)).equals(video)).toBe(true);
  });

  it('keeps one of two pieces that reach different instances for the same place', async () => {
    const path = await beginTransfer(site.admin, 100);
    async function* piece() {
      yield fakeVideo(60);
    }
    const append = () => site.app.get(Transfers).append(path.slice(-36), 0, piece());
    const outcomes = await Promise.allSettled([append(), append()]);
    expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    expect(await offsetOf(site.admin, path)).toBe(60);
    expect(await piecesOf(path)).toHaveLength(1);
  });

  it('clears an upload that was given up, or left for three days', async () => {
    site.stopSchedule();
    const paths: string[] = [];
    for (let at = 0; at < 3; at += 1) {
      paths.push(await beginTransfer(site.admin, 300));
      await sendPart(site.admin, paths[at], 0, fakeVideo(100)).expect(204);
    }
    const [canceled, abandoned, resumed] = paths;
    await site.admin.delete(canceled).set(TUS).expect(204);
    expect(await piecesOf(canceled)).toEqual([]);

    site.clock.advance(2 * DAY);
    await sendPart(site.admin, resumed, 100, fakeVideo(100)).expect(204);
    site.clock.advance(2 * DAY);
    await site.runSchedule();
    await eventually('the sweep', async () => (await piecesOf(abandoned)).length === 0);
    await site.admin.head(abandoned).set(TUS).expect(404);
    expect(await piecesOf(resumed)).toHaveLength(2);

    // As after a restore, since backups leave the pieces out.
    for (const key of await piecesOf(resumed)) await site.app.get(FileStorage).delete(key);
    await site.admin.head(resumed).set(TUS).expect(404);
  });
}

describe('on disk', () => {
  const site = useSite();
  resumes(site);

  it.each([
    [{ 'Upload-Length': String(2 * 1024 ** 3 + 1) }, 413, 'The limit is 2 GB'],
    [{ 'Upload-Length': '0' }, 415, 'empty'],
    [{ 'Upload-Length': '-1' }, 400, 'upload-length'],
    [{ 'Upload-Defer-Length': '1' }, 400, 'not (yet) supported'],
    [{}, 400, 'Upload-Length'],
    [{ 'Upload-Length': '9', 'Upload-Metadata': `filename ${btoa('n'.repeat(256))}` }, 400, '255'],
  ])('refuses a bad beginning (%#)', async (headers, status, words) => {
    const { body } = await site.admin.post(TRANSFERS).set(TUS).set(headers).expect(status);
    expect(body.detail).toContain(words);
  });

  it('refuses a piece in the wrong place or past the end, and a file that is no video', async () => {
    const path = await beginTransfer(site.admin, 100);
    await sendPart(site.admin, path, 10, Buffer.alloc(10)).expect(409);
    await sendPart(site.admin, path, 0, Buffer.alloc(300_000)).expect(413);
    await sendPart(site.admin, path, 0, Buffer.alloc(100, 'text')).expect(204);
    const { body } = await site.admin.post(`${path}/finish`).expect(415);
    expect(body.detail).toContain('This file is not');
    await site.admin.head(path).set(TUS).expect(404);
  });
});

(MINIO ? describe : describe.skip)('on S3', () => {
  const minio = useMinio();
  resumes(useSite(async () => (await minio.bucket()).env));
});
