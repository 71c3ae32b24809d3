export { mediaEntities } from './adapters/schemas';
export { ConversionQueue } from './application/conversion-queue';
export { MediaUses } from './application/media-uses';
export { Uploads } from './application/uploads';
export { Videos } from './application/videos';
export type { MediaUse } from './domain/media-use';
export type { Picture } from './domain/picture';
export type { Upload } from './domain/upload';
export { MediaModule } from './media.module';
