import type { FullPlace } from '../../../../platform/files/disk-space';
import { VideoProblem } from '../../domain/video-converter';
import { MEMORY_GIGABYTES, type Outcome } from './run-limited';

export const COPY_AGAIN = 'Copy it from the phone or camera again.';

export function noRoomIn(place: FullPlace): VideoProblem {
  return new VideoProblem(`The site's ${place} is full. Make room, and try again.`);
}

const KNOWN: [said: RegExp, problem: () => VideoProblem][] = [
  [/No space left|quota exceeded/i, () => noRoomIn('disk')],
  [
    // The last is how a thread that gets no stack shows.
    /Cannot allocate memory|malloc.*failed|out of memory|Resource temporarily unavailable/i,
    () =>
      new VideoProblem(
        `Converting it needs more than ${MEMORY_GIGABYTES} GB of memory, which is the limit. Export it at a lower resolution.`,
      ),
  ],
  [
    /Unknown encoder|No such filter|Unrecognized option/,
    () =>
      new VideoProblem(
        "The server's ffmpeg lacks a part that is needed. Run drillbook doctor, which says what to install.",
      ),
  ],
  [
    /exceeds specified max pixel count/,
    () => new VideoProblem('The picture is larger than 8K, which is the limit.'),
  ],
  [
    /moov atom not found/,
    () => new VideoProblem(`The file is incomplete: its index is missing. ${COPY_AGAIN}`),
  ],
  [
    /not on whitelist/,
    () => new VideoProblem('The file is not an MP4, MOV, 3GP, MKV, AVI, MTS or WebM video.'),
  ],
  [
    /Decoder .*not found/,
    () => new VideoProblem("The video is in an encoding that ffmpeg can't read. Export it as MP4."),
  ],
  [
    /Invalid data found|End of file|Invalid NAL|error reading header|partial file|ended prematurely/i,
    () => new VideoProblem(`The file is damaged and can't be read. ${COPY_AGAIN}`),
  ],
];

/** Why ffmpeg or ffprobe failed, in words for the owner. */
export function problemOf({ status, complaints }: Outcome): VideoProblem {
  const known = KNOWN.find(([said]) => complaints.some((line) => said.test(line)));
  if (known) return known[1]();
  const last = complaints
    .at(-1)
    ?.replace(/^(\[.*?\]|file:.*?:) /, '')
    .slice(0, 200);
  return new VideoProblem(
    `ffmpeg could not convert it: ${last ?? `it ended with status ${status}.`}`,
  );
}
