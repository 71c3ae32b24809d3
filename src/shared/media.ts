/** Every upload's key starts with this. For videos and thumbnails the key is also the address. */
export const MEDIA_PREFIX = '/media/';

export const THUMBNAIL_WIDTHS = [480, 960] as const;
const VARIANT_ENDING = new RegExp(`-w(?:${THUMBNAIL_WIDTHS.join('|')})\\.webp$`);

/** Pictures that the server draws from diagrams. They are no uploads. */
export const PICTURE_PREFIX = `${MEDIA_PREFIX}diagram/`;

export function isUploadKey(value: string): boolean {
  return value.startsWith(MEDIA_PREFIX) && !isDiagramPicture(value);
}

/** Whether a drill's thumbnail is the PNG that is drawn from its diagram. */
export function isDiagramPicture(thumbnail: string): boolean {
  return thumbnail.startsWith(PICTURE_PREFIX);
}

/** The address of the same picture as a small SVG, for pages. */
export function diagramPictureSvg(thumbnail: string): string {
  return thumbnail.replace(/\.png$/, '.svg');
}

/** The key of the smaller WebP copy that is stored beside an uploaded thumbnail. */
export function thumbnailVariant(key: string, width: number): string {
  return key.replace(/\.jpg$/, `-w${width}.webp`);
}

/** The key of the upload that a file belongs to: itself, unless it is a smaller copy. */
export function originalKey(key: string): string {
  return key.replace(VARIANT_ENDING, '.jpg');
}

/** An `img` element's `srcset`. Outside images have none. */
export function thumbnailSrcSet(thumbnail: string): string | undefined {
  if (!isUploadKey(thumbnail)) return undefined;
  return THUMBNAIL_WIDTHS.map((width) => `${thumbnailVariant(thumbnail, width)} ${width}w`).join();
}
