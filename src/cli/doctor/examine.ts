import { SECOND } from '../../kernel/clock';
import { checkAddress } from './address';
import { checkBilling } from './billing';
import { checkDatabase } from './database';
import { readLeniently } from './environment';
import { type Check, type Examination, type Finding, problem, skipped } from './finding';
import { checkMail } from './mail';
import { safeReasons } from './secrets';
import { checkStorage } from './storage';
import { checkVideo } from './video';

export interface Section {
  title: string;
  findings: Finding[];
}

/** Each part's check, and the variables that it stands on. */
const PARTS = {
  Database: [checkDatabase, /^(DATABASE_URL|DATA_DIR)$/],
  Storage: [checkStorage, /^(S3_|DATA_DIR$)/],
  Video: [checkVideo, /^CONVERT_VIDEOS$/],
  Mail: [checkMail, /^(SMTP|MAIL)_/],
  Stripe: [checkBilling, /^STRIPE_/],
  'Public address': [checkAddress, /^PUBLIC_URL$/],
} satisfies Record<string, [Check, RegExp]>;

async function runCheck(check: Check, examination: Examination, ms: number): Promise<Finding[]> {
  const findings: Finding[] = [];
  const collect = async (): Promise<null> => {
    for await (const finding of check(examination)) findings.push(finding);
    return null;
  };
  const failure = (error: unknown): Finding =>
    problem(
      `The check broke off: ${examination.reason(error)}`,
      "Look for the cause in that service's log, and run this command again.",
    );
  const silence = problem(
    `No answer came within ${ms / SECOND} s.`,
    'Check its address, and that no firewall drops the connection. On a slow machine, raise --timeout.',
  );
  let timer: NodeJS.Timeout | undefined;
  const timeUp = new Promise<Finding>((done) => (timer = setTimeout(done, ms, silence)));
  const last = await Promise.race([collect().catch(failure), timeUp]);
  clearTimeout(timer);
  return last ? [...findings, last] : findings;
}

/** Takes at most twice the time-out: the storage and the address wait for the database. */
export async function examine(env: NodeJS.ProcessEnv, timeoutMs: number): Promise<Section[]> {
  const { config, wrong, findings } = readLeniently(env);
  const examination: Examination = { config, env, reason: safeReasons(env) };
  const section = async (title: keyof typeof PARTS): Promise<Section> => {
    const [check, variables] = PARTS[title];
    // Skip the check: without the wrong variable it would test another database, or the real
    // Stripe.
    const culprit = wrong.find((name) => variables.test(name));
    if (culprit) return { title, findings: [skipped(`Mend ${culprit} first.`)] };
    return { title, findings: await runCheck(check, examination, timeoutMs) };
  };

  const database = section('Database');
  return [
    { title: 'Environment', findings },
    ...(await Promise.all([
      database,
      database.then(() => section('Storage')),
      section('Video'),
      section('Mail'),
      section('Stripe'),
      database.then(() => section('Public address')),
    ])),
  ];
}
