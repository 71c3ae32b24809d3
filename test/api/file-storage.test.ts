// The contract of FileStorage, which the disk and a bucket both keep.
import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer, text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { after, HOUR, MINUTE } from '../../src/kernel/clock';
import type { FileStorage } from '../../src/kernel/file-storage';
import { loadConfig } from '../../src/platform/config/load-config';
import { openStorage } from '../../src/platform/files/open-storage';
import { S3Storage } from '../../src/platform/files/s3-storage';
import { MINIO, type TestBucket, useMinio } from '../support/minio';
import { eventually, freePort } from '../support/waiting';

const MB = 1024 * 1024;
const LARGE = randomBytes(11 * MB);
const signer = {
  sign: (...given) => given.map((it) => JSON.stringify(it)).join(),
  verify: () => null,
};

const of = (content: string | Buffer) => Readable.from(Buffer.from(content));
const digest = (bytes: Buffer) => createHash('sha1').update(bytes).digest('hex');

async function keysOf(storage: FileStorage, folder?: string) {
  const keys: string[] = [];
  for await (const key of storage.keys(folder)) keys.push(key);
  return keys.sort();
}

interface Store {
  env: Record<string, string>;
  unfinished: () => Promise<string[]>;
  /** Leaves what a process that is killed during a write leaves. */
  abandon: (key: string) => Promise<unknown>;
}

function keepsTheContract(newStore: () => Promise<Store>) {
  let store: Store;
  let storage: FileStorage;
  beforeEach(async () => {
    store = await newStore();
    storage = openStorage(loadConfig(store.env), signer);
  });

  it.each([
    ['/empty', Buffer.alloc(0)],
    ['/media/Übung 1+1 & 100%?#.pdf', Buffer.from('a card')],
    ['/media/video/large.mp4', LARGE],
  ])('gives %s back as it was stored', async (key, content) => {
    await storage.put(key, of(content));
    expect(await storage.size(key)).toBe(content.length);
    expect(digest(await buffer(await storage.read(key)))).toBe(digest(content));
    expect(await keysOf(storage)).toEqual([key]);
  });

  it('reads ranges, both ends included', async () => {
    await storage.put('/digits', of('0123456789'));
    const part = async (start, end) => text(await storage.read('/digits', { start, end }));
    expect([await part(0, 1), await part(4, 4), await part(7, 9)]).toEqual(['01', '4', '789']);
  });

  it('replaces, lists by folder and deletes', async () => {
    expect(await keysOf(storage)).toEqual([]);
    for (const key of ['/a/1', '/a/b/2', '/ab/3', '/a/1']) await storage.put(key, of(key));
    expect(await keysOf(storage)).toEqual(['/a/1', '/a/b/2', '/ab/3']);
    expect(await keysOf(storage, '/a')).toEqual(['/a/1', '/a/b/2']);
    await storage.delete('/a/1');
    await storage.delete('/a/1');
    expect(await keysOf(storage, '/a')).toEqual(['/a/b/2']);
  });

  it('knows a missing file from one whose name begins alike', async () => {
    await storage.put('/card.pdf', of('a card'));
    expect(await storage.size('/card')).toBeNull();
    await expect(storage.read('/card')).rejects.not.toMatchObject({ code: 'unavailable' });
  });

  it.each([10, LARGE.length])('keeps nothing of content that fails after %i bytes', async (n) => {
    await storage.put('/file', of('earlier'));
    const failure = new Error('The content broke off');
    function* breakingOff() {
      yield LARGE.subarray(0, n);
      throw failure;
    }
    await expect(storage.put('/file', Readable.from(breakingOff()))).rejects.toBe(failure);
    expect(await text(await storage.read('/file'))).toBe('earlier');
    expect(await store.unfinished()).toEqual([]);
  });

  it('shows a file only once it is whole, and sweeps no write that is young', async () => {
    const content = new Readable({ read: () => undefined });
    content.push(LARGE);
    const stored = storage.put('/video', content);
    await eventually('the write', async () => (await store.unfinished()).length === 1);
    await storage.clearUnfinished(after(new Date(), -HOUR));
    expect([await storage.size('/video'), await keysOf(storage)]).toEqual([null, []]);
    content.push(null);
    await stored;
    expect(await storage.size('/video')).toBe(LARGE.length);
  });

  it('sweeps an old unfinished write, and no whole file', async () => {
    await storage.put('/media/whole', of('whole'));
    await store.abandon('/media/half');
    expect(await store.unfinished()).toHaveLength(1);
    await storage.clearUnfinished(after(new Date(), HOUR));
    expect([await store.unfinished(), await keysOf(storage)]).toEqual([[], ['/media/whole']]);
  });

  it('refuses a key that leads outside', async () => {
    const key = '/media/../../outside';
    await expect(storage.put(key, of('x'))).rejects.toThrow('outside');
    await expect(storage.size(key)).rejects.toThrow('outside');
    await expect(storage.read(key)).rejects.toThrow('outside');
  });

  it("links to the site's own route", async () => {
    expect(await storage.signedLink('/a.pdf', 'A.pdf', MINUTE)).toBe(
      '/api/files?token="file",{"key":"/a.pdf","fileName":"A.pdf"},60000',
    );
  });
}

