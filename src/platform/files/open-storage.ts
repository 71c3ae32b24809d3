import type { FileStorage } from '../../kernel/file-storage';
import { Signer } from '../../kernel/signer';
import type { Config } from '../config/config';
import { DiskStorage } from './disk-storage';
import { S3Storage } from './s3-storage';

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
  return config.s3 ? new S3Storage(config.s3, signer) : new DiskStorage(config, signer);
}

/** Where that storage is, for the owner to read. */
export function storagePlace({ s3, dataDir }: Config): string {
  return s3 ? `s3://${s3.bucket}/${s3.prefix}` : dataDir;
}
