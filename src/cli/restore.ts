import { holdRestoredLetters } from '../modules/notifications';
import { Archive } from '../platform/backup/read-archive';
import { type Consent, restore } from '../platform/backup/restore';
import { loadConfig } from '../platform/config/load-config';
import { openStorage } from '../platform/files/open-storage';
import { reasonOf } from '../platform/files/s3-clients';
import { StartupError } from '../platform/startup-error';
import { originalKey } from '../shared/media/addresses';
import { amounts } from './backup';
import { noteStrays } from './restore-strays';
import { inspectSite } from './restore-target';
import { withRuntime } from './runtime';
import { print, type Shell } from './shell';

const LETTERS_HELD =
  'Letters that were scheduled or on their way may have gone out since the backup. They wait for you under Admin, Letters.';

export async function restoreSite(
  shell: Shell,
  file: string,
  { force }: { force?: boolean },
): Promise<void> {
  const config = loadConfig(shell.env);
  const notes: string[] = [];
  const onlyANewSite: Consent = async (client, present) => {
    const { tablesWithData, admin, uploads } = await inspectSite(client, present);
    if (tablesWithData.length > 0) {
      throw new StartupError(
        `This site already has data (in ${tablesWithData.join(', ')}). Back it up, then add --force to replace it.`,
      );
    }
    if (admin) notes.push(`The backup's accounts have replaced the new site's admin, ${admin}.`);
    return (key) => uploads.has(originalKey(key));
  };
  const anySite: Consent = () => Promise.resolve(() => true);

  const archive = await Archive.open(file);
  try {
    await withRuntime(config, shell, ({ database }) => {
      const site = { config, database, storage: openStorage(config) };
      return restore(site, archive, force ? anySite : onlyANewSite, async (client) => {
        await noteStrays(client, archive.keys);
        if ((await holdRestoredLetters(client)) > 0) notes.push(LETTERS_HELD);
      });
    });
  } catch (error) {
    if (error instanceof StartupError) throw error;
    throw new StartupError(`The restore failed: ${reasonOf(error)}`);
  } finally {
    await archive.close();
  }
  const { manifest, keys } = archive;
  const summary = `Restored ${amounts(manifest, keys.size)}, as backed up at ${manifest.createdAt} by Drillbook ${manifest.release}.`;
  print(shell, [summary, ...notes].join('\n'));
}
