import type { Stats } from 'node:fs';
import { stat } from 'node:fs/promises';
import {
  type DrillChoices,
  type FileProgress,
  Imports,
  WORD_FIELDS,
  type WordChoices,
} from '../modules/imports';
import { loadConfig } from '../platform/config/load-config';
import { StartupError } from '../platform/startup-error';
import { type ImportKind, ROW_CHOICES } from '../shared/input/import-terms';
import { describeFile, describeFiles, describeImport } from './import-report';
import { print, type Shell } from './shell';
import { withApplication } from './with-application';

export type ImportFlags = Omit<DrillChoices, 'words'> & {
  files?: string;
  dryRun?: boolean;
  price?: string[];
  column?: string[];
  word?: string[];
};

const DRILL_FLAGS = ['files', 'word', 'existing', ...ROW_CHOICES] as const;
// The names that an owner would try first.
const WORD_COLUMNS: Record<string, string> = {
  topic: 'categories',
  category: 'categories',
  pro: 'isPro',
};

/** "3=title" gives the third column to Title, and "3=" leaves it out. */
function columnMapping(flags: string[]): Record<string, string | null> {
  return Object.fromEntries(
    flags.map((flag) => {
      const [, number, field] = /^([1-9]\d*)=(\w*)$/.exec(flag) ?? [];
      if (!number)
        throw new StartupError(
          `--column takes a number and a field, such as 1=title, not "${flag}".`,
        );
      return [Number(number) - 1, field || null];
    }),
  );
}

function wordChoices(flags: string[]): WordChoices {
  const words: WordChoices = {};
  for (const flag of flags) {
    const [, column = '', word = '', meaning] = /^(\w+):(.+)=([^=]*)$/.exec(flag) ?? [];
    const field = WORD_FIELDS.find((it) => it === column || it === WORD_COLUMNS[column]);
    if (!field) {
      throw new StartupError(
        `--word takes topic, phase, level, position, pro or published, a word and its meaning, such as "topic:silly stuff=Fun", not "${flag}".`,
      );
    }
    words[field] = { ...words[field], [word]: meaning || null };
  }
  return words;
}

function lookUp(path: string): Promise<Stats | null> {
  return stat(path).catch(() => null);
}

export async function importFile(
  shell: Shell,
  kind: ImportKind,
  path: string,
  flags: ImportFlags,
): Promise<void> {
  const config = loadConfig(shell.env);
  const { files, dryRun = false, price: prices, column = [], word = [], ...rows } = flags;
  if (!(await lookUp(path))?.isFile()) throw new StartupError(`There is no file at ${path}.`);
  if (prices && kind !== 'subscribers')
    throw new StartupError('--price goes only with subscribers.');
  const misplaced = kind !== 'drills' && DRILL_FLAGS.find((flag) => flags[flag] !== undefined);
  if (misplaced) throw new StartupError(`--${misplaced} goes only with drills.`);
  if (files !== undefined && !(await lookUp(files))?.isDirectory())
    throw new StartupError(`There is no folder at ${files}.`);

  const supplied: FileProgress[] = [];
  const onFile = (progress: FileProgress): void => {
    supplied.push(progress);
    print(shell, describeFile(progress, dryRun));
  };
  const folder = files === undefined ? undefined : { path: files, onFile };
  const [mapping, choices] = [columnMapping(column), { ...rows, words: wordChoices(word) }];
  const report = await withApplication(config, shell, (app) =>
    app.get(Imports).run(kind, path, { dryRun, actorId: null, mapping, choices, prices, folder }),
  );
  const lines = [...describeImport(report), ...(folder ? describeFiles(supplied, dryRun) : [])];
  print(shell, lines.join('\n'));
  if (
    report.problems.some(({ severity }) => severity === 'error') ||
    supplied.some(({ outcome }) => outcome === 'refused')
  )
    shell.exitCode = 1;
}
