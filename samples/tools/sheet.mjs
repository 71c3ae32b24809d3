// Draws drills step by step, one PNG each, and prints what looks wrong in their diagrams.
// Usage: node samples/tools/sheet.mjs <output folder> <drill.json>...
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import escapeHtml from 'escape-html';
import sharp from 'sharp';
import { factsOf } from '../../dist/shared/diagram/facts.js';
import { playerRadius } from '../../dist/shared/diagram/layout.js';
import { reviewDiagram } from '../../dist/shared/diagram/review.js';
import { sceneAt } from '../../dist/shared/diagram/scene.js';
import { toSvg } from '../../dist/shared/diagram/svg.js';
import { timelineOf } from '../../dist/shared/diagram/timeline.js';
import { checkDiagram } from '../../dist/shared/diagram/validate.js';

const PANEL = { width: 520, picture: 360, height: 430 };
const COLUMNS = 3;

function panel(scene, caption, index) {
  const lines = caption.match(/\S.{0,58}(?=\s|$)/g) ?? [];
  const text = lines.map(
    (line, row) => `<text x="6" y="${PANEL.picture + 18 + row * 18}">${escapeHtml(line)}</text>`,
  );
  const [x, y] = [index % COLUMNS, Math.floor(index / COLUMNS)];
  return `<g transform="translate(${x * (PANEL.width + 6)} ${y * PANEL.height})">${toSvg(scene, PANEL.width)}${text.join('')}</g>`;
}

const [folder, ...files] = process.argv.slice(2);
mkdirSync(folder, { recursive: true });
for (const file of files) {
  const drill = JSON.parse(readFileSync(file, 'utf8'));
  const { diagram, fault } = checkDiagram(drill.diagram);
  if (fault) {
    console.log(`${drill.id}: ${fault}`);
    continue;
  }
  const { steps, duration } = timelineOf(diagram);
  const at = (time) => sceneAt(diagram, time, { aspect: PANEL.width / PANEL.picture });
  const panels = [
    ...steps.map(({ start, caption }, index) =>
      panel(at(start), `${index + 1}. ${caption}`, index),
    ),
    panel(at(duration), `The end of "${drill.title}"`, steps.length),
  ];
  const size = `width="${COLUMNS * (PANEL.width + 6)}" height="${Math.ceil(panels.length / COLUMNS) * PANEL.height}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="sans-serif" font-size="15">${panels.join('')}</svg>`;
  await sharp(Buffer.from(svg))
    .flatten({ background: '#ffffff' })
    .toFile(join(folder, `${drill.id}.png`));

  const radius = playerRadius(diagram.pitch).toFixed(2);
  console.log(`${drill.id}: player radius ${radius} m, ${JSON.stringify(factsOf(diagram))}`);
  for (const { step, message } of reviewDiagram(diagram))
    console.log(`  ${step < 0 ? 'At the start' : `Step ${step + 1}`}: ${message}`);
}
