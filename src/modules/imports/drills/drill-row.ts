import type { UploadKind } from '../../../shared/input/limits';
import { LIMITS } from '../../../shared/input/limits';
import { isSlug, slugify } from '../../../shared/drills/slug';
import type { WallClock } from '../../../shared/format/wall-clock';
import type { Area } from '../../../shared/drills/area';
import type { DrillChanges } from '../../catalog';
import {
  CellError,
  findBoolean,
  parseBoolean,
  parseJson,
  parseList,
  plain,
  quoted,
  type Row,
} from '../tables';
import { isAny, isBlank, isUndecided, type Warn } from './cells/blanks';
import { parseDate, parseSchedule } from './cells/dates';
import { parseKit } from './cells/kit';
import { fromCell, parseProse } from './cells/literal-text';
import { parseArea, parseMinutes } from './cells/measures';
import type { Range } from './cells/numbers';
import { parseAges, parseAtOnce, parsePlayers } from './cells/ranges';
import { parseSentences, parseTypedSentences } from './cells/sentences';
import { parseSizes } from './cells/sizes';
import { parseKeyWords, parseQuestions } from './cells/talk';
import type { DrillField } from './drill-fields';
import { readFileCells } from './file-cells';
import { checkRow, LEFT_OUT } from './row-checks';
import type { Glossary } from './words/glossary';
import {
  type LookUp,
  parseAnswer,
  parseHeading,
  parseOddRole,
  parseTerm,
  parseTopics,
} from './words/word-cells';

/** A row that has passed the API's checks. */
export interface DrillRow {
  row: Row<DrillField>;
  /** The row's own slug, if it gives one. */
  slug: string | null;
  /** That slug, or else the title's. */
  address: string;
  isExported: boolean;
  /** Only the fields that the row says something about. */
  changes: Partial<DrillChanges>;
  /** Words that fit no field of their own. They are added to what the drill has. */
  additions: { tags: string[]; objectives: string[]; setup: string[] };
  /** Values that the row or its section heading only suggests. They fill empty fields. */
  implied: Partial<DrillChanges>;
  /** Cells that name a file instead of linking to one. */
  fileNames: Partial<Record<UploadKind, string>>;
  formerIds: string[];
  dates: Record<'createdAt' | 'updatedAt' | 'publishedAt', Date | undefined>;
}

export interface SheetContext {
  glossary: Glossary;
  clock: WallClock;
}

type Parse<T> = (cell: string, warn: Warn) => T;

const SENTENCES = ['objectives', 'steps', 'coachingPoints', 'progressions', 'regressions'] as const;

/**
 * Whether the row was exported by this site or the hosted version. If so, its text is taken
 * literally.
 */
export function isExported(row: Row<DrillField>): boolean {
  return Boolean(row.text('id') && row.text('createdAt') && row.text('updatedAt'));
}

/** For an optional cell: one that can't be read gives a warning, and the row is still imported. */
function readIfPossible<T>(
  row: Row<DrillField>,
  field: DrillField,
  parse: Parse<T>,
): T | undefined {
  return row.read(field, (cell) => {
    if (isUndecided(cell) && !isExported(row)) return undefined;
    try {
      return parse(cell, (message) => row.warn(field, message));
    } catch (error) {
      if (!(error instanceof CellError)) throw error;
      row.warn(field, `${error.message} ${LEFT_OUT}`);
      return undefined;
    }
  });
}

