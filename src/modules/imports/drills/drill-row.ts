import { givenFields } from '../../../kernel/changes';
import { AppError } from '../../../kernel/errors';
import { LIMITS, UPLOAD_KINDS, UPLOAD_LABELS, type UploadKind } from '../../../shared/limits';
import { isDiagramPicture, isUploadKey } from '../../../shared/media';
import { slugify } from '../../../shared/slug';
import { completeVideoLink } from '../../../shared/video-links';
import { checkDrill, type DrillChanges } from '../../catalog';
import { kindOfFile } from '../files/file-names';
import { CellError, parseJson, parseList, parseTimestamp, quoted, type Row } from '../tables';
import { DRILL_FIELDS, type DrillField } from './drill-fields';
import { fromCell, parseProse } from './literal-text';
import {
  isBlank,
  parseAges,
  parseArea,
  parseBound,
  parseMinutes,
  parsePlayers,
  type Range,
  type Warn,
} from './measures';
import {
  parseCategories,
  parseEquipment,
  parseLevel,
  parseOddRole,
  parsePhase,
  parsePosition,
  parsePro,
  parsePublished,
  parseSentences,
  parseYesNo,
} from './terms';

/** A row that has passed the API's checks. */
export interface DrillRow {
  row: Row<DrillField>;
  /** The given id, or else the title's slug. */
  address: string;
  /** Only the fields that the file has a column for. */
  changes: Partial<DrillChanges>;
  /** Cells that name a file instead of linking to one. */
  fileNames: Partial<Record<UploadKind, string>>;
  dates: Record<'createdAt' | 'updatedAt' | 'publishedAt', Date | undefined>;
}

type Parse = (cell: string, warn: Warn, heading: string) => unknown;

const sentences: Parse = (cell) => parseSentences(fromCell(cell));

function parseDiagram(cell: string): unknown {
  if (Buffer.byteLength(cell) > LIMITS.jsonBodyBytes)
    throw new CellError('The diagram is too large. The limit is 1 MB.');
  return parseJson(cell);
}

const PARSERS = Object.entries({
  description: parseProse,
  categories: parseCategories,
  tags: (cell) => parseList(fromCell(cell)),
  level: parseLevel,
  position: parsePosition,
  minutes: parseMinutes,
  area: (cell, _, heading) => parseArea(cell, heading),
  equipment: (cell, warn) => parseEquipment(fromCell(cell), warn),
  phase: parsePhase,
  involvesHeading: parseYesNo,
  oddRole: parseOddRole,
  objectives: sentences,
  setup: parseProse,
  steps: sentences,
  coachingPoints: sentences,
  progressions: sentences,
  regressions: sentences,
  isPro: (cell) => parsePro(cell) ?? false,
  published: (cell) => parsePublished(cell) ?? undefined,
  diagram: parseDiagram,
  publishAt: (cell) => parseTimestamp(cell)?.toISOString() ?? null,
} satisfies Partial<Record<DrillField, Parse>>) as [DrillField, Parse][];

/** A range may have one column, or one for each end. */
function readRange(
  row: Row<DrillField>,
  field: 'age' | 'players',
  parse: (cell: string) => Range,
): [string, unknown][] {
  const range = row.read(field, parse);
  return (['Min', 'Max'] as const).map((end) => {
    const inRange = end === 'Min' ? range?.min : range?.max;
    const alone = row.read(`${field}${end}`, parseBound);
    if (typeof inRange === 'number' && typeof alone === 'number' && inRange !== alone)
      row.refuse(`${field}${end}`, `${alone} disagrees with ${quoted(row.text(field) ?? '')}.`);
    return [field + end, alone ?? (inRange === undefined ? alone : inRange)];
  });
}

/** A link or an upload's key goes into the drill's field. Anything else is the name of a file. */
function isFileName(text: string): boolean {
  // One letter before the colon is a Windows drive; a title has a space after its colon.
  const isLink = /^(?:[a-z][a-z0-9+-]+:\S|www\.)/i.test(completeVideoLink(text));
  const isOurs = isUploadKey(text) || isDiagramPicture(text);
  return text !== '' && !isOurs && (!isLink || /^file:/i.test(text));
}

function readFiles(row: Row<DrillField>, input: Record<string, unknown>): DrillRow['fileNames'] {
  const fileNames: DrillRow['fileNames'] = {};
  for (const kind of UPLOAD_KINDS) {
    // Explorer's "Copy as path" adds the quotation marks.
    const text = row.read(kind, (cell) =>
      isBlank(cell) ? '' : fromCell(cell).replace(/^"(.*)"$/, '$1'),
    );
    if (text === undefined || !isFileName(text)) input[kind] = text;
    else if (text.length > LIMITS.link || /[\p{Cc}\p{Surrogate}]/u.test(text))
      row.refuse(kind, `A file's name is one line of at most ${LIMITS.link} characters.`);
    else {
      fileNames[kind] = text;
      if (kindOfFile(text) !== kind)
        row.warn(
          kind,
          `${quoted(text)} is not a link, so it is taken as the name of a ${UPLOAD_LABELS[kind]} file. If the cell shows text over a link, put the address itself in it.`,
        );
    }
  }
  return fileNames;
}

/** Puts a refusal of the API's under the column that it is about. Any other error is thrown on. */
export function refuseFields(row: Row<DrillField>, error: unknown): void {
  if (!(error instanceof AppError) || !error.fields) throw error;
  for (const { field, message } of error.fields) {
    const name = field.replace(/\..*/, '') as DrillField;
    const column = row.text(name) === undefined ? name.replace(/M(in|ax)$/, '') : name;
    const reworded = message.replace(/^\w+\b|\b(?:age|players)Min\b/g, (word) => {
      return DRILL_FIELDS.find((it) => it.name === word)?.label ?? word;
    });
    row.refuse(column as DrillField, reworded);
  }
}

/** Reports every fault of the row, and resolves to null if it has any. */
export async function readDrillRow(row: Row<DrillField>): Promise<DrillRow | null> {
  const title = row.read('title', fromCell);
  const id = row.read('id', parseProse) ?? '';
  const address = id || slugify(title ?? '');
  if (title === undefined && !id) row.refuse('id', 'The row has neither a slug nor a title.');

  const input: Record<string, unknown> = Object.fromEntries([
    ['id', address],
    ['title', title ?? address],
    ...readRange(row, 'age', parseAges),
    ...readRange(row, 'players', parsePlayers),
  ]);
  for (const [field, parse] of PARSERS) {
    const warn: Warn = (message) => row.warn(field, message);
    input[field] = row.read(field, (cell) => parse(cell, warn, row.header(field) ?? ''));
  }
  const fileNames = readFiles(row, input);
  const dates = {
    createdAt: row.read('createdAt', parseTimestamp) ?? undefined,
    updatedAt: row.read('updatedAt', parseTimestamp) ?? undefined,
    publishedAt: row.read('publishedAt', parseTimestamp) ?? undefined,
  };

  try {
    const checked = await checkDrill(givenFields(input));
    const changes = { ...checked, id: undefined, title: title && checked.title };
    return row.isRefused ? null : { row, address, changes, fileNames, dates };
  } catch (error) {
    refuseFields(row, error);
    return null;
  }
}
