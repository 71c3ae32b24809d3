import { Command } from 'commander';
import { loadConfig } from '../platform/config/load-config';
import { VERSION } from '../platform/package-root';
import { type AdminOptions, createAdmin } from './admin-create';
import { serve } from './serve';

export function program(): Command {
  const drillbook = new Command('drillbook')
    .description(
      'A soccer drill library. Settings come from the environment: see docs/configuration.md.',
    )
    .version(VERSION)
    .showHelpAfterError();

  drillbook
    .command('serve', { isDefault: true })
    .description('run the site')
    .action(() => serve(loadConfig(process.env)));

  drillbook
    .command('admin')
    .description('manage admins')
    .command('create')
    .description('create an admin, or make an existing member one')
    .argument('[email]', 'the same as --email')
    .option('--email <address>', "the admin's address (default: ADMIN_EMAIL)")
    .option('--password <password>', 'asked for if it is needed and not given')
    .option('--name <name>', "the admin's full name")
    .action((email: string | undefined, options: AdminOptions) =>
      createAdmin(loadConfig(process.env), { email, ...options }),
    );

  return drillbook;
}
