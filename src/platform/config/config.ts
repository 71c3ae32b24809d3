/** In DATA_DIR. */
export const SANDBOX_STATE_FILE = 'billing-sandbox.json';

export interface StripeConfig {
  secretKey: string;
  isLive: boolean;
  webhookSecret: string | null;
  priceId: string;
  yearlyPriceId: string | null;
  apiUrl: string | null;
}

/**
 * Who adds tax at checkout: nobody, Stripe Tax for the owner, or Managed Payments, under which
 * Stripe is the seller.
 */
export type CheckoutTax = 'none' | 'automatic' | 'managed';

export interface S3Config {
  bucket: string;
  /** The folder of the bucket that is the site's own, with no slash at either end. */
  prefix: string;
  /** Null for Amazon's. */
  endpoint: string | null;
  region: string;
  accessKeyId: string;
  secretAccessKey: string;
}

export interface FfmpegPrograms {
  ffmpeg: string;
  ffprobe: string;
}

/** The validated environment. docs/configuration.md describes each variable. */
export abstract class Config {
  abstract readonly host: string;
  abstract readonly port: number;
  /** PUBLIC_URL, or else the server's own address. Links are built from the `siteUrl` setting. */
  abstract readonly siteUrl: string;
  abstract readonly hasPublicUrl: boolean;
  /** `siteUrl` and, when that is a loopback address we chose, its other spellings. */
  abstract readonly siteOrigins: readonly string[];
  /** Only then may the local mailbox and the billing sandbox exist. */
  abstract readonly localMode: boolean;
  abstract readonly dataDir: string;
  abstract readonly webDir: string;
  abstract readonly databaseUrl: string | null;
  abstract readonly jwtSecret: string | null;
  abstract readonly firstAdmin: { email: string; password: string } | null;
  abstract readonly smtp: { url: string; from: string } | null;
  abstract readonly stripe: StripeConfig | null;
  abstract readonly checkoutTax: CheckoutTax;
  /** Null keeps files on disk. */
  abstract readonly s3: S3Config | null;
  /** Null if this machine has none. */
  abstract readonly ffmpeg: FfmpegPrograms | null;
  abstract readonly leavesVideosToWorker: boolean;
  abstract readonly trustProxy: number | string[];
  abstract readonly rateLimit: boolean;
  abstract readonly logLevel: string;
}
