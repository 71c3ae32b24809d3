import { ApiOkResponse } from '@nestjs/swagger';
import type { Response } from 'express';
import { unparse } from 'papaparse';
import type { CsvExport } from '../../kernel/csv-export';
import { attachment } from '../files/attachment';
import { sendPieces } from './send-pieces';

// Without it, Excel reads the file in the computer's own code page.
const BYTE_ORDER_MARK = '\uFEFF';
const NEWLINE = '\r\n';
// Only the first character decides, whatever follows it on this line or the next.
const FORMULA = /^[=+\-@\t\r]/;

function lines(rows: unknown[][]): string {
  if (rows.length === 0) return '';
  return unparse(rows, { newline: NEWLINE, escapeFormulae: FORMULA }) + NEWLINE;
}

async function* chunks<Row>({ columns, batches }: CsvExport<Row>): AsyncGenerator<string> {
  const cells = Object.values(columns);
  let heading = BYTE_ORDER_MARK + lines([Object.keys(columns)]);
  for await (const batch of batches) {
    yield heading + lines(batch.map((row) => cells.map((cell) => cell(row))));
    heading = '';
  }
  yield heading;
}

/** Documents a route that calls `sendCsv`. */
export function AnswersCsv(): MethodDecorator {
  const content = { 'text/csv': { schema: { type: 'string' } } };
  return ApiOkResponse({ description: 'A CSV file', content });
}

export async function sendCsv<Row>(response: Response, csv: CsvExport<Row>): Promise<void> {
  const rest = chunks(csv);
  // Read before anything is sent, so that a failure here is still answered as a problem.
  const first = await rest.next();
  response.type('text/csv; charset=utf-8').set({
    'Content-Disposition': attachment(csv.fileName),
    'Cache-Control': 'private, no-store',
  });
  response.write(first.value);
  response.flush();
  await sendPieces(response, rest);
}
