/** Every upload's key starts with this. For videos and thumbnails the key is also the address. */
export const MEDIA_PREFIX = '/media/';

export const THUMBNAIL_WIDTHS = [480, 960] as const;
const VARIANT_ENDING = new RegExp(`-w(?:${THUMBNAIL_WIDTHS.join('|')})\\.webp$`);

/** Pictures that the server draws from diagrams. They are not uploads. */
export const PICTURE_PREFIX = `${MEDIA_PREFIX}diagram/`;

/**
 * Raise this whenever those pictures come to look different. It is part of their addresses, so
 * every drill gets a new one, and no stored or cached picture is used again.
 */
const PICTURE_DESIGN = 3;

/** What follows the digest in a picture's name. */
export function pictureEnding(isPro: boolean): string {
  return `-${isPro ? 'pro' : 'free'}${PICTURE_DESIGN}`;
}

/** Frames of uploaded videos. They have a thumbnail's smaller copies. */
export const POSTER_PREFIX = `${MEDIA_PREFIX}poster/`;

export function isUploadKey(value: string): boolean {
  return value.startsWith(MEDIA_PREFIX) && !isGeneratedThumbnail(value);
}

/** Whether a drill's thumbnail is the PNG that is drawn from its diagram. */
export function isDiagramPicture(thumbnail: string): boolean {
  return thumbnail.startsWith(PICTURE_PREFIX);
}

/** Whether the server supplied a drill's thumbnail, from its diagram or its video. */
export function isGeneratedThumbnail(thumbnail: string): boolean {
  return isDiagramPicture(thumbnail) || thumbnail.startsWith(POSTER_PREFIX);
}

/** What a player shows until play is pressed: the owner's thumbnail, or else the video's poster. */
export function coverOf(drill: {
  thumbnail: string;
  playback?: { poster: string | null } | null;
}): string {
  const isOwn = drill.thumbnail !== '' && !isGeneratedThumbnail(drill.thumbnail);
  return isOwn ? drill.thumbnail : (drill.playback?.poster ?? drill.thumbnail);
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

/** The `sizes` of the pictures that may be preloaded, which the page and its preload must agree on. */
export const IMAGE_SIZES = {
  backdrop: '100vw',
  card: '(min-width: 1024px) 360px, (min-width: 640px) 50vw, 128px',
  player: '(min-width: 1024px) 740px, 100vw',
};

interface ImageSource {
  src: string;
  srcSet?: string;
}

function copiesOf(key: string): string {
  return THUMBNAIL_WIDTHS.map((width) => `${thumbnailVariant(key, width)} ${width}w`).join();
}

/** The most pixels that a hero image is stored with, in width or height. */
export const HERO_SIDE = 1600;

export function heroSource(hero: string): ImageSource {
  return { src: hero, srcSet: `${copiesOf(hero)},${hero} ${HERO_SIDE}w` };
}

/** How a page shows a drill's thumbnail. */
export function thumbnailSource(thumbnail: string): ImageSource {
  if (isDiagramPicture(thumbnail)) return { src: diagramPictureSvg(thumbnail) };
  const hasCopies = thumbnail.startsWith(MEDIA_PREFIX);
  return { src: thumbnail, srcSet: hasCopies ? copiesOf(thumbnail) : undefined };
}
