import { isIP } from 'node:net';
import { join, resolve } from 'node:path';
import { PACKAGE_ROOT } from '../package-root';
import type { CheckoutTax, Config, S3Config, StripeConfig } from './config';
import { type Environment, readEnvironment } from './environment';
import { findFfmpeg } from './find-ffmpeg';

export function loadConfig(source: NodeJS.ProcessEnv): Config {
  const env = readEnvironment(source);
  const host = env.HOST ?? '127.0.0.1';
  const port = Number(env.PORT ?? 3000);
  const siteOrigins = env.PUBLIC_URL
    ? ([new URL(env.PUBLIC_URL).origin] as const)
    : ownOrigins(host, Number(env.DEV_WEB_PORT ?? port));
  const [siteUrl] = siteOrigins;

  return {
    host,
    port,
    siteUrl,
    hasPublicUrl: env.PUBLIC_URL !== undefined,
    siteOrigins,
    localMode: isLoopback(host) && !env.PUBLIC_URL,
    dataDir: resolve(env.DATA_DIR ?? 'data'),
    webDir: resolve(env.WEB_DIR ?? join(PACKAGE_ROOT, 'web', 'dist')),
    databaseUrl: env.DATABASE_URL ?? null,
    jwtSecret: env.JWT_SECRET ?? null,
    firstAdmin:
      env.ADMIN_EMAIL && env.ADMIN_PASSWORD
        ? { email: env.ADMIN_EMAIL, password: env.ADMIN_PASSWORD }
        : null,
    smtp: env.SMTP_URL
      ? { url: env.SMTP_URL, from: env.MAIL_FROM ?? defaultSender(siteUrl) }
      : null,
    stripe: stripeConfig(env),
    checkoutTax: checkoutTax(env),
    s3: s3Config(env),
    ffmpeg: findFfmpeg(env.FFMPEG_PATH, source.PATH),
    leavesVideosToWorker: env.CONVERT_VIDEOS?.toLowerCase() === 'worker',
    trustProxy: trustedProxies(env.TRUST_PROXY?.toLowerCase() ?? 'false'),
    rateLimit: env.RATE_LIMIT?.toLowerCase() !== 'off',
    logLevel: env.LOG_LEVEL?.toLowerCase() ?? 'info',
  };
}

function isLoopback(host: string): boolean {
  return host === 'localhost' || host === '::1' || (isIP(host) === 4 && host.startsWith('127.'));
}

function ownOrigins(host: string, port: number): [string, ...string[]] {
  const originOf = (name: string): string =>
    new URL(`http://${isIP(name) === 6 ? `[${name}]` : name}:${port}`).origin;
  const listensEverywhere = host === '0.0.0.0' || host === '::';
  return [
    originOf(listensEverywhere ? 'localhost' : host),
    ...['localhost', '127.0.0.1', '::1'].map(originOf),
  ];
}

function defaultSender(siteUrl: string): string {
  const { hostname } = new URL(siteUrl);
  return `no-reply@${/^[\d.]+$|:/.test(hostname) ? 'localhost' : hostname}`;
}

function stripeConfig(env: Environment): StripeConfig | null {
  if (!env.STRIPE_SECRET_KEY || !env.STRIPE_PRICE_ID) return null;
  return {
    secretKey: env.STRIPE_SECRET_KEY,
    isLive: /^\wk_live_/.test(env.STRIPE_SECRET_KEY),
    webhookSecret: env.STRIPE_WEBHOOK_SECRET ?? null,
    priceId: env.STRIPE_PRICE_ID,
    yearlyPriceId: env.STRIPE_YEARLY_PRICE_ID ?? null,
    apiUrl: env.STRIPE_API_URL ?? null,
  };
}

function checkoutTax(env: Environment): CheckoutTax {
  // Managed Payments works out the tax itself, and Stripe refuses a checkout that asks for both.
  if (env.STRIPE_MANAGED_PAYMENTS?.toLowerCase() === 'on') return 'managed';
  return env.STRIPE_AUTOMATIC_TAX?.toLowerCase() === 'on' ? 'automatic' : 'none';
}

function s3Config(env: Environment): S3Config | null {
  if (!env.S3_BUCKET || !env.S3_ACCESS_KEY_ID || !env.S3_SECRET_ACCESS_KEY) return null;
  return {
    bucket: env.S3_BUCKET,
    prefix: env.S3_PREFIX?.replace(/\/$/, '') ?? 'drillbook',
    endpoint: env.S3_ENDPOINT ?? null,
    region: env.S3_REGION ?? 'us-east-1',
    accessKeyId: env.S3_ACCESS_KEY_ID,
    secretAccessKey: env.S3_SECRET_ACCESS_KEY,
  };
}

function trustedProxies(value: string): number | string[] {
  // To Express, "true" means every hop, which would let a client choose its own address.
  if (value === 'true') return 1;
  if (value === 'false') return 0;
  return /^\d+$/.test(value) ? Number(value) : value.split(',').map((entry) => entry.trim());
}
