import type { ByteRange } from '../../../kernel/file-storage';

/** What can be told of a video without ffmpeg, for a site that serves it as it was uploaded. */
export interface AsUploaded {
  /** What many browsers can't play in it, such as "HEVC". Null if nothing like that was found. */
  unplayableFormat: string | null;
  /** False if none was found, which does not prove that there is none. */
  hasPlace: boolean;
}

const UNPLAYABLE_CODECS: [code: RegExp, name: string][] = [
  [/^(hvc1|hev1|dvh1|dvhe)$/, 'HEVC'],
  [/^ap(c[hnso]|4[hx])$/, 'ProRes'],
  [/^[sh]263$/, 'H.263'],
  [/^mp4v$/, 'MPEG-4 Part 2'],
  [/^(jpeg|mjp[ab])$/, 'Motion JPEG'],
];
/** The H.264 profiles from High 10 up. */
const FIRST_PROFESSIONAL_PROFILE = 110;
/** Android's and QuickTime's box, 3GP's box, and the iPhone's key. */
const PLACE = /©xyz[^]{4}[+-]\d|loci\0{4}|com\.apple\.quicktime\.location\.ISO6709/;
const MOST_BOXES = 32;
const MOST_INDEX_BYTES = 8 * 1024 * 1024;

type Read = (range: ByteRange) => Promise<Buffer>;

export async function examineUpload(key: string, size: number, read: Read): Promise<AsUploaded> {
  const extension = key.slice(key.lastIndexOf('.') + 1);
  if (extension !== 'mp4')
    return {
      unplayableFormat: extension === 'webm' ? null : extension.toUpperCase(),
      hasPlace: false,
    };
  const index = (await readIndex(size, read)).toString('latin1');
  const codes = Array.from(index.matchAll(/stsd\0{4}[^]{8}(.{4})/g), ([, code = '']) => code);
  const codec = UNPLAYABLE_CODECS.find(([code]) => codes.some((it) => code.test(it)))?.[1];
  const profile = /avcC[^]([^])/.exec(index)?.[1]?.charCodeAt(0) ?? 0;
  const isProfessional = profile >= FIRST_PROFESSIONAL_PROFILE;
  return {
    unplayableFormat: codec ?? (isProfessional ? 'H.264 in 10 bits or full color' : null),
    hasPlace: PLACE.test(index),
  };
}

/** An MP4 is a row of boxes, each led by its length and name. `moov` describes all the rest. */
async function readIndex(size: number, read: Read): Promise<Buffer> {
  for (let start = 0, count = 0; start + 16 <= size && count < MOST_BOXES; count += 1) {
    const header = await read({ start, end: start + 15 });
    const short = header.readUInt32BE(0);
    const length = short === 1 ? Number(header.readBigUInt64BE(8)) : short || size - start;
    if (length < 8) break;
    if (header.toString('latin1', 4, 8) === 'moov')
      return read({ start, end: Math.min(size, start + Math.min(length, MOST_INDEX_BYTES)) - 1 });
    start += length;
  }
  return Buffer.alloc(0);
}
