import type { UploadKind } from '../../../shared/input/limits';
import { parseWebLink } from '../../../shared/input/links';
import { isUploadKey } from '../../../shared/media/addresses';
import { VIDEO_ENDING } from '../../../shared/media/video-names';

const EXTENSIONS: Record<UploadKind, RegExp> = {
  pdf: /\.pdf$/i,
  video: VIDEO_ENDING,
  thumbnail: /\.(jpe?g|png|hei[cf]|webp|gif|avif|svg)$/i,
};

export function kindOfFile(name: string): UploadKind | null {
  const kinds = Object.keys(EXTENSIONS) as UploadKind[];
  return kinds.find((kind) => EXTENSIONS[kind].test(name)) ?? null;
}

/** The name without the ending of any kind of upload. */
export function stemOf(name: string): string {
  const kind = kindOfFile(name);
  return kind ? name.replace(EXTENSIONS[kind], '') : name;
}

/** Whether this is an address in the hosted version's file storage, under any domain. */
export function isOnOldHost(text: string): boolean {
  if (!/supabase|\/storage\/v1\//i.test(text)) return false;
  const url = parseWebLink(text);
  return (
    url !== null &&
    (/\.supabase\.(co|in)$/.test(url.hostname) || url.pathname.startsWith('/storage/v1/'))
  );
}

function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    // A name such as "100% effort.pdf".
    return text;
  }
}

/** The folders and, last, the name of the file that a path or an address leads to. */
export function segmentsOf(source: string): string[] {
  const path = parseWebLink(source)?.pathname ?? source;
  return path.split(/[/\\]/).filter(Boolean).map(percentDecoded);
}

export function fileNameOf(source: string): string {
  return segmentsOf(source).at(-1) ?? source;
}

/** Names another site's upload. Its key keeps apart two files that were uploaded under one name. */
export function uploadSource(key: string, name: string): string {
  return `${key}/${fileNameOf(name)}`;
}

/** The name that such an upload has in the other site's storage, or else nothing. */
export function storedNameOf(source: string): string {
  return isUploadKey(source) ? (segmentsOf(source)[2] ?? '') : '';
}

/** A Mac keeps "ü" in a file's name as two characters, and a spreadsheet as one. */
export function comparable(name: string): string {
  return name.normalize('NFC').toLowerCase().trim();
}