describe('the disk', () => {
  const folder = mkdtempSync(join(tmpdir(), 'drillbook-files-'));
  afterAll(() => rmSync(folder, { recursive: true }));

  keepsTheContract(async () => {
    const DATA_DIR = mkdtempSync(join(folder, 'data-'));
    const names = () => readdirSync(DATA_DIR, { recursive: true, encoding: 'utf8' });
    return {
      env: { DATA_DIR },
      unfinished: async () => names().filter((name) => name.endsWith('.part')),
      abandon: async (key) => {
        const path = join(DATA_DIR, 'files', `${key}.${randomUUID()}.part`);
        mkdirSync(dirname(path), { recursive: true });
        writeFileSync(path, 'half');
      },
    };
  });
});

(MINIO ? describe : describe.skip)('a bucket in MinIO', () => {
  const minio = useMinio();
  let bucket: TestBucket;
  let S3_PREFIX: string;
  const begin = (Key: string) => bucket.s3.createMultipartUpload({ Bucket: bucket.name, Key });
  const opened = (env = {}) => openStorage(loadConfig({ ...bucket.env, S3_PREFIX, ...env }));
  beforeAll(async () => (bucket = await minio.bucket()));

  keepsTheContract(async () => {
    S3_PREFIX = `sites/${randomUUID()}`;
    return {
      env: { ...bucket.env, S3_PREFIX },
      unfinished: async () => (await bucket.unfinished()).filter((it) => it.startsWith(S3_PREFIX)),
      abandon: (key) => begin(S3_PREFIX + key),
    };
  });

  it('neither lists nor sweeps what is outside its prefix', async () => {
    const Key = `${S3_PREFIX}-staging/media/theirs`;
    await bucket.s3.putObject({ Bucket: bucket.name, Key, Body: 'theirs' });
    await begin(Key);
    await opened().clearUnfinished(after(new Date(), HOUR));
    expect([await keysOf(opened()), await bucket.unfinished()]).toEqual([[], [Key]]);
  });

  it.each(['S3_BUCKET', 'S3_ACCESS_KEY_ID', 'S3_SECRET_ACCESS_KEY'])(
    'with a wrong %s is unavailable, not empty, and names the variable',
    async (name) => {
      await expect(opened({ [name]: 'mistyped' }).size('/a')).rejects.toMatchObject({
        code: 'unavailable',
        reason: expect.stringContaining(`Check ${name}.`),
      });
    },
  );
});

describe('a bucket whose store', () => {
  const PATIENCE = 200;
  const unavailable = { code: 'unavailable' };
  let answer: RequestListener;
  const server = createServer((request, response) => answer(request, response));
  let port: number;
  beforeAll(async () => server.listen((port = await freePort()), '127.0.0.1'));
  afterEach(() => server.closeAllConnections());
  afterAll(() => server.close());

  function storageAt(at: number, patience = PATIENCE) {
    const keys = { S3_ACCESS_KEY_ID: 'id', S3_SECRET_ACCESS_KEY: 'secret' };
    const env = { ...keys, S3_BUCKET: 'drills', S3_ENDPOINT: `http://127.0.0.1:${at}` };
    return new S3Storage(loadConfig(env).s3!, signer, patience);
  }

  it.each<[string, RequestListener | null]>([
    ['is down', null],
    ['never answers', () => undefined],
    ['hangs up', ({ socket }) => socket.destroy()],
    ['is behind a proxy that fails', (_, response) => response.writeHead(502).end('Bad Gateway')],
    ['is no S3 store', (_, response) => response.writeHead(404).end('<h1>Not Found</h1>')],
  ])('%s is unavailable for everything', async (_, listener) => {
    if (listener) answer = listener;
    const storage = storageAt(listener ? port : await freePort());
    const outcomes = await Promise.allSettled([
      storage.put('/a', of('small')),
      storage.put('/a', of(LARGE)),
      storage.size('/a'),
      storage.read('/a'),
      storage.delete('/a'),
      storage.clearUnfinished(new Date()),
      keysOf(storage),
    ]);
    expect(outcomes).toMatchObject(outcomes.map(() => ({ reason: unavailable })));
  });

  it('falls silent within a file fails the read', async () => {
    answer = (_, response) => response.writeHead(200, { 'Content-Length': 10 }).write('01234');
    await expect(storageAt(port).read('/a').then(text)).rejects.toMatchObject(unavailable);
  });

  it('is fine waits for a reader who pauses, and lets go of one who leaves', async () => {
    let open = 0;
    answer = (_, response) => {
      open += 1;
      response.on('close', () => (open -= 1)).write(LARGE);
    };
    const content = await storageAt(port, 1500).read('/video');
    content.read(0);
    // Nothing happening is the very thing to be seen.
    await sleep(1700);
    expect([content.destroyed, open]).toEqual([false, 1]);
    content.destroy();
    await eventually('the connection to close', () => open === 0);
  });

  it('lists in pages gives every key, and no folder', async () => {
    answer = ({ url }, response) => {
      const page = url!.includes('continuation-token=next')
        ? '<Contents><Key>drillbook/b/</Key></Contents><Contents><Key>drillbook/b/c</Key></Contents>'
        : '<Contents><Key>drillbook/a</Key></Contents><NextContinuationToken>next</NextContinuationToken>';
      response.end(`<ListBucketResult>${page}</ListBucketResult>`);
    };
    expect(await keysOf(storageAt(port, MINUTE))).toEqual(['/a', '/b/c']);
  });
});
