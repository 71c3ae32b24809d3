import type { Picture, PictureAddress } from './picture';

/** What a module that uses uploads or pictures tells this one, which never reads its tables. */
export interface MediaUse {
  /**
   * The lock that the module holds from checking that an upload exists until it has saved the key.
   * The sweep holds it too, so that an upload can't be taken into use while it is being discarded.
   */
  readonly lock: string;
  /** Every upload that must be kept, those of drafts included. */
  uploadsInUse(): Promise<string[]>;
  /** Whether the upload is shown on a page that anyone may see. */
  showsPublicly(key: string): Promise<boolean>;
  /** Whether every such page is one that only Pro members see whole. */
  keepsForPro?(key: string): Promise<boolean>;
  findPicture(address: PictureAddress): Promise<Picture | null>;
}
