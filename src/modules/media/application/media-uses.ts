import { Injectable } from '@nestjs/common';
import { Transactions } from '../../../kernel/transactions';
import type { MediaUse } from '../domain/media-use';
import type { Picture, PictureAddress } from '../domain/picture';

/** The modules that use uploads or pictures. Each registers in `onModuleInit`, before jobs start. */
@Injectable()
export class MediaUses {
  private readonly uses: MediaUse[] = [];

  constructor(private readonly transactions: Transactions) {}

  register(use: MediaUse): void {
    this.uses.push(use);
  }

  async showPublicly(key: string): Promise<boolean> {
    for (const use of this.uses) if (await use.showsPublicly(key)) return true;
    return false;
  }

  async keepForPro(key: string): Promise<boolean> {
    for (const use of this.uses) if (await use.keepsForPro?.(key)) return true;
    return false;
  }

  async findPicture(address: PictureAddress): Promise<Picture | null> {
    for (const use of this.uses) {
      const picture = await use.findPicture(address);
      if (picture) return picture;
    }
    return null;
  }

  /** Runs the work in one transaction, during which no other upload can be taken into use. */
  withUploadsInUse<T>(work: (keys: string[]) => Promise<T>): Promise<T> {
    return this.transactions.run(async () => {
      if (this.uses.length === 0)
        throw new Error('No module has registered its uploads, so all of them would look unused.');
      const keys: string[][] = [];
      // Each lock lasts until the outer transaction ends.
      for (const use of this.uses)
        keys.push(await this.transactions.runExclusive(use.lock, () => use.uploadsInUse()));
      return work(keys.flat());
    });
  }
}
