import { inspect } from 'node:util';
import { Argument, Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { AppError } from '../kernel/errors';
import { reasonOf } from '../platform/files/s3-clients';
import { VERSION } from '../platform/package-root';
import { StartupError } from '../platform/startup-error';
import { IMPORT_KINDS, type ImportKind, ROW_CHOICES } from '../shared/input/import-terms';
import type { AdminOptions } from './admin-create';
import type { DemoSize } from './demo-data/fill-site';
import type { ImportFlags } from './import';
import type { Shell } from './shell';

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

function repeatable(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** Each command loads its own code: the whole site takes seconds to load, and a backup needs little. */
function program(shell: Shell): Command {
  const drillbook = new Command('drillbook')
    .description(
      'A soccer drill library. Settings come from the environment: see docs/configuration.md.',
    )
    .version(VERSION)
    .showHelpAfterError()
    .configureOutput({
      writeOut: (text) => shell.stdout.write(text),
      writeErr: (text) => shell.stderr.write(text),
    })
    .exitOverride();

  drillbook
    .command('serve', { isDefault: true })
    .description('run the site')
    .action(async () => (await import('./serve.ts')).serve(shell));

  drillbook
    .command('worker')
    .description("convert the site's videos on this machine: see docs/video.md")
    .action(async () => (await import('./worker.ts')).work(shell));

  drillbook
    .command('admin')
    .description('manage admins')
    .command('create')
    .description(
      'create an admin, or make an existing member one and turn off their two-step sign-in',
    )
    .argument('[email]', 'the same as --email')
    .option('--email <address>', "the admin's address (default: ADMIN_EMAIL)")
    .option('--password <password>', 'asked for if it is needed and not given')
    .option('--name <name>', "the admin's full name")
    .action(async (email: string | undefined, options: AdminOptions) =>
      (await import('./admin-create.ts')).createAdmin(shell, { email, ...options }),
    );

  drillbook
    .command('import')
    .description('take in a CSV, TSV or .xlsx file: see docs/moving-in.md')
    .addArgument(new Argument('<kind>', 'what the file holds').choices(IMPORT_KINDS))
    .argument('<file>')
    .option('--files <folder>', "the drills' PDFs, thumbnails and videos")
    .option(
      '--price <id>',
      'an older Stripe price that also counts as Pro (repeatable)',
      repeatable,
    )
    .option(
      '--column <number=field>',
      'give a column to a field, as in 1=title (repeatable)',
      repeatable,
    )
    .option(
      '--word <column:word=meaning>',
      'map a word, as in "topic:silly stuff=Fun" (repeatable)',
      repeatable,
    )
    .option('--update <rows>', 'rows that update the drill that they match, as in 4,7-9')
    .option('--new <rows>', 'rows that become new drills')
    .option('--skip <rows>', 'rows to leave out')
    .addOption(
      new Option('--existing <choice>', 'for the other rows that would change a drill').choices(
        ROW_CHOICES,
      ),
    )
    .option('--dry-run', 'report what would happen, and change nothing')
    .action(async (kind: ImportKind, file: string, flags: ImportFlags) =>
      (await import('./import.ts')).importFile(shell, kind, file, flags),
    );

  drillbook
    .command('backup')
    .description('write all data and files to one archive, whether or not the site is running')
    .argument('<file>', 'the archive to write, such as drillbook.tar.gz')
    .action(async (file: string) => (await import('./backup.ts')).backUpSite(shell, file));

  drillbook
    .command('restore')
    .description('check an archive and make it the site, which must be stopped')
    .argument('<file>', 'an archive that "drillbook backup" wrote')
    .option('--force', 'replace a site that has data')
    .action(async (file: string, options: { force?: boolean }) =>
      (await import('./restore.ts')).restoreSite(shell, file, options),
    );

  drillbook
    .command('doctor')
    .description('check the database, storage, ffmpeg, mail, Stripe and the public address')
    .option('--timeout <seconds>', 'how long to wait for each', wholeNumber(1, 600), 30)
    .action(async ({ timeout }: { timeout: number }) =>
      (await import('./doctor.ts')).doctor(shell, timeout),
    );

  drillbook
    .command('demo-data')
    .description('fill a site that has no members with 18 months of made-up history')
    .option('--drills <count>', 'drills to add', wholeNumber(0, 100_000), 120)
    .option('--users <count>', 'members to add', wholeNumber(0, 1_000_000), 2000)
    .option('--downloads <count>', 'downloads to add', wholeNumber(0, 10_000_000), 20_000)
    .option('--seed <number>', 'another seed gives another history', wholeNumber(0, 2 ** 32), 1)
    .action(async (size: DemoSize) => (await import('./demo-data.ts')).addDemoData(shell, size));

  return drillbook;
}

/** Runs `drillbook` with these arguments. */
export async function runCommand(args: string[], shell: Shell): Promise<void> {
  try {
    await program(shell).parseAsync(args, { from: 'user' });
  } catch (error) {
    // Commander has printed its help or its complaint already.
    if (error instanceof CommanderError) {
      shell.exitCode = error.exitCode;
      return;
    }
    const isExpected = error instanceof StartupError || error instanceof AppError;
    shell.stderr.write(`${isExpected ? reasonOf(error) : inspect(error)}\n`);
    // A start that failed half-way may have left a pool or a timer open.
    shell.exit(1);
  }
}
