import { isEmail, isIP } from 'class-validator';
import { LIMITS } from '../../shared/input/limits';
import { isOrigin } from '../../shared/input/links';
import { StartupError } from '../startup-error';

type Rule = [isValid: (value: string) => boolean, expected: string];

const port: Rule = [
  (value) => /^\d{1,5}$/.test(value) && Number(value) >= 1 && Number(value) <= 65_535,
  'a port number from 1 to 65535',
];
const anyText: Rule = [() => true, 'text'];
const priceId: Rule = [
  (value) => /^[\w-]+$/.test(value) && !value.startsWith('prod_'),
  "the id of a Stripe price (price_…), not a product's",
];

function origin(example: string): Rule {
  return [isOrigin, `an http or https address with no path, such as ${example}`];
}

function connectionUrl(scheme: RegExp, example: string): Rule {
  return [(value) => scheme.test(value) && URL.canParse(value), `an address such as ${example}`];
}

function oneOf(...values: string[]): Rule {
  return [(value) => values.includes(value.toLowerCase()), `one of ${values.join(', ')}`];
}

function isProxy(entry: string): boolean {
  const [address = '', bits] = entry.trim().split('/');
  if (['loopback', 'linklocal', 'uniquelocal'].includes(address)) return bits === undefined;
  const mostBits = isIP(address, 4) ? 32 : 128;
  const isPrefix = bits === undefined || (/^[1-9]\d*$/.test(bits) && Number(bits) <= mostBits);
  return isIP(address) && isPrefix;
}

const RULES = {
  PORT: port,
  HOST: [(value) => isIP(value) || /^[a-z0-9.-]+$/i.test(value), 'an IP address or host name'],
  PUBLIC_URL: origin('https://drills.example.com'),
  DATA_DIR: anyText,
  DATABASE_URL: connectionUrl(
    /^postgres(ql)?:\/\//,
    'postgres://user:password@host:5432/drillbook',
  ),
  JWT_SECRET: [(value) => value.length >= 32, 'at least 32 characters long'],
  ADMIN_EMAIL: [(value) => isEmail(value, { require_tld: false }), 'an e-mail address'],
  ADMIN_PASSWORD: [
    (value) => value.length >= LIMITS.passwordMin && value.length <= LIMITS.password,
    `${LIMITS.passwordMin} to ${LIMITS.password} characters long`,
  ],
  SMTP_URL: connectionUrl(/^smtps?:\/\/./, 'smtp://user:password@host:587'),
  MAIL_FROM: [
    (value) => isEmail(value, { allow_display_name: true, require_tld: false }),
    'a sender such as "Drillbook <coach@example.com>"',
  ],
  STRIPE_SECRET_KEY: [
    (value) => /^[sr]k_(test|live)_\S+$/.test(value),
    'a secret or restricted Stripe key (sk_test_…, sk_live_… or rk_…)',
  ],
  STRIPE_WEBHOOK_SECRET: [(value) => value.startsWith('whsec_'), 'a signing secret (whsec_…)'],
  STRIPE_PRICE_ID: priceId,
  STRIPE_YEARLY_PRICE_ID: priceId,
  STRIPE_AUTOMATIC_TAX: oneOf('on', 'off'),
  STRIPE_MANAGED_PAYMENTS: oneOf('on', 'off'),
  STRIPE_API_URL: origin('http://127.0.0.1:12111'),
  S3_BUCKET: [
    (value) => /^[a-z0-9][\w.-]{1,61}[a-z0-9]$/i.test(value),
    "a bucket's name alone, of 3 to 63 letters, digits, dots and hyphens",
  ],
  S3_PREFIX: [
    (value) => /^\w[\w.-]*(\/\w[\w.-]*)*\/?$/.test(value),
    'a folder in the bucket, such as sites/drillbook',
  ],
  S3_ENDPOINT: [
    // Some stores serve S3 below a path.
    (value) => /^https?:\/\/[^\s?#@]+$/.test(value) && URL.canParse(value),
    'an http or https address, such as https://s3.example.com',
  ],
  S3_REGION: [(value) => /^[a-z0-9]+(-[a-z0-9]+)*$/i.test(value), 'a region such as eu-west-1'],
  S3_ACCESS_KEY_ID: [(value) => /^[!-~]+$/.test(value), 'the id of an access key, with no spaces'],
  S3_SECRET_ACCESS_KEY: anyText,
  FFMPEG_PATH: anyText,
  CONVERT_VIDEOS: oneOf('here', 'worker'),
  TRUST_PROXY: [
    (value) => /^(\d{1,2}|true|false)$/i.test(value) || value.split(',').every(isProxy),
    'the number of proxies in front of the site, or a comma-separated list of their addresses',
  ],
  RATE_LIMIT: oneOf('on', 'off'),
  LOG_LEVEL: oneOf('debug', 'info', 'warn', 'error', 'silent'),
  WEB_DIR: anyText,
  DEV_WEB_PORT: port,
} satisfies Record<string, Rule>;

type Variable = keyof typeof RULES;
export type Environment = Partial<Record<Variable, string>>;

const NEEDED_TOGETHER: [given: Variable, needed: Variable][] = [
  ['ADMIN_EMAIL', 'ADMIN_PASSWORD'],
  ['ADMIN_PASSWORD', 'ADMIN_EMAIL'],
  ['STRIPE_SECRET_KEY', 'STRIPE_PRICE_ID'],
  ['S3_BUCKET', 'S3_ACCESS_KEY_ID'],
  ['S3_BUCKET', 'S3_SECRET_ACCESS_KEY'],
];

/** Reports every wrong variable at once, by name and never by value: many are secrets. */
export function readEnvironment(source: NodeJS.ProcessEnv): Environment {
  const environment: Environment = {};
  const problems: string[] = [];
  for (const name of Object.keys(RULES) as Variable[]) {
    const value = name === 'ADMIN_PASSWORD' ? source[name] : source[name]?.trim();
    if (!value) continue;
    const [isValid, expected] = RULES[name];
    if (!isValid(value)) problems.push(`${name} must be ${expected}.`);
    environment[name] = value;
  }
  for (const [given, needed] of NEEDED_TOGETHER) {
    if (environment[given] && !environment[needed]) {
      problems.push(`${needed} must be set when ${given} is.`);
    }
  }
  if (environment.S3_BUCKET && !environment.S3_REGION && !environment.S3_ENDPOINT) {
    problems.push('S3_REGION or S3_ENDPOINT must be set when S3_BUCKET is.');
  }
  if (problems.length > 0) throw new StartupError(problems.join('\n'));
  return environment;
}
