// A real S3 store on loopback: the `minio` program in MINIO_PATH, or else on PATH.
import { type ChildProcess, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { S3 } from '@aws-sdk/client-s3';
import { loadConfig } from '../../src/platform/config/load-config';
import { connect } from '../../src/platform/files/s3-clients';
import { findMinio } from './find-minio.mjs';
import { eventually, freePort } from './waiting';

/** Undefined where there is none. Tests that need it are then skipped, and `npm test` says so. */
export const MINIO: string | undefined = findMinio();

const KEYS = { S3_ACCESS_KEY_ID: 'test-key', S3_SECRET_ACCESS_KEY: 'test-secret' };

export class TestBucket {
  constructor(
    /** The variables that point a site at it. */
    readonly env: Record<string, string>,
    readonly s3: S3,
    readonly name = env.S3_BUCKET,
  ) {}

  /** The names of its first thousand objects. A site's begin with "drillbook/". */
  async objects() {
    const { Contents = [] } = await this.s3.listObjectsV2({ Bucket: this.name });
    return Contents.map(({ Key }) => Key!).sort();
  }

  /** The names of its multipart uploads that were begun and not ended. */
  async unfinished() {
    const { Uploads = [] } = await this.s3.listMultipartUploads({ Bucket: this.name });
    return Uploads.map(({ Key }) => Key!).sort();
  }
}

export class TestMinio {
  url: string;
  private folder?: string;
  private child?: ChildProcess;

  /** After `stop`, it comes back on the same port with the same data. */
  async start() {
    if (!MINIO) throw new Error('There is no minio on PATH or in MINIO_PATH');
    this.folder ??= await mkdtemp(join(tmpdir(), 'drillbook-minio-'));
    this.url ??= `http://127.0.0.1:${await freePort()}`;
    const options = ['--address', new URL(this.url).host, '--certs-dir', 'certs', '--quiet'];
    const child = spawn(MINIO, ['server', join(this.folder, 'data'), ...options], {
      cwd: this.folder,
      stdio: ['ignore', 'ignore', 'pipe'],
      env: {
        HOME: this.folder,
        MINIO_UPDATE: 'off',
        MINIO_BROWSER: 'off',
        MINIO_CALLHOME_ENABLE: 'off',
        MINIO_ROOT_USER: KEYS.S3_ACCESS_KEY_ID,
        MINIO_ROOT_PASSWORD: KEYS.S3_SECRET_ACCESS_KEY,
      },
    });
    this.child = child;
    let output = '';
    child.stderr.on('data', (it) => (output += it));
    await once(child, 'spawn');
    const isReady = () => {
      if (child.exitCode !== null) throw new Error(`MinIO did not start: ${output}`);
      return fetch(`${this.url}/minio/health/cluster`).then(
        ({ ok }) => ok,
        () => false,
      );
    };
    await eventually('MinIO', isReady, 60_000);
    return this;
  }

  /** Connections are refused from now on. */
  async stop() {
    const { child } = this;
    this.child = undefined;
    if (child?.kill('SIGKILL')) await once(child, 'exit');
  }

  /** Connections are accepted and never answered, until `thaw`. */
  freeze() {
    this.child!.kill('SIGSTOP');
  }

  thaw() {
    this.child?.kill('SIGCONT');
  }

  async remove() {
    await this.stop();
    if (this.folder) await rm(this.folder, { recursive: true, force: true });
  }

  async bucket() {
    const env = { ...KEYS, S3_ENDPOINT: this.url, S3_BUCKET: `test-${randomUUID()}` };
    const { requests } = await connect(loadConfig(env).s3!, 60_000);
    await requests.createBucket({ Bucket: env.S3_BUCKET });
    return new TestBucket(env, requests);
  }
}

/** One MinIO for all the tests of a file or a `describe` block. */
export function useMinio() {
  const minio = new TestMinio();
  beforeAll(() => minio.start(), 120_000);
  afterAll(() => minio.remove());
  return minio;
}
