// Animates drills' diagrams, each into a video.mp4 beside its drill.json.
// Usage: node samples/tools/clip.mjs <drill.json>...
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import escapeHtml from 'escape-html';
import sharp from 'sharp';
import { startingPositions } from '../../dist/shared/diagram/document.js';
import { sceneAt } from '../../dist/shared/diagram/scene.js';
import { toSvg } from '../../dist/shared/diagram/svg.js';
import { timelineOf } from '../../dist/shared/diagram/timeline.js';
import { checkDiagram } from '../../dist/shared/diagram/validate.js';

const [WIDTH, HEIGHT, CAPTION_HEIGHT] = [960, 540, 84];
const FRAMES_PER_SECOND = 25;
const SECONDS_TO_READ = 2;

/** A video is public, so a Pro drill's has none of the diagram's words and only its first step. */
function teaser(diagram) {
  const caption = 'The first step. Pro members get the whole drill.';
  return { ...startingPositions(diagram), steps: [{ ...diagram.steps[0], caption }] };
}

// The caption is on top, because a player's controls cover the bottom of the picture.
function frame(diagram, time) {
  const scene = sceneAt(diagram, time, { aspect: WIDTH / (HEIGHT - CAPTION_HEIGHT) });
  const lines = scene.caption.match(/\S.{0,70}(?=\s|$)/g) ?? [];
  const text = lines.map((line, row) => {
    const y = CAPTION_HEIGHT / 2 + 8 + (row - (lines.length - 1) / 2) * 26;
    return `<text x="${WIDTH / 2}" y="${y}">${escapeHtml(line)}</text>`;
  });
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">
    <rect width="${WIDTH}" height="${HEIGHT}" fill="#10231a"/>
    <g transform="translate(0 ${CAPTION_HEIGHT})">${toSvg(scene, WIDTH)}</g>
    <g font-family="sans-serif" font-size="22" text-anchor="middle" fill="#fff">${text.join('')}</g>
  </svg>`;
  return sharp(Buffer.from(svg)).removeAlpha().raw().toBuffer();
}

async function* frames(diagram) {
  const { steps, duration } = timelineOf(diagram);
  const hold = async (time) =>
    Array(SECONDS_TO_READ * FRAMES_PER_SECOND).fill(await frame(diagram, time));
  for (const { start, end } of steps) {
    yield* await hold(start);
    for (let time = start; time < end; time += 1 / FRAMES_PER_SECOND) yield frame(diagram, time);
  }
  yield* await hold(duration);
}

/** An MP4 that every browser plays, and that starts before it has loaded. */
async function writeClip(diagram, file) {
  const options = [
    `-y -loglevel error -f rawvideo -pix_fmt rgb24 -s ${WIDTH}x${HEIGHT} -r ${FRAMES_PER_SECOND} -i -`,
    '-vf scale=out_color_matrix=bt709 -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1',
    '-c:v libx264 -preset slow -tune animation -crf 26 -pix_fmt yuv420p -movflags +faststart',
  ].flatMap((group) => group.split(' '));
  const ffmpeg = spawn('ffmpeg', [...options, file], { stdio: ['pipe', 'inherit', 'inherit'] });
  const [[code]] = await Promise.all([
    once(ffmpeg, 'close'),
    pipeline(frames(diagram), ffmpeg.stdin),
  ]);
  if (code !== 0) throw new Error(`ffmpeg ended with code ${code}`);
}

for (const file of process.argv.slice(2)) {
  const drill = JSON.parse(readFileSync(file, 'utf8'));
  const { diagram, fault } = checkDiagram(drill.diagram);
  if (fault) throw new Error(`${drill.id}: ${fault}`);
  await writeClip(drill.isPro ? teaser(diagram) : diagram, join(dirname(file), 'video.mp4'));
  console.log(`Made the clip of ${drill.id}`);
}
