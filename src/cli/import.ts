import { stat } from 'node:fs/promises';
import { type ImportKind, Imports } from '../modules/imports';
import type { Config } from '../platform/config/config';
import { standardOutput } from '../platform/logging/terminal';
import { StartupError } from '../platform/startup-error';
import { describeImport } from './import-report';
import { withApplication } from './runtime';

export interface ImportFlags {
  files?: string;
  price?: string[];
  dryRun?: boolean;
}

export async function importFile(
  config: Config,
  kind: ImportKind,
  path: string,
  { dryRun = false, price: prices }: ImportFlags,
): Promise<void> {
  if (!(await stat(path).catch(() => null))?.isFile())
    throw new StartupError(`There is no file at ${path}.`);
  if (prices && kind !== 'subscribers')
    throw new StartupError('--price goes only with subscribers.');
  await withApplication(config, async (app) => {
    const report = await app.get(Imports).run(kind, path, { dryRun, actorId: null, prices });
    standardOutput.print(describeImport(report).join('\n'));
    if (report.problems.some(({ severity }) => severity === 'error')) process.exitCode = 1;
  });
}
