import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { DecodeStream } from 'encoding-sniffer';
import { type ParseConfig, type ParseResult, Parser } from 'papaparse';
import { AppError } from '../../../kernel/errors';
import { filledCells, findHeader, type Headings, type RawRow } from './columns';
import { HEADER_SEARCH_ROWS, LONGEST_ROW } from './limits';

const SEPARATORS = [',', ';', '\t', '|'];
const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t ]*(?:\r\n|\r|\n)/i;
const STRAY_QUOTE =
  'A quotation mark is out of place, so the cells run into each other, maybe with those of the next rows. Save the sheet as CSV UTF-8 or .xlsx.';

const NEVER_CLOSED =
  'opens a quotation mark that is never closed. The file may be cut off: save it again as CSV UTF-8 or .xlsx.';

interface Dialect {
  delimiter: string;
  newline: '\n' | '\r';
}

function decoded(path: string): AsyncIterable<string> {
  // A byte-order mark overrules the label.
  const decoder = new DecodeStream({ transportLayerEncodingLabel: 'utf-8' });
  return pipeline(createReadStream(path), decoder, () => undefined);
}

function parse(text: string, config: ParseConfig, isCut: boolean): ParseResult<string[]> {
  return new Parser(config).parse(text, 0, isCut) as ParseResult<string[]>;
}

/** The whole records at the start of the text, and what is left of it. */
function recordsIn(
  text: string,
  dialect: Dialect,
  isCut: boolean,
): { records: Omit<RawRow, 'number'>[]; rest: string } {
  const { data, errors, meta } = parse(text, dialect, isCut);
  const records = data.map((cells): Omit<RawRow, 'number'> => ({ cells }));
  const faults = errors.filter(({ row = Infinity }) => row < records.length);
  if (faults.length > 0 && dialect.delimiter === '\t') return tabbedRecordsIn(text, dialect, isCut);
  for (const { row = 0, code } of faults)
    records[row] = {
      cells: data[row] ?? [],
      fault: code === 'MissingQuotes' ? NEVER_CLOSED : STRAY_QUOTE,
    };
  return { records, rest: text.slice(meta.cursor) };
}

/** Google Sheets quotes nothing in a TSV file, so a line whose quotes make no sense is taken as it is. */
function tabbedRecordsIn(
  text: string,
  dialect: Dialect,
  isCut: boolean,
): ReturnType<typeof recordsIn> {
  const records: { cells: string[] }[] = [];
  let rest = text;
  while (rest !== '') {
    const { data, errors, meta } = parse(rest, { ...dialect, preview: 1, fastMode: false }, isCut);
    const [cells] = data;
    if (!cells) break;
    const [line = ''] = rest.split(dialect.newline, 1);
    records.push({ cells: errors.length > 0 ? line.split('\t') : cells });
    rest = rest.slice(errors.length > 0 ? line.length + 1 : meta.cursor);
  }
  return { records, rest };
}

/** The separator under which the start of the file shows the best header. */
function dialectOf(start: string, separators: string[], headings: Headings): Dialect {
  // Rows that end in CRLF are split at the LF and trimmed, so a file may mix the two.
  const newline = /\r(?!\n)|\n/.exec(start.replace(/"[^"]*"/g, ''))?.[0] === '\r' ? '\r' : '\n';
  const scores = separators.map((delimiter) => {
    const rows = parse(start, { delimiter, newline }, false)
      .data.filter((cells) => filledCells(cells) > 0)
      .slice(0, HEADER_SEARCH_ROWS)
      .map((cells) => ({ number: 0, cells }));
    return findHeader(rows, headings).score;
  });
  return { delimiter: separators[scores.indexOf(Math.max(...scores))] ?? ',', newline };
}

/** The rows of a CSV or TSV file, a chunk's worth at a time. */
export async function* textRows(path: string, headings: Headings): AsyncGenerator<RawRow[]> {
  let dialect: Dialect | undefined;
  let pending = '';
  let rowsRead = 0;

  function take(isCut: boolean): RawRow[] {
    if (!dialect) {
      const [line = '', named] = SEPARATOR_LINE.exec(pending) ?? [];
      // Excel neither shows nor counts that line.
      pending = pending.slice(line.length);
      dialect = dialectOf(pending, named ? [named] : SEPARATORS, headings);
    }
    const { records, rest } = recordsIn(pending, dialect, isCut);
    const rows = records.map((record, at) => ({ ...record, number: rowsRead + at + 1 }));
    const unclosed = rows.find(({ fault }) => fault === NEVER_CLOSED);
    if (unclosed) throw new AppError('unsupported_file', `Row ${unclosed.number} ${NEVER_CLOSED}`);
    pending = rest;
    rowsRead += rows.length;
    return rows;
  }

  for await (const chunk of decoded(path)) {
    pending += chunk;
    if (!dialect && pending.length < 16_000) continue;
    yield take(true);
    if (pending.length > LONGEST_ROW.characters) {
      throw new AppError(
        'too_large',
        `Row ${rowsRead + 1} is too long, or opens a quotation mark that is never closed. The limit is ${LONGEST_ROW.label} a row.`,
      );
    }
  }
  yield take(false);
}
