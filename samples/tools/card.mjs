import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import PDFDocument from 'pdfkit';
import drawSvg from 'svg-to-pdfkit';
import { diagram, svg } from './diagram.mjs';
import { PRINT, arrow, ball, cone, player } from './symbols.mjs';
import { still } from './timeline.mjs';

const MARGIN = 36;
const WIDTH = 595.28 - 2 * MARGIN;
const GUTTER = 20;
const COLUMN = (WIDTH - GUTTER) / 2;
// The card is A4, and ends early enough to print on US Letter at full size.
const LAST_LINE = 780;
const ACCENT = '#14592f';
const TEXT_SIZE = 9.5;

/** Writes the one-page PDF a coach takes to the field. */
export async function writeCard(drill, scene, file) {
  const doc = new PDFDocument({
    size: 'A4',
    margin: MARGIN,
    lang: 'en',
    info: { Title: drill.title },
  });
  doc.font('Helvetica-Bold').fontSize(24).fillColor(ACCENT).text(drill.title);
  body(doc).text(drill.description, MARGIN, doc.y + 2, { width: WIDTH, lineGap: 1.5 });

  const top = doc.y + 9;
  const figureWidth = 372;
  const figureBottom = figure(doc, scene, top, figureWidth);
  facts(doc, drill, MARGIN + figureWidth + 16, top, WIDTH - figureWidth - 16);

  const columnsTop = Math.max(doc.y, figureBottom) + 8;
  column(doc, MARGIN, columnsTop, [
    ['Objectives', drill.objectives],
    ['Setup', drill.setup],
    ['Steps', drill.steps, { numbered: true }],
  ]);
  column(doc, MARGIN + COLUMN + GUTTER, columnsTop, [
    ['Coaching points', drill.coachingPoints],
    ['Make it easier', drill.regressions],
    ['Make it harder', drill.progressions],
  ]);
  doc.end();
  await pipeline(doc, createWriteStream(file));
}

const body = (doc) => doc.font('Helvetica').fontSize(TEXT_SIZE).fillColor('black');

function figure(doc, scene, top, width) {
  const height = (width * 720) / 1152;
  const state = still(scene, { withLines: true });
  const picture = diagram(scene, state, {
    width: 1152,
    height: 720,
    theme: PRINT,
    withMeasures: true,
  });
  drawSvg(doc, svg(1152, 720, picture), MARGIN, top, {
    width,
    height,
    assumePt: false,
    preserveAspectRatio: 'xMidYMid',
  });
  doc.lineWidth(0.75).roundedRect(MARGIN, top, width, height, 4).stroke('#777777');

  let x = MARGIN;
  const y = top + height + 6;
  for (const [name, symbol, symbolWidth] of legend(scene, state)) {
    const size = { width: symbolWidth / 8, height: 10, preserveAspectRatio: 'xMidYMid' };
    drawSvg(doc, svg(symbolWidth, 80, symbol), x, y, size);
    body(doc)
      .fontSize(7.5)
      .text(name, x + size.width + 2, y + 2.2, { lineBreak: false });
    x += size.width + doc.widthOfString(name) + 9;
  }
  return y + 14;
}

function legend(scene, { lines }) {
  const centre = [40, 40];
  const straight = Array.from({ length: 140 }, (_, x) => [x + 8, 40]);
  const kinds = Object.entries({ pass: 'Pass', run: 'Run', dribble: 'Dribble', shot: 'Shot' });
  return [
    ...Object.entries(scene.legend).map(([role, name]) => [
      name,
      player({ role, label: '' }, centre, PRINT, 1),
      80,
    ]),
    ['Ball', ball(centre, PRINT, 1.7), 80],
    ['Cone', cone(centre, PRINT, 1.7), 80],
    ...kinds
      .filter(([kind]) => lines.some(({ move }) => move.kind === kind))
      .map(([kind, name]) => [name, arrow(kind, straight, PRINT, 1.6), 156]),
  ];
}

function facts(doc, drill, x, top, width) {
  const equipment = Object.entries(drill.equipment).map(
    ([item, count]) => `${count} ${count === 1 ? item.replace(/s$/, '') : item}`,
  );
  doc.y = top;
  for (const [name, value] of [
    ['Ages', `${drill.ageMin}–${drill.ageMax}`],
    ['Players per group', `${drill.playersMin}–${drill.playersMax}`],
    ['Time', `${drill.minutes} minutes, ${drill.phase}`],
    ['Area', `${drill.area.length} × ${drill.area.width} m`],
    ['Equipment', equipment.join(', ')],
    ['Heading', drill.involvesHeading ? 'Yes' : 'None'],
    ['Topics', drill.categories.join(', ')],
  ]) {
    doc
      .font('Helvetica-Bold')
      .fontSize(7.5)
      .fillColor(ACCENT)
      .text(name.toUpperCase(), x, doc.y, { width, characterSpacing: 0.4 });
    body(doc).text(value, x, doc.y + 1.5, { width, lineGap: 1 });
    doc.y += 8;
  }
}

function column(doc, x, top, sections) {
  doc.y = top;
  for (const [title, content, { numbered } = {}] of sections) {
    doc.font('Helvetica-Bold').fontSize(11.5).fillColor(ACCENT).text(title, x, doc.y);
    doc
      .lineWidth(0.5)
      .moveTo(x, doc.y)
      .lineTo(x + COLUMN, doc.y)
      .stroke('#999999');
    doc.y += 5;
    const indent = Array.isArray(content) ? 13 : 0;
    [content].flat().forEach((text, index) => {
      const y = doc.y;
      if (indent)
        body(doc)
          .font('Helvetica-Bold')
          .text(numbered ? `${index + 1}.` : '•', x, y);
      body(doc).text(text, x + indent, y, { width: COLUMN - indent, lineGap: 1.2 });
      doc.y += 2.5;
      if (doc.y > LAST_LINE || doc.y < y) throw new Error(`"${title}" does not fit on the card`);
    });
    doc.y += 7;
  }
}
