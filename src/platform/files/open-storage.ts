import type { FileStorage } from '../../kernel/file-storage';
import type { Signer } from '../../kernel/signer';
import type { Config } from '../config/config';
import { DiskStorage } from './disk-storage';

const NO_LINKS: Signer = {
  sign: () => {
    throw new Error('This storage was opened without a signer');
  },
  verify: () => null,
};

/** The storage that the configuration names. Backup and restore make no links and give no signer. */
export function openStorage(config: Config, signer: Signer = NO_LINKS): FileStorage {
  return new DiskStorage(config, signer);
}
