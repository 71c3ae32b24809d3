import { FileStorage } from '../../src/kernel/file-storage';
import { holdFiles, releaseFiles } from '../../src/platform/backup/file-hold';
import { loadConfig } from '../../src/platform/config/load-config';
import { startDatabaseServer } from '../../src/platform/database/database-server';
import { withClient } from '../../src/platform/database/with-client';
import { useSite } from '../support/site';

const site = useSite();

it('a file that is deleted during a backup stays until the backup has ended', async () => {
  const storage = site.app.get(FileStorage);
  const key = await site.upload('pdf', Buffer.from('%PDF-1.4\n%%EOF'));
  const database = await startDatabaseServer(loadConfig(site.env));
  await withClient(database, async (backup) => {
    await holdFiles(backup);
    await storage.delete(key);
    await site.retryJobs();
    expect(await storage.size(key)).toBe(14);
    await releaseFiles(backup);
  }).finally(database.stop);
  await site.retryJobs();
  expect(await storage.size(key)).toBeNull();
});
