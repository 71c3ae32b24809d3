import { availableParallelism } from 'node:os';
import type { ClipPlan, PlannedClip, VideoSource } from '../../domain/clip-plan';

/** Each thread holds frames of its own, so more would not fit the cap on memory. */
const THREADS = String(Math.min(availableParallelism(), 4));
const MOST_PIXELS = 8192 * 4352;
/** HDR's white paper, in nits (ITU-R BT.2408). It becomes SDR's white. */
const REFERENCE_WHITE = 203;

const words = (text: string): string[] => text.split(' ');

/** Playlists and concat files name other files and addresses, so their formats are not on the list. */
function input(path: string): string[] {
  return [
    ...words('-protocol_whitelist file -format_whitelist mov,matroska,avi,mpegts'),
    ...words(`-max_pixels ${MOST_PIXELS} -threads ${THREADS} -i`),
    `file:${path}`,
  ];
}

const QUIET = words('-nostdin -nostats -v repeat+error -progress pipe:1');

/** Some cameras also write the place into the picture's own stream, in units of type 6 (SEI). */
const CLEAN_MP4 = words(
  '-map_metadata -1 -map_chapters -1 -bsf:v filter_units=remove_types=6 -fflags +bitexact -movflags +faststart -f mp4',
);

export function probeArguments(path: string): string[] {
  return [...words('-v error -of json -show_format -show_streams'), ...input(path)];
}

/** Reads to the end without decoding, for a file that doesn't state its length. */
export function measureArguments(path: string): string[] {
  return [...QUIET, ...input(path), ...words('-map 0:V:0 -c copy -f null -')];
}

export function cutArguments(path: string, seconds: number, output: string): string[] {
  return [...QUIET, ...input(path), ...words(`-t ${seconds} -c copy`), ...CLEAN_MP4, output];
}

export function frameArguments(
  path: string,
  at: number,
  isTypical: boolean,
  output: string,
): string[] {
  // An exact seek would give the first frame after that time, and nothing at the clip's very end.
  const showing = 'tpad=stop=-1:stop_mode=clone,fps=15:start_time=0:round=up';
  return [
    ...QUIET,
    ...words(`-noaccurate_seek -ss ${at.toFixed(3)}`),
    ...input(path),
    ...['-vf', isTypical ? `${showing},thumbnail=15` : showing],
    ...words('-frames:v 1 -c:v png -compression_level 0 -f image2 -update 1'),
    output,
  ];
}

export function convertArguments(path: string, plan: ClipPlan, outputs: string[]): string[] {
  const { source, start, seconds, clips } = plan;
  return [
    ...QUIET,
    ...words(`-filter_complex_threads ${THREADS}`),
    ...(start > 0 ? ['-ss', start.toFixed(3)] : []),
    ...input(path),
    ...pictureGraph(plan),
    ...clips.flatMap((clip, at) => [
      ...pictureOptions(source, clip, at),
      ...soundOptions(source, clip),
      ...words(`-t ${seconds.toFixed(3)} -max_muxing_queue_size 4096`),
      ...CLEAN_MP4,
      outputs[at] ?? '',
    ]),
  ];
}

/** The file is decoded once, and each smaller size is made from the one before it. */
function pictureGraph({ source, clips, seconds }: ClipPlan): string[] {
  const stream = `0:${source.videoStream}`;
  const encoded = [...clips.entries()].filter(([, clip]) => clip.picture === 'encode');
  // Copies are decoded all the same, which is how damage shows.
  if (encoded.length === 0) return words(`-map ${stream} -t ${seconds.toFixed(3)} -f null -`);
  const chains = encoded.map(([at, clip], step) => {
    const rate = `fps=${clip.framesPerSecond.toFixed(5)}:start_time=0`;
    const scale = `scale=${clip.width}:${clip.height}`;
    const filters =
      step === 0
        ? [...(source.isInterlaced ? ['yadif'] : []), rate, toStandardColor(source, scale)]
        : [rate, scale];
    const from = step === 0 ? stream : `step${step}`;
    const to = step < encoded.length - 1 ? `,split[clip${at}][step${step + 1}]` : `[clip${at}]`;
    return `[${from}]${filters.join()},setsar=1${to}`;
  });
  return ['-filter_complex', chains.join(';')];
}

/** Scaling comes first, because tone mapping costs by the pixel. */
function toStandardColor({ isHdr, color }: VideoSource, scale: string): string {
  if (!isHdr)
    return `${scale}:in_color_matrix=${color.matrix}:out_color_matrix=bt709:out_range=tv,format=yuv420p`;
  return [
    `${scale}:out_range=tv,format=yuv420p10le`,
    `zscale=min=2020_ncl:pin=${color.primaries}:tin=${color.transfer}:rin=tv:t=linear:npl=${REFERENCE_WHITE}`,
    'format=gbrpf32le,zscale=p=bt709',
    // Mobius leaves grass and faces as they are, and compresses only what is brighter.
    `tonemap=mobius:param=0.5:desat=0:peak=${(1000 / REFERENCE_WHITE).toFixed(2)}`,
    'zscale=t=bt709:m=bt709:r=tv,format=yuv420p,sidedata=delete',
  ].join();
}

function pictureOptions(source: VideoSource, clip: PlannedClip, at: number): string[] {
  if (clip.picture === 'copy') return words(`-map 0:${source.videoStream} -c:v copy -tag:v avc1`);
  const { quality, kilobits } = clip.size;
  return [
    ...words(`-map [clip${at}] -c:v libx264 -preset veryfast -threads ${THREADS}`),
    ...words(`-crf ${quality} -maxrate ${kilobits}k -bufsize ${2 * kilobits}k`),
    // A key frame every two seconds keeps seeking quick.
    ...words(`-g ${Math.ceil(2 * clip.framesPerSecond)} -pix_fmt yuv420p`),
    ...words('-color_range tv -colorspace bt709 -color_primaries bt709 -color_trc bt709'),
  ];
}

function soundOptions({ audioStream }: VideoSource, { sound, size }: PlannedClip): string[] {
  if (sound === 'none' || audioStream === null) return [];
  if (sound === 'copy') return words(`-map 0:${audioStream} -c:a copy`);
  const { channels, kilobits } = size.sound;
  // Gaps are filled with silence, or the sound would run ahead of the picture.
  return words(
    `-map 0:${audioStream} -af aresample=48000:async=1:first_pts=0 -c:a aac -ac ${channels} -b:a ${kilobits}k`,
  );
}
