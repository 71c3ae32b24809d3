import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { isOnPath } from '../../platform/config/find-ffmpeg';
import { type Examination, type Finding, ok, problem, warning } from './finding';

export const INSTALL_FFMPEG =
  'Install it with "apt-get install ffmpeg" on Debian or Ubuntu, or "brew install ffmpeg" on a Mac. If it is not on PATH, set FFMPEG_PATH.';

/** What conversion uses that a build of ffmpeg can be without, and the option that lists each. */
const PARTS = { '-encoders': ['libx264', 'aac', 'png'], '-filters': ['zscale', 'tonemap'] };

async function printedBy(program: string, option: string): Promise<string> {
  return (await promisify(execFile)(program, ['-hide_banner', option], { env: {} })).stdout;
}

async function* checkFfmpeg({ config, env }: Examination): AsyncIterable<Finding> {
  if (config.leavesVideosToWorker)
    yield ok(
      'CONVERT_VIDEOS leaves videos to "drillbook worker". They wait while none is running.',
    );
  if (!config.ffmpeg) {
    if (config.leavesVideosToWorker) return;
    const where = env.FFMPEG_PATH ? 'at FFMPEG_PATH' : 'on PATH';
    yield warning(
      `There is no ffmpeg with its ffprobe ${where}. Videos are served as they were uploaded: many from phones won't play, and they can tell where they were filmed.`,
      `${INSTALL_FFMPEG} Then restart the site.`,
    );
    return;
  }
  const { ffmpeg, ffprobe } = config.ffmpeg;
  const version = /version (\S+)/.exec(await printedBy(ffprobe, '-version'))?.[1] ?? '';
  const missing: string[] = [];
  for (const [option, names] of Object.entries(PARTS)) {
    const listed = await printedBy(ffmpeg, option);
    missing.push(...names.filter((name) => !listed.includes(` ${name} `)));
  }
  yield missing.length === 0
    ? ok(`ffmpeg ${version} at ${ffmpeg} can convert videos, HDR included.`)
    : problem(
        `The ffmpeg at ${ffmpeg} was built without ${missing.join(', ')}.`,
        "Install a full build, such as Debian's, and name it in FFMPEG_PATH.",
      );
}

function checkHeic({ env }: Examination): Finding {
  return isOnPath('heif-convert', env.PATH)
    ? ok('heif-convert is on PATH, for HEIC photos.')
    : warning(
        "There is no heif-convert on PATH, so an iPhone's HEIC photos are refused as thumbnails.",
        'Install it with "apt-get install libheif-examples" on Debian or Ubuntu, or "brew install libheif" on a Mac.',
      );
}

export async function* checkVideo(examination: Examination): AsyncIterable<Finding> {
  yield* checkFfmpeg(examination);
  yield checkHeic(examination);
}
