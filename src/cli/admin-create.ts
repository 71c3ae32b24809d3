import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { isEmail } from 'class-validator';
import { Admins, TwoFactor } from '../modules/identity';
import { loadConfig } from '../platform/config/load-config';
import { StartupError } from '../platform/startup-error';
import { LIMITS } from '../shared/input/limits';
import { print, type Shell } from './shell';
import { withApplication } from './with-application';

export interface AdminOptions {
  email?: string;
  password?: string;
  name?: string;
}

export async function createAdmin(shell: Shell, options: AdminOptions): Promise<void> {
  const config = loadConfig(shell.env);
  const email = (options.email ?? config.firstAdmin?.email)?.trim();
  if (!email || !isEmail(email, { require_tld: false })) {
    throw new StartupError(
      "Give the admin's e-mail address: drillbook admin create --email coach@example.com",
    );
  }
  await withApplication(config, shell, async (app) => {
    const admins = app.get(Admins);
    let password = options.password ?? (options.email ? undefined : config.firstAdmin?.password);
    if (password === undefined && (await admins.needsPassword(email)))
      password = await askForPassword(shell);
    if (
      password !== undefined &&
      (password.length < LIMITS.passwordMin || password.length > LIMITS.password)
    ) {
      throw new StartupError(
        `The password must be ${LIMITS.passwordMin} to ${LIMITS.password} characters long.`,
      );
    }
    const admin = await admins.create({ email, password, fullName: options.name });
    if (await app.get(TwoFactor).remove(admin.id)) {
      print(
        shell,
        'Two-step sign-in was turned off for this account, and its devices were signed out. Set it up again on the account page.',
      );
    }
    print(shell, `${admin.email} is an admin. Sign in at ${config.siteUrl}/login`);
  });
}

/** Reads one line without showing it. It may also be piped in. */
async function askForPassword({ stdin, stderr }: Shell): Promise<string> {
  const nowhere = new Writable({ write: (_chunk, _encoding, done) => done() });
  const lines = createInterface({ input: stdin, output: nowhere, terminal: stdin.isTTY });
  stderr.write('Password: ');
  const first = await lines[Symbol.asyncIterator]().next();
  lines.close();
  stderr.write('\n');
  return first.done ? '' : first.value;
}
