import type { Stats } from 'node:fs';
import { stat } from 'node:fs/promises';
import { type FileProgress, type ImportKind, Imports } from '../modules/imports';
import type { Config } from '../platform/config/config';
import { standardOutput } from '../platform/logging/terminal';
import { StartupError } from '../platform/startup-error';
import { describeFile, describeFiles, describeImport } from './import-report';
import { withApplication } from './runtime';

export interface ImportFlags {
  files?: string;
  dryRun?: boolean;
  price?: string[];
}

function lookUp(path: string): Promise<Stats | null> {
  return stat(path).catch(() => null);
}

export async function importFile(
  config: Config,
  kind: ImportKind,
  path: string,
  { files, dryRun = false, price: prices }: ImportFlags,
): Promise<void> {
  if (!(await lookUp(path))?.isFile()) throw new StartupError(`There is no file at ${path}.`);
  if (prices && kind !== 'subscribers')
    throw new StartupError('--price goes only with subscribers.');
  if (files !== undefined && kind !== 'drills')
    throw new StartupError('--files goes only with drills.');
  if (files !== undefined && !(await lookUp(files))?.isDirectory())
    throw new StartupError(`There is no folder at ${files}.`);

  const supplied: FileProgress[] = [];
  const onFile = (progress: FileProgress): void => {
    supplied.push(progress);
    standardOutput.print(describeFile(progress, dryRun));
  };
  const folder = files === undefined ? undefined : { path: files, onFile };
  const report = await withApplication(config, (app) =>
    app.get(Imports).run(kind, path, { dryRun, actorId: null, prices, folder }),
  );
  const lines = [...describeImport(report), ...(folder ? describeFiles(supplied, dryRun) : [])];
  standardOutput.print(lines.join('\n'));
  if (
    report.problems.some(({ severity }) => severity === 'error') ||
    supplied.some(({ outcome }) => outcome === 'refused')
  )
    process.exitCode = 1;
}
