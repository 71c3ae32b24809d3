import type { FileStorage } from '../../kernel/file-storage';
import { Signer } from '../../kernel/signer';
import type { Config } from '../config/config';
import { DiskStorage } from './disk-storage';

class NoSigner extends Signer {
  sign(): never {
    throw new Error('This storage was opened without a signer');
  }

  verify(): null {
    return null;
  }
}

/** The storage that the configuration names. Backup and restore make no links and give no signer. */
export function openStorage(config: Config, signer: Signer = new NoSigner()): FileStorage {
  return new DiskStorage(config, signer);
}
