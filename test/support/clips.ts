// Tiny clips like those of phones and cameras, made with ffmpeg once for each worker.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findFfmpeg } from '../../src/platform/config/find-ffmpeg';
import { eventually } from './waiting';

const programs = findFfmpeg(process.env.FFMPEG_PATH, process.env.PATH);

/** In CI a missing ffmpeg fails the tests. Elsewhere they are skipped, and `npm test` says so. */
export const HAS_FFMPEG = programs !== null || Boolean(process.env.CI);

const { ffmpeg: FFMPEG, ffprobe: FFPROBE } = programs ?? { ffmpeg: 'ffmpeg', ffprobe: 'ffprobe' };

const folder = mkdtempSync(join(process.env.TEST_FOLDER ?? tmpdir(), 'clips-'));
const pathOf = (name: string) => join(folder, name);

/**
 * The site runs ffmpeg at the lowest priority, where it gets next to no time while other tests keep
 * every core busy. This takes that back if it may, as root can in CI.
 */
function atUsualPriority(name: string, program: string) {
  const script = `#!/bin/sh\nrenice -n 0 -p $$ >/dev/null 2>&1\nexec "${program}" "$@"`;
  writeFileSync(pathOf(name), script, { mode: 0o755 });
  return pathOf(name);
}

const USUAL_FFPROBE = atUsualPriority('ffprobe', FFPROBE);

/** Test sites convert nothing unless they are started with these variables. */
export const WITH_FFMPEG = { FFMPEG_PATH: atUsualPriority('ffmpeg', FFMPEG) };

export function describeWithFfmpeg(name: string, tests: () => void) {
  (HAS_FFMPEG ? describe : describe.skip)(name, tests);
}

/** Where the clips say that they were filmed. */
export const PLACE = '+48.8577+002.2950';

const picture = (size = '160x90', rate = 10, seconds = 2) =>
  `-f lavfi -i testsrc2=s=${size}:r=${rate}:d=${seconds}`;
const tone = (seconds = 2) => `-f lavfi -i sine=d=${seconds}`;
const H264 = '-c:v libx264 -preset veryfast -pix_fmt yuv420p';
const HEVC = '-c:v libx265 -preset ultrafast -x265-params log-level=none -tag:v hvc1';
const FILMED = `-metadata location=${PLACE}/ -metadata title=Private`;
const BY_IPHONE = `-metadata com.apple.quicktime.location.ISO6709=${PLACE}/ -movflags use_metadata_tags -timecode 01:00:00:00`;
/** Grass, skin, sky and grey, as four flat quarters. */
const FIELD = ['0x4a8c3a', '0xd9a584', '0x7fb0dd', '0x808080']
  .map((color, at) => `color=${color}:s=80x44:r=10:d=1,format=gbrp[c${at}];`)
  .join('')
  .concat('[c0][c1][c2][c3]xstack=4:layout=0_0|w0_0|0_h0|w0_h0');
const hdr = (transfer: string) =>
  `-filter_complex ${FIELD},zscale=tin=bt709:pin=bt709:min=gbr:rin=pc:p=bt2020:t=${transfer}:m=2020_ncl:r=tv:npl=203,format=yuv420p10le ${HEVC} -color_primaries bt2020 -color_trc ${transfer} -colorspace bt2020nc`;

/** Each is two seconds long and has sound, unless its line says otherwise. */
const RECIPES = {
  'plain.mp4': `${picture()} ${tone()} ${H264} ${FILMED}`,
  'silent.mp4': `${picture()} ${H264}`,
  'six-seconds.mp4': `${picture('160x90', 25, 6)} ${tone(6)} ${H264} -movflags +faststart`,
  /** A second each of red, lime and blue. */
  'colors.mp4': `-filter_complex color=red:s=160x90:r=10:d=1[r];color=lime:s=160x90:r=10:d=1[g];color=blue:s=160x90:r=10:d=1[b];[r][g][b]concat=3;sine=d=3 ${H264}`,
  'iphone.mov': `${picture()} ${tone()} ${HEVC} ${BY_IPHONE}`,
  'field.mp4': `-filter_complex ${FIELD},scale=out_color_matrix=bt709 ${H264} -colorspace bt709`,
  'field-hlg.mov': hdr('arib-std-b67'),
  'field-pq.mp4': hdr('smpte2084'),
  'turned.mov': () => `-i ${clipPath('field.mp4')} -c copy -metadata:s:v rotate=90`,
  'slow-motion.mov': `${picture('160x90', 240, 1)} ${H264}`,
  'uneven-iphone.mov': `${picture('160x90', 30)} ${tone()} -vf select=lt(t\\,1)+not(mod(n\\,3)) -vsync vfr ${HEVC} ${BY_IPHONE}`,
  'large.mp4': `${picture('1920x1080', 2, 1)} ${H264}`,
  'old-phone.3gp': `${picture('176x144')} ${tone()} -c:v h263 -c:a aac ${FILMED}`,
  'plain.mkv': `${picture()} ${tone()} ${H264} -c:a ac3 -ac 6 ${FILMED}`,
  'camera.avi': `${picture('161x91')} ${tone()} -vf scale=161:91,setsar=1 -c:v mjpeg -c:a pcm_s16le`,
  'camcorder.mts': `${picture('120x88', 25)} ${tone()} -vf setsar=4/3 ${H264} -flags +ilme+ildct -c:a ac3 -f mpegts -mpegts_m2ts_mode 1`,
  /** As a browser records it, with no length in its header. */
  'recorded.webm': `${picture()} ${tone()} -c:v libvpx -deadline realtime -c:a libopus -live 1`,
  'sound-only.mp4': tone(),
  'two-hours.mp4': `-f lavfi -i color=s=16x16:r=1/600:d=7200 ${H264} -bf 0`,
};
export type ClipName = keyof typeof RECIPES;

