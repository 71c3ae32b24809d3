import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { pipeline } from 'node:stream/promises';
import sharp from 'sharp';
import { diagram, svg } from './diagram.mjs';
import { SCREEN, label } from './symbols.mjs';
import { moment, timeline } from './timeline.mjs';

const WIDTH = 1280;
const HEIGHT = 720;
const CAPTION_HEIGHT = 88;
const FRAMES_PER_SECOND = 25;

/** Animates a scene into an MP4 that every browser plays and that starts before it has loaded. */
export async function writeClip(scene, file) {
  const options = [
    `-y -loglevel error -f rawvideo -pix_fmt rgb24 -s ${WIDTH}x${HEIGHT} -r ${FRAMES_PER_SECOND} -i -`,
    '-vf scale=960:540:out_color_matrix=bt709 -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1',
    '-c:v libx264 -preset slow -tune animation -crf 26 -pix_fmt yuv420p -movflags +faststart',
  ].flatMap((group) => group.split(' '));
  const ffmpeg = spawn('ffmpeg', [...options, file], { stdio: ['pipe', 'inherit', 'inherit'] });
  const [[code]] = await Promise.all([
    once(ffmpeg, 'close'),
    pipeline(frames(scene), ffmpeg.stdin),
  ]);
  if (code !== 0) throw new Error(`ffmpeg ended with code ${code}`);
}

async function* frames(scene) {
  const count = timeline(scene).seconds * FRAMES_PER_SECOND;
  for (let index = 0; index < count; index++) {
    const picture = frame(scene, moment(scene, index / FRAMES_PER_SECOND));
    yield await sharp(Buffer.from(picture)).removeAlpha().raw().toBuffer();
  }
}

// The caption is on top, because a player's controls cover the bottom of the picture.
function frame(scene, state) {
  const pitch = diagram(scene, state, {
    width: WIDTH,
    height: HEIGHT - CAPTION_HEIGHT,
    theme: SCREEN,
  });
  const middle = CAPTION_HEIGHT / 2;
  return svg(
    WIDTH,
    HEIGHT,
    `<g transform="translate(0 ${CAPTION_HEIGHT})">${pitch}</g>` +
      `<rect width="${WIDTH}" height="${CAPTION_HEIGHT}" fill="${SCREEN.outline}"/>` +
      label(
        `${state.step + 1}/${scene.steps.length}`,
        [36, middle],
        40,
        SCREEN.lines.pass,
        'start',
      ) +
      label(state.caption, [140, middle], 40, '#ffffff', 'start'),
  );
}
