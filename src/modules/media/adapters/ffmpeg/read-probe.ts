import type { VideoSource } from '../../domain/clip-plan';
import { VideoProblem } from '../../domain/video-converter';

interface ProbedStream {
  index: number;
  codec_type?: string;
  codec_name?: string;
  profile?: string;
  width?: number;
  height?: number;
  pix_fmt?: string;
  sample_aspect_ratio?: string;
  field_order?: string;
  color_space?: string;
  color_primaries?: string;
  color_transfer?: string;
  r_frame_rate?: string;
  avg_frame_rate?: string;
  duration?: string;
  bit_rate?: string;
  channels?: number;
  disposition?: { attached_pic?: number };
  side_data_list?: { rotation?: number; displaymatrix?: string }[];
}

/** What `ffprobe -show_format -show_streams` prints. */
export interface Probe {
  streams: ProbedStream[];
  format: { format_name: string; duration?: string; size: string };
}

const HDR_TRANSFERS = ['smpte2084', 'arib-std-b67'];
const PLAIN_PROFILES = ['Constrained Baseline', 'Baseline', 'Main', 'High'];
/** The names that ffprobe prints, and those that the scale filter takes. */
const MATRICES: Partial<Record<string, string>> = {
  bt709: 'bt709',
  bt470bg: 'bt601',
  smpte170m: 'bt601',
  bt2020nc: 'bt2020',
};

function pictureOf({ streams }: Probe): ProbedStream {
  const picture = streams.find((it) => it.codec_type === 'video' && !it.disposition?.attached_pic);
  if (!picture) throw new VideoProblem('The file has no picture. It may be a sound recording.');
  return picture;
}

/** Zero for a file that doesn't say, as a browser's own recordings don't. */
export function statedSeconds(probe: Probe): number {
  return Number(pictureOf(probe).duration) || Number(probe.format.duration) || 0;
}

export function readProbe(probe: Probe, seconds: number): VideoSource {
  const picture = pictureOf(probe);
  const { codec_name: codec, width, height } = picture;
  if (!codec || !width || !height || !(seconds > 0))
    throw new VideoProblem("The picture can't be read. It is damaged, or larger than 8K.");
  // A track that ffmpeg has no name for, such as spatial audio, comes beside an ordinary one.
  const sound = probe.streams.find(
    (it) => it.codec_type === 'audio' && it.codec_name && it.channels,
  );

  const turn = picture.side_data_list?.find((it) => it.displaymatrix);
  const isSideways = Math.abs(Math.round((turn?.rotation ?? 0) / 90)) % 2 === 1;
  const shownWidth = Math.round(width * (ratio(picture.sample_aspect_ratio) || 1));
  const isInterlaced = /^[tb]{2}$/.test(picture.field_order ?? '');
  const transfer = picture.color_transfer ?? 'bt709';
  const isHdr = HDR_TRANSFERS.includes(transfer);

  return {
    seconds,
    width: isSideways ? height : shownWidth,
    height: isSideways ? shownWidth : height,
    codec,
    framesPerSecond: frameRate(picture, isInterlaced),
    isHdr,
    hasSound: sound !== undefined,
    videoStream: picture.index,
    audioStream: sound?.index ?? null,
    bitsPerSecond: Number(picture.bit_rate) || (8 * Number(probe.format.size)) / seconds,
    isInterlaced,
    color: {
      matrix: MATRICES[picture.color_space ?? ''] ?? (height > 576 ? 'bt709' : 'bt601'),
      primaries: picture.color_primaries === 'bt709' ? 'bt709' : 'bt2020',
      transfer,
    },
    hasPlainPicture:
      // AVI and MTS don't time their frames as MP4 needs.
      /mov|matroska/.test(probe.format.format_name) &&
      codec === 'h264' &&
      PLAIN_PROFILES.includes(picture.profile ?? '') &&
      picture.pix_fmt === 'yuv420p' &&
      shownWidth === width &&
      !(turn || isInterlaced || isHdr),
    hasPlainSound:
      sound?.codec_name === 'aac' && sound.profile === 'LC' && (sound.channels ?? 0) <= 2,
  };
}

/** A phone slows down in poor light, so the rate that it aimed at is better than the average. */
function frameRate(picture: ProbedStream, isInterlaced: boolean): number {
  const [aimedAt, average] = [ratio(picture.r_frame_rate), ratio(picture.avg_frame_rate)];
  // Uneven frames can also make the first a mere clock rate, and interlacing doubles it.
  const isCredible =
    !isInterlaced && aimedAt >= 0.9 * average && aimedAt <= Math.max(61, 1.5 * average);
  const rate = (isCredible ? aimedAt : average) || 30;
  return rate >= 1000 ? 30 : Math.max(1, rate);
}

function ratio(text = ''): number {
  const [above, below] = text.split(/[:/]/).map(Number);
  return above && below ? above / below : 0;
}
