import { PLAYER_RADIUS, arrow, ball, cone, label, player, points } from './symbols.mjs';
import { pointOn } from './timeline.mjs';

const CURVE_POINTS = 200;
const STRIPES = 12;

export const svg = (width, height, body) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">${body}</svg>`;

/** One state of a scene (see timeline.mjs), fitted to a box, as SVG elements. */
export function diagram(scene, { positions, lines }, { width, height, theme, withMeasures }) {
  const project = projection(scene.bounds, width, height);
  const scale = ((scene.scale ?? 1) * height) / 720;
  const occupied = Object.values(positions).map(project);
  return [
    grass(width, height, theme),
    ...scene.markings.map((shape) => marking(shape, project, theme)),
    ...((withMeasures && scene.measures) || []).map(({ text, at }) =>
      label(text, project(at), 24, theme.zone),
    ),
    ...scene.cones.map((at) => cone(project(at), theme, scale)),
    ...lines.map((line) => trace(line, occupied, project, theme, scale)),
    ...Object.entries(scene.players).map(([id, who]) =>
      player(who, project(positions[id]), theme, scale),
    ),
    ball(project(positions.ball), theme, scale),
  ].join('');
}

function projection({ x: [left, right], y: [top, bottom] }, width, height) {
  const pixelsPerMetre = Math.min(width / (right - left), height / (bottom - top));
  return ([x, y]) => [
    width / 2 + (x - (left + right) / 2) * pixelsPerMetre,
    height / 2 + (y - (top + bottom) / 2) * pixelsPerMetre,
  ];
}

function grass(width, height, theme) {
  return Array.from({ length: STRIPES }, (_, stripe) => {
    const x = Math.round((stripe * width) / STRIPES);
    return `<rect x="${x}" width="${width - x}" height="${height}" fill="${theme.grass[stripe % 2]}"/>`;
  }).join('');
}

function marking({ line, zone, arc, radius, degrees, spot, goal }, project, theme) {
  const stroke = `stroke="${theme.marking}" stroke-width="3.5" stroke-linejoin="round"`;
  const polyline = (path) =>
    `<polyline points="${points(path.map(project))}" fill="none" ${stroke}/>`;
  if (line) return polyline(line);
  if (zone) {
    return `<polygon points="${points(zone.map(project))}" fill="${theme.zone}" fill-opacity="0.09" ${stroke} stroke-opacity="0.55"/>`;
  }
  if (spot) {
    const [x, y] = project(spot);
    return `<circle cx="${x}" cy="${y}" r="4.5" fill="${theme.marking}"/>`;
  }
  if (goal) return net(goal.map(project), theme);
  return polyline(
    Array.from({ length: 91 }, (_, index) => {
      const angle = ((degrees[0] + ((degrees[1] - degrees[0]) * index) / 90) * Math.PI) / 180;
      return [arc[0] + radius * Math.cos(angle), arc[1] + radius * Math.sin(angle)];
    }),
  );
}

function net([[left, top], [right, bottom]], theme) {
  const cords = (from, to) => {
    const cells = Math.round((to - from) / 12);
    return Array.from({ length: cells }, (_, cell) => from + ((to - from) * cell) / cells);
  };
  const mesh = [
    ...cords(left, right).map((x) => `M${x} ${top}V${bottom}`),
    ...cords(top, bottom).map((y) => `M${left} ${y}H${right}`),
  ];
  return `<g fill="none" stroke="${theme.zone}"><path d="${mesh.join('')}" stroke-width="1.2" stroke-opacity="0.6"/><rect x="${left}" y="${top}" width="${right - left}" height="${bottom - top}" stroke-width="5" stroke-linejoin="round"/></g>`;
}

function trace({ move, share, faint }, occupied, project, theme, scale) {
  if (move.kind === 'shift') return '';
  const path = Array.from({ length: CURVE_POINTS + 1 }, (_, index) =>
    project(pointOn(move, (share * index) / CURVE_POINTS)),
  );
  // An arrowhead stops short of whoever stands at its end, or it would be hidden under them.
  const isClear = ([x, y]) =>
    occupied.every(([ox, oy]) => Math.hypot(x - ox, y - oy) > (PLAYER_RADIUS + 4) * scale);
  const visible = path.slice(0, path.findLastIndex(isClear) + 1);
  if (share === 0 || visible.length < 2) return '';
  return `<g opacity="${faint ? 0.25 : 1}">${arrow(move.kind, visible, theme, scale)}</g>`;
}
