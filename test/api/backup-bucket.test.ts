// Backup and restore between the disk and a bucket that other programs use too.
import { createHash, randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { repacked } from '../support/archives';
import { refusal, useInstallations } from '../support/installation';
import { MINIO, useMinio } from '../support/minio';

jest.setTimeout(240_000);

const { folder, postgresIfAtHand } = useInstallations();

(MINIO ? describe : describe.skip)('a site', () => {
  const minio = useMinio();

  it('moves from the disk to a bucket and back, and touches only its own prefix', async () => {
    const bucket = await minio.bucket();
    const put = (Key: string) => bucket.s3.putObject({ Bucket: bucket.name, Key, Body: 'x' });
    const theirs = ['drillbook-staging/media/pdf/theirs.pdf', 'media/video/theirs.mp4'];
    for (const key of theirs) await put(key);
    const [fromDisk, fromBucket] = ['disk', 'bucket'].map((it) => join(folder, `${it}.tar.gz`));
    const stray = 'files/media/video/00000000-0000-4000-8000-000000000000.mp4';
    const video = randomBytes(6 * 1024 * 1024);

    const site = await postgresIfAtHand();
    await site.succeed('restore', await repacked(folder, (entries) => entries.set(stray, video)));
    expect(await site.sql('select key from loose_files')).toEqual([{ key: stray.slice(5) }]);
    const files = (it) => Object.entries(it.files()).filter(([path]) => path.startsWith('files/'));
    const onDisk = files(site);
    expect(onDisk).toContainEqual([stray, createHash('sha1').update(video).digest('hex')]);
    await site.succeed('backup', fromDisk);

    Object.assign(site.env, bucket.env);
    expect(await site.run('backup', fromBucket)).toEqual(refusal('Are S3_BUCKET and S3_PREFIX'));
    await put('drillbook/media/pdf/of-the-replaced-site.pdf');
    await site.succeed('restore', fromDisk, '--force');
    const ours = onDisk.map(([path]) => path.replace('files', 'drillbook'));
    expect(await bucket.objects()).toEqual([...theirs, ...ours].sort());
    expect(files(site)).toEqual(onDisk);
    await site.succeed('backup', fromBucket);

    const back = await postgresIfAtHand();
    await back.succeed('restore', fromBucket);
    expect(Object.fromEntries(files(back))).toEqual(Object.fromEntries(onDisk));
  });
});
