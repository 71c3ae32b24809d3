import { Inject, Injectable } from '@nestjs/common';
import { AppError, invalidField } from '../../kernel/errors';
import type { ImportKind } from '../../shared/input/import-terms';
import type { DrillChoices } from './choices';
import { type FileFolder, type Importer, IMPORTERS, type ImportReport } from './importer';
import { Report } from './report';
import { type ColumnMapping, Table } from './tables';

interface ImportOptions {
  dryRun: boolean;
  actorId: string | null;
  mapping?: ColumnMapping;
  choices?: DrillChoices;
  folder?: FileFolder;
  prices?: string[];
}

/** Opens a file as a table and hands it to the importer of its kind. */
@Injectable()
export class Imports {
  constructor(@Inject(IMPORTERS) private readonly importers: Importer[]) {}

  async run(kind: ImportKind, path: string, options: ImportOptions): Promise<ImportReport> {
    const importer = this.importers.find((it) => it.kind === kind);
    if (!importer) throw new AppError('not_found', `There is no import of ${kind}.`);
    const report = new Report();
    const table = await Table.open(path, importer.fields, options.mapping ?? {}, report);
    try {
      return await runImporter(importer, table, report, options);
    } finally {
      await table.close();
    }
  }
}

async function runImporter(
  importer: Importer,
  table: Table,
  report: Report,
  { dryRun, actorId, choices = {}, prices, folder }: ImportOptions,
): Promise<ImportReport> {
  const fields = importer.fields.map(({ name, label, required = false, joins = false }) => ({
    name,
    label,
    required,
    joins,
  }));
  const lacking = importer.fields.filter(
    ({ name, required, unless = name }) => required && !table.has(name) && !table.has(unless),
  );
  for (const { label } of lacking) {
    const message = `No column was found for ${label}. Head one "${label}", or choose it on the import page.`;
    if (!dryRun) throw invalidField('file', message);
    report.error(null, null, message);
  }
  const details =
    lacking.length > 0
      ? {}
      : await importer.run({ table, report, dryRun, actorId, choices, prices, folder });
  const { created, updated, unchanged, skipped, problems, problemCount } = report;
  const counts = { created, updated, unchanged, skipped };
  return { dryRun, ...counts, problems, problemCount, columns: table.columns, fields, ...details };
}
