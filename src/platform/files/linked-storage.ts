import { FileStorage } from '../../kernel/file-storage';
import type { Signer } from '../../kernel/signer';

export const SIGNED_FILE_PATH = '/api/files';

/**
 * Storage whose links lead to the site's own route. A link to a bucket would fail wherever browsers
 * can't reach its endpoint, and would expire by the store's clock.
 */
export abstract class LinkedStorage extends FileStorage {
  constructor(private readonly signer: Signer) {
    super();
  }

  signedLink(key: string, fileName: string, lifetimeMs: number): Promise<string> {
    const token = this.signer.sign('file', { key, fileName }, lifetimeMs);
    return Promise.resolve(`${SIGNED_FILE_PATH}?token=${token}`);
  }
}
