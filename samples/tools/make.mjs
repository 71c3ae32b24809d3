import { readFile, readdir } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import sharp from 'sharp';
import { writeCard } from './card.mjs';
import { writeClip } from './clip.mjs';
import { diagram, svg } from './diagram.mjs';
import hero from './scenes/hero.mjs';
import { SCREEN } from './symbols.mjs';
import { still } from './timeline.mjs';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

async function writePicture(scene, { width, height, withLines }, file) {
  const body = diagram(scene, still(scene, { withLines }), { width, height, theme: SCREEN });
  await sharp(Buffer.from(svg(width, height, body)))
    .jpeg({ quality: 88, chromaSubsampling: '4:4:4', mozjpeg: true })
    .toFile(file);
}

await writePicture(
  hero,
  { width: 1200, height: 675, withLines: true },
  path('../../web/public/static/hero.jpg'),
);

for (const id of await readdir(path('../drills'))) {
  const { default: scene } = await import(`./scenes/${id}.mjs`);
  const file = (name) => path(`../drills/${id}/${name}`);
  const drill = JSON.parse(await readFile(file('drill.json'), 'utf8'));
  // Thumbnails are public, so a Pro drill's shows only where the players start.
  await writePicture(
    scene,
    { width: 1280, height: 720, withLines: !drill.isPro },
    file('thumbnail.jpg'),
  );
  await writeCard(drill, scene, file('card.pdf'));
  await writeClip(scene, file('video.mp4'));
  console.log(`Made ${id}`);
}
