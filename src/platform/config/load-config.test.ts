import { loadConfig } from './load-config';

function refusal(env: NodeJS.ProcessEnv) {
  try {
    loadConfig(env);
  } catch (error) {
    return (error as Error).message;
  }
  return '';
}

it('needs no variable, and takes an empty one for unset', () => {
  expect(loadConfig({ PORT: '', PUBLIC_URL: ' ' })).toMatchObject({
    host: '127.0.0.1',
    port: 3000,
    siteUrl: 'http://127.0.0.1:3000',
    localMode: true,
    databaseUrl: null,
    firstAdmin: null,
    smtp: null,
    stripe: null,
    trustProxy: 0,
    rateLimit: true,
  });
});

it.each([
  ['PORT', 'eighty', 'a port number'],
  ['PORT', '65536', 'a port number'],
  ['HOST', 'http://my-host', 'an IP address or host name'],
  ['PUBLIC_URL', 'club.example.org', 'an http or https address'],
  ['PUBLIC_URL', 'https://club.example.org/drills', 'an http or https address with no path'],
  ['DATABASE_URL', 'mysql://me:hunter2@db/drills', 'an address such as postgres://'],
  ['JWT_SECRET', 'too-short', 'at least 32 characters'],
  ['ADMIN_EMAIL', 'owner', 'an e-mail address'],
  ['ADMIN_PASSWORD', 'five5', '6 to 256 characters'],
  ['SMTP_URL', 'mail.example.org:25', 'an address such as smtp://'],
  ['MAIL_FROM', 'Just a name', 'a sender'],
  ['STRIPE_SECRET_KEY', 'pk_test_123', 'a secret or restricted Stripe key'],
  ['STRIPE_WEBHOOK_SECRET', 'we_123', 'a signing secret'],
  ['STRIPE_PRICE_ID', 'prod_123', 'the id of a Stripe price'],
  ['STRIPE_YEARLY_PRICE_ID', '$49', 'the id of a Stripe price'],
  ['STRIPE_API_URL', 'localhost', 'an http or https address'],
  ['S3_BUCKET', 's3://drills', "a bucket's name alone"],
  ['S3_PREFIX', 'a/../b', 'a folder in the bucket'],
  ['S3_ENDPOINT', 'minio:9000', 'an http or https address'],
  ['S3_ENDPOINT', 'https://me:hunter2@s3.example.org', 'an http or https address'],
  ['S3_REGION', 'EU (Ireland)', 'a region'],
  ['S3_ACCESS_KEY_ID', 'my key', 'the id of an access key'],
  ['TRUST_PROXY', '10.0.0.0/33', 'the number of proxies'],
  ['TRUST_PROXY', '10.0.0.0/8.5', 'the number of proxies'],
  ['RATE_LIMIT', 'never', 'one of on, off'],
  ['LOG_LEVEL', 'loud', 'one of debug'],
])('refuses %s=%s by name, without showing the value', (name, value, expectation) => {
  expect(refusal({ [name]: value })).toContain(`${name} must be ${expectation}`);
  expect(refusal({ [name]: value })).not.toContain(value);
});

it.each([
  ['ADMIN_EMAIL', 'owner@example.com', 'ADMIN_PASSWORD'],
  ['ADMIN_PASSWORD', 'a password', 'ADMIN_EMAIL'],
  ['STRIPE_SECRET_KEY', 'sk_test_123', 'STRIPE_PRICE_ID'],
])('refuses %s alone', (name, value, needed) => {
  expect(refusal({ [name]: value })).toBe(`${needed} must be set when ${name} is.`);
});

it('needs a key and a place for a bucket', () => {
  expect(refusal({ S3_BUCKET: 'drills' }).split('\n')).toEqual([
    'S3_ACCESS_KEY_ID must be set when S3_BUCKET is.',
    'S3_SECRET_ACCESS_KEY must be set when S3_BUCKET is.',
    'S3_REGION or S3_ENDPOINT must be set when S3_BUCKET is.',
  ]);
  const env = { S3_BUCKET: 'drills', S3_ACCESS_KEY_ID: 'id', S3_SECRET_ACCESS_KEY: 'secret' };
  expect(loadConfig({ ...env, S3_REGION: 'eu-west-1' }).s3).toMatchObject({
    prefix: 'drillbook',
    endpoint: null,
  });
  expect(loadConfig({ ...env, S3_ENDPOINT: 'http://minio', S3_PREFIX: 'a/b/' }).s3).toMatchObject({
    prefix: 'a/b',
    region: 'us-east-1',
  });
});

it('reports all wrong variables at once', () => {
  expect(refusal({ PORT: '0', RATE_LIMIT: '1' })).toMatch(/^PORT .*\nRATE_LIMIT /);
});

it.each([
  [{ HOST: 'localhost' }, true, 'http://localhost:3000'],
  [{ HOST: '::1', PORT: '8080' }, true, 'http://[::1]:8080'],
  [{ HOST: '0.0.0.0' }, false, 'http://localhost:3000'],
  [{ HOST: '::' }, false, 'http://localhost:3000'],
  [{ HOST: '192.0.2.1' }, false, 'http://192.0.2.1:3000'],
  [{ HOST: '127.example.com' }, false, 'http://127.example.com:3000'],
  [{ PUBLIC_URL: 'https://Club.example.org/' }, false, 'https://club.example.org'],
  [{ PUBLIC_URL: 'http://localhost:3000' }, false, 'http://localhost:3000'],
])('with %j, local mode is %s and the address %s', (env, localMode, siteUrl) => {
  expect(loadConfig(env)).toMatchObject({ localMode, siteUrl });
});

it.each([
  ['true', 1],
  ['2', 2],
  ['loopback, 10.0.0.0/8', ['loopback', '10.0.0.0/8']],
])('reads TRUST_PROXY=%s as %j', (TRUST_PROXY, trusted) => {
  expect(loadConfig({ TRUST_PROXY }).trustProxy).toEqual(trusted);
});