function parseDiagram(cell: string, warn: Warn): unknown {
  if (Buffer.byteLength(cell) > LIMITS.jsonBodyBytes)
    throw new CellError('The diagram is too large. The limit is 1 MB.');
  if (isBlank(cell)) return null;
  if (/^[{[]/.test(cell)) return parseJson(cell);
  warn(`This is not a diagram as the export writes it. Give pictures to Thumbnail. ${LEFT_OUT}`);
  return undefined;
}

/** A range may have one column, or one for each end. An end's own column has the last word. */
function readRange(row: Row<DrillField>, field: 'age' | 'players', parse: Parse<Range>): object {
  const range = readIfPossible(row, field, parse);
  const ends = (['min', 'max'] as const).map((end) => {
    const column = `${field}${end === 'min' ? 'Min' : 'Max'}` as const;
    const alone = readIfPossible(row, column, parse)?.[end];
    const inRange = range?.[end];
    if (alone && inRange && inRange !== alone)
      row.warn(column, `${alone} disagrees with ${quoted(row.text(field) ?? '')}, and is taken.`);
    return [column, alone ?? (inRange === undefined ? alone : inRange)];
  });
  return Object.fromEntries(ends) as object;
}

function readText(row: Row<DrillField>): object {
  const isLiteral = isExported(row);
  const read = (field: DrillField, parse: (cell: string) => unknown): [string, unknown] => [
    field,
    readIfPossible(row, field, (cell) => parse(!isLiteral && isBlank(cell) ? '' : cell)),
  ];
  const parseItems = isLiteral ? parseSentences : parseTypedSentences;
  return Object.fromEntries([
    read('description', parseProse),
    read('setup', parseProse),
    read('tags', (cell) => parseList(fromCell(cell))),
    read('optionalKit', (cell) => parseList(fromCell(cell))),
    read('keyWords', (cell) => parseKeyWords(fromCell(cell))),
    read('questions', (cell) => parseQuestions(fromCell(cell))),
    ...SENTENCES.map((field) => read(field, (cell) => parseItems(fromCell(cell)))),
  ]);
}

/** An area has one column, or one for each side. Words that are no size are kept for the setup. */
function readArea(row: Row<DrillField>): { area: Area | null | undefined; setup: string[] } {
  const sides = [row.text('areaLength'), row.text('areaWidth')];
  const hasSides = !row.text('area') && sides.every((side) => side && !isBlank(side));
  const field = hasSides ? 'areaLength' : 'area';
  const text = hasSides ? sides.join(' x ') : (row.text('area') ?? '');
  const size = readIfPossible(row, field, () => parseArea(text, row.header(field) ?? ''));
  if (size?.isWhole !== false) return { area: size?.area, setup: [] };
  row.warn(field, `${quoted(text)} is not just a length and a width, so it is added to the setup.`);
  return { area: size.area ?? undefined, setup: [`Area: ${text}`] };
}

function readSlug(row: Row<DrillField>): string | null {
  const id = row.read('id', parseProse) ?? '';
  if (isSlug(id)) return id;
  if (isBlank(id) || isUndecided(id)) return null;
  const slug = slugify(id.replace(/[_./]/g, '-'));
  row.warn('id', `A slug has only lower-case letters, digits and hyphens, so it is "${slug}".`);
  return slug;
}

/** True under a heading such as "Free?" or "Draft?", where a tick means no. */
function isReversed(row: Row<DrillField>, field: 'isPro' | 'published'): boolean {
  return /^(?:is)?(?:free|draft)$/.test(plain(row.header(field)?.replace(/\(.*/, '') ?? ''));
}

function readAnswer(
  row: Row<DrillField>,
  field: 'isPro' | 'published',
  lookUp: LookUp,
): ReturnType<typeof parseAnswer> {
  return row.read(field, (cell) => {
    const tick = findBoolean(cell);
    return tick !== undefined && isReversed(row, field) ? !tick : parseAnswer(field, cell, lookUp);
  });
}

/** Reports every fault of the row. Resolves to null if the row can't be imported. */
export async function readDrillRow(
  row: Row<DrillField>,
  { glossary, clock }: SheetContext,
): Promise<DrillRow | null> {
  const lookUp: LookUp = (field, word) => glossary.read(field, word, row);
  const read = <T>(field: DrillField, parse: Parse<T>): T | undefined =>
    readIfPossible(row, field, parse);

  const slug = readSlug(row);
  const typed = row.read('title', fromCell);
  const title = isExported(row) ? typed : typed?.replace(/\s+/g, ' ');
  if (!title && !slug) {
    row.refuse(title === undefined ? 'id' : 'title', 'The row has no title.');
    return null;
  }
  const address = slug ?? slugify(title ?? '');

  const topics = read('categories', (cell, warn) =>
    parseTopics(isAny(cell) ? '' : cell, lookUp, warn),
  );
  const { categories, tags = [], objectives = [], phase } = topics ?? {};
  const { area, setup } = readArea(row);
  const published = readAnswer(row, 'published', lookUp);
  const isPro = readAnswer(row, 'isPro', lookUp);
  // Either guess would be wrong for someone: a paid drill given away, or a free one locked.
  if (isPro === 'unknown')
    row.refuse('isPro', `${quoted(row.text('isPro') ?? '')} is neither yes nor no.`);
  const files = readFileCells(row);

  const checked = await checkRow(row, {
    id: address,
    title: title || address,
    ...readText(row),
    // If every word became a tag or an objective, keep the drill's existing categories.
    categories:
      categories?.length || tags.length + objectives.length === 0 ? categories : undefined,
    level: read('level', (cell, warn) => parseTerm('level', cell, lookUp, warn)),
    position: read('position', (cell, warn) => parseTerm('position', cell, lookUp, warn)),
    phase: read('phase', (cell, warn) => parseTerm('phase', cell, lookUp, warn)),
    ...readRange(row, 'age', parseAges),
    ...readRange(row, 'players', parsePlayers),
    playersAtOnce: read('playersAtOnce', parseAtOnce),
    minutes: read('minutes', parseMinutes),
    area,
    areaSizes: read('areaSizes', (cell, warn) =>
      parseSizes(cell, row.header('areaSizes') ?? '', warn),
    ),
    ...read('equipment', (cell) => parseKit(fromCell(cell))),
    involvesHeading: read('involvesHeading', parseHeading),
    preventsInjury: read('preventsInjury', (cell) =>
      isBlank(cell) ? undefined : parseBoolean(cell),
    ),
    oddRole: read('oddRole', parseOddRole),
    isPro: isPro === 'unknown' ? undefined : isPro,
    published: published === 'unknown' ? undefined : published,
    diagram: row.read('diagram', (cell) => parseDiagram(cell, (it) => row.warn('diagram', it))),
    publishAt: row.read('publishAt', (cell) => parseSchedule(cell, clock)?.toISOString() ?? null),
    ...files.links,
  });
  if (!checked) return null;
  return {
    row,
    slug,
    address,
    isExported: isExported(row),
    changes: { ...checked, id: undefined, title: title ? checked.title : undefined },
    additions: { tags, objectives, setup },
    implied: {
      phase: phase as DrillChanges['phase'],
      published: published === 'unknown' ? false : undefined,
      isPro: isPro === undefined && isReversed(row, 'isPro') ? true : undefined,
    },
    fileNames: files.names,
    formerIds: (read('formerIds', (cell) => parseList(fromCell(cell))) ?? []).filter(isSlug),
    dates: {
      createdAt: read('createdAt', parseDate) ?? undefined,
      updatedAt: read('updatedAt', parseDate) ?? undefined,
      publishedAt: read('publishedAt', parseDate) ?? undefined,
    },
  };
}
