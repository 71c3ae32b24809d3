// A drill's other sizes, one to a line: "Ages 6 to 9: 15x12 m" or "25 by 20 yards for 9+ players".
import type { AreaSize } from '../../../../shared/drills/area';
import { describeSizeLimits } from '../../../../shared/drills/facts-in-words';
import { CellError, parseJson, parseList, quoted } from '../../tables';
import { isBlank, type Warn } from './blanks';
import { parseArea } from './measures';
import { parseAges, parsePlayers } from './ranges';

const LONGEST_LINE = 200;
const ABOUT_PLAYERS = /players?|kids|children|group|\d ?v ?\d|a.side/i;

function sizeIn(line: string, heading: string, warn: Warn): AreaSize {
  const halves = line.length > LONGEST_LINE ? [] : line.split(/[:=(]| for | [-–] (?=\d+ ?[x×])/i);
  const readings = halves.map((half) => parseArea(half.trim(), heading));
  const at = readings.findIndex(({ area, isWhole }) => area && isWhole);
  const area = readings[at]?.area;
  if (!area)
    throw new CellError(
      `${quoted(line)} is not a size. Write "Ages 6 to 9: 15x12 m", one to a line.`,
    );
  const limits = halves
    .toSpliced(at, 1)
    .flatMap((half) => half.split(/[,)]| with /i))
    .map((limit) => limit.trim().replace(/^for /i, ''))
    .filter((limit) => limit && !/^any group$/i.test(limit));
  const players = parsePlayers(limits.filter((it) => ABOUT_PLAYERS.test(it)).join(', '));
  const ages = parseAges(limits.filter((it) => !ABOUT_PLAYERS.test(it)).join(', '), warn);
  return {
    ...area,
    ageMin: ages.min ?? undefined,
    ageMax: ages.max ?? undefined,
    playersMin: players.min ?? undefined,
    playersMax: players.max ?? undefined,
  };
}

/** JSON is checked later, by the API's rules. */
export function parseSizes(cell: string, heading: string, warn: Warn): unknown {
  if (isBlank(cell)) return [];
  if (cell.startsWith('[')) return parseJson(cell);
  return parseList(cell, /[;|\r\n]/).map((line) => sizeIn(line, heading, warn));
}

export function writeSizes(sizes: AreaSize[]): string {
  return sizes.map((it) => `${describeSizeLimits(it)}: ${it.length}x${it.width} m`).join('\n');
}
