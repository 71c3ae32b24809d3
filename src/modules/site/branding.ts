import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { Injectable } from '@nestjs/common';
import { FileStorage } from '../../kernel/file-storage';
import { Transactions } from '../../kernel/transactions';
import { asShareImage, shrinkImage } from '../../platform/files/images';
import { LooseFiles } from '../../platform/files/loose-files';
import { HERO_SIDE } from '../../shared/media/addresses';
import { Settings, type SiteSettings } from '../settings';
import { copiesOf } from './brand-copies';

export const BRAND_IMAGES = ['logo', 'hero', 'coach'] as const;
export type BrandImage = (typeof BRAND_IMAGES)[number];

/** A brand image's storage key is also its address. */
export const BRAND_IMAGE_PATH = '/api/site/images';

const SETTING = { logo: 'logoUrl', hero: 'heroUrl', coach: 'coachPhotoUrl' } satisfies Record<
  BrandImage,
  keyof SiteSettings
>;

/** The owner's logo, hero image and photo. */
@Injectable()
export class Branding {
  constructor(
    private readonly settings: Settings,
    private readonly storage: FileStorage,
    private readonly loose: LooseFiles,
    private readonly transactions: Transactions,
  ) {}

  async replace(image: BrandImage, path: string): Promise<void> {
    const [extension, content] =
      image === 'logo'
        ? ['png', await shrinkImage(path, 384, (logo) => logo.png())]
        : ['jpg', await shrinkImage(path, HERO_SIDE, asShareImage)];
    const key = `${BRAND_IMAGE_PATH}/${randomUUID()}.${extension}`;
    await this.loose.note(key);
    await this.storage.put(key, Readable.from(content));
    await this.use(image, key);
  }

  remove(image: BrandImage): Promise<void> {
    return this.use(image, null);
  }

  async keys({ latest = false } = {}): Promise<string[]> {
    const settings = await this.settings.get({ latest });
    return BRAND_IMAGES.flatMap((image) => settings[SETTING[image]] ?? []);
  }

  /** The image at this address, or the one that it is made from, if that is in use. */
  async inUse(key: string): Promise<string | undefined> {
    const isIt = (image: string): boolean => image === key || copiesOf(image).has(key);
    // Another instance may have saved it a moment ago.
    return (await this.keys()).find(isIt) ?? (await this.keys({ latest: true })).find(isIt);
  }

  private async use(image: BrandImage, key: string | null): Promise<void> {
    const former = await this.transactions.runExclusive('branding', async () => {
      const before = (await this.settings.get())[SETTING[image]];
      await this.settings.update({ [SETTING[image]]: key });
      if (key) await this.loose.forget(key);
      if (before) await this.loose.note(before);
      return before;
    });
    // The change stands even if the store is away. The sweep then deletes the file.
    if (former) await this.loose.delete(former).catch(() => undefined);
  }
}
