/** The notation, as SVG in pixels. Roles differ in shape and lines in form, so colour is a bonus. */

export const SCREEN = {
  grass: ['#17743f', '#146a39'],
  marking: '#a9d8b9',
  zone: '#ffffff',
  outline: '#0b2e1a',
  attacker: { fill: '#ffffff', text: '#0b2e1a' },
  defender: { fill: '#14213d', text: '#ffffff', outline: '#ffffff' },
  keeper: { fill: '#7dd3fc', text: '#0b2e1a' },
  cone: '#ff8a2b',
  lines: { pass: '#ffe14d', shot: '#ffe14d', run: '#ffffff', dribble: '#ffffff' },
};

export const PRINT = {
  grass: ['#ffffff', '#ffffff'],
  marking: '#8a8a8a',
  zone: '#555555',
  outline: '#000000',
  attacker: { fill: '#ffffff', text: '#000000' },
  defender: { fill: '#111111', text: '#ffffff' },
  keeper: { fill: '#d9d9d9', text: '#000000' },
  cone: '#ff8a2b',
  lines: { pass: '#000000', shot: '#000000', run: '#000000', dribble: '#000000' },
};

export const PLAYER_RADIUS = 34;

export const points = (list) => list.map(([x, y]) => `${x.toFixed(1)},${y.toFixed(1)}`).join(' ');

export function label(text, [x, y], size, fill, anchor = 'middle') {
  return `<text x="${x}" y="${y + size * 0.36}" font-family="sans-serif" font-weight="bold" font-size="${size}" text-anchor="${anchor}" fill="${fill}">${text}</text>`;
}

const placed = ([x, y], scale, body) =>
  `<g transform="translate(${x} ${y}) scale(${scale})">${body}</g>`;

const polygon = (sides, radius, turn = 0) =>
  Array.from({ length: sides }, (_, corner) => {
    const angle = turn + (corner * 2 * Math.PI) / sides;
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  });

export function player({ role, label: text }, at, theme, scale) {
  const { fill, text: ink, outline = theme.outline } = theme[role];
  const shape = {
    attacker: `circle r="${PLAYER_RADIUS}"`,
    defender: 'rect x="-31" y="-31" width="62" height="62" rx="8"',
    keeper: `polygon points="${points(polygon(6, 38, Math.PI / 6))}"`,
  }[role];
  const body = `<${shape} fill="${fill}" stroke="${outline}" stroke-width="4" stroke-linejoin="round"/>`;
  return placed(at, scale, body + label(text, [0, 0], text.length > 1 ? 27 : 38, ink));
}

export function ball(at, theme, scale) {
  const seams = polygon(5, 15).map((end) => `<polyline points="0,0 ${points([end])}"/>`);
  return placed(
    at,
    scale,
    `<g stroke="${theme.outline}" stroke-width="2"><circle r="16" fill="#ffffff" stroke-width="3"/>${seams.join('')}<polygon points="${points(polygon(5, 7))}" fill="${theme.outline}"/></g>`,
  );
}

export function cone(at, theme, scale) {
  return placed(
    at,
    scale,
    `<polygon points="0,-19 17,13 -17,13" fill="${theme.cone}" stroke="${theme.outline}" stroke-width="3" stroke-linejoin="round"/>`,
  );
}

/** An arrow along closely spaced points: solid pass, double shot, dashed run, wavy dribble. */
export function arrow(kind, path, theme, scale) {
  const headLength = 26 * scale;
  const track = measured(path);
  const length = track.at(-1).distance;
  if (length < headLength * 1.2) return '';
  const shaft = track.filter(({ distance }) => distance <= length - headLength);
  const beside = ({ at: [x, y], normal: [nx, ny] }, offset) => [x + nx * offset, y + ny * offset];
  const wave = ({ distance }) => {
    const fadeOut = Math.min(1, (length - headLength - distance) / (14 * scale));
    return Math.sin(distance / (5.5 * scale)) * 8 * scale * fadeOut;
  };
  const offsets = { shot: [() => -5.5 * scale, () => 5.5 * scale], dribble: [wave] }[kind] ?? [
    () => 0,
  ];
  const colour = theme.lines[kind];
  const width = (kind === 'pass' ? 7 : 5.5) * scale;
  const dashes = kind === 'run' ? ` stroke-dasharray="${13 * scale} ${14 * scale}"` : '';
  const strokes = offsets.map(
    (offset) =>
      `<polyline points="${points(shaft.map((step) => beside(step, offset(step))))}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"${dashes}/>`,
  );
  const half = (kind === 'shot' ? 18 : 14) * scale;
  const head = [beside(shaft.at(-1), half), path.at(-1), beside(shaft.at(-1), -half)];
  return `${strokes.join('')}<polygon points="${points(head)}" fill="${colour}"/>`;
}

function measured(path) {
  let distance = 0;
  return path.map((at, index) => {
    const [[ax, ay], [bx, by]] = index === 0 ? path : [path[index - 1], at];
    const gap = Math.hypot(bx - ax, by - ay);
    if (index > 0) distance += gap;
    return { at, distance, normal: [(ay - by) / gap, (bx - ax) / gap] };
  });
}