const ffmpeg = (options: string) =>
  execFileSync(FFMPEG, ['-v', 'error', '-y', ...options.split(' ')]);

export function clipPath(name: ClipName): string {
  const [path, recipe] = [pathOf(name), RECIPES[name]];
  if (!existsSync(path)) ffmpeg(`${typeof recipe === 'string' ? recipe : recipe()} ${path}`);
  return path;
}

export const clip = (name: ClipName) => readFileSync(clipPath(name));

/** The real ffmpeg, which reads ten times slower than a clip plays for as long as `isSlow` is set. */
export class SlowFfmpeg {
  private readonly folder = mkdtempSync(pathOf('slow-'));
  readonly env = { FFMPEG_PATH: join(this.folder, 'ffmpeg') };

  constructor() {
    const script = `#!/bin/sh
      [ -e ${this.folder}/slow ] || exec ${WITH_FFMPEG.FFMPEG_PATH} "$@"
      nice > ${this.folder}/priority
      echo $$ >> ${this.folder}/started
      exec ${WITH_FFMPEG.FFMPEG_PATH} -readrate 0.1 "$@"`;
    writeFileSync(this.env.FFMPEG_PATH, script, { mode: 0o755 });
    writeFileSync(join(this.folder, 'started'), '');
    symlinkSync(USUAL_FFPROBE, join(this.folder, 'ffprobe'));
  }

  set isSlow(isSlow: boolean) {
    if (isSlow) writeFileSync(join(this.folder, 'slow'), '');
    else rmSync(join(this.folder, 'slow'), { force: true });
  }

  /** The niceness that the last slow run was started with. */
  priority() {
    return Number(readFileSync(join(this.folder, 'priority'), 'utf8'));
  }

  /** The process ids of the slow runs that have not ended. */
  running(): number[] {
    const started = readFileSync(join(this.folder, 'started'), 'utf8').match(/\d+/g) ?? [];
    const state = (pid: string) => String(spawnSync('ps', ['-o', 'stat=', '-p', pid]).stdout);
    return started.filter((pid) => /^\s*[^Z\s]/.test(state(pid))).map(Number);
  }

  async started() {
    return (await eventually('ffmpeg to start', () => this.running()[0], 60_000))!;
  }

  async ended(pid: number) {
    await eventually('ffmpeg to end', () => !this.running().includes(pid), 10_000);
  }
}

function saved(content: Buffer) {
  writeFileSync(pathOf('examined'), content);
  return pathOf('examined');
}

/** What ffprobe says of a file. */
export function probe(content: Buffer) {
  const options = '-v error -of json -show_format -show_streams'.split(' ');
  const { stdout } = spawnSync(FFPROBE, [...options, saved(content)]);
  const { streams, format } = JSON.parse(String(stdout));
  return { streams, format, seconds: Number(format.duration) };
}

/** The red, green and blue in the middle of each quarter of a frame, in reading order. */
export function quartersOf(content: Buffer, at = 0): number[][] {
  const seek = at > 0 ? `-ss ${at} ` : '';
  const pixels = ffmpeg(
    `${seek}-i ${saved(content)} -frames:v 1 -vf format=rgb24,scale=2:2:flags=neighbor -f rawvideo -`,
  );
  return [0, 3, 6, 9].map((start) => [...pixels.subarray(start, start + 3)]);
}

/** Equal for two files whose pictures are the same to the last bit. */
export const pictureDigest = (content: Buffer) =>
  String(ffmpeg(`-i ${saved(content)} -map 0:v -vsync passthrough -f md5 -`));
