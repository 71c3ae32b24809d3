import { DEFAULT_HEADLINE } from '../../../shared/site/pages';

export interface SiteSettings {
  siteName: string;
  /** Without a trailing slash. Links in mail are built from it. Stored empty for the server's own. */
  siteUrl: string;
  siteDescription: string;
  /** The largest words on Home. */
  headline: string;
  marketingClaims: string[];
  aboutCoach: string;
  /** Empty until the owner gives it. */
  coachName: string;
  /** Public. Empty until the owner gives it. */
  contactEmail: string;
  terms: string;
  privacy: string;
  logoUrl: string | null;
  heroUrl: string | null;
  coachPhotoUrl: string | null;
  /** Stripe's portal login page, for the footer. Empty until the owner has one. */
  portalLoginUrl: string;
  timeZone: string;
  /** Different drills that a Free member may download in 30 days. Null means no limit. */
  freeDownloadLimit: number | null;
  /** How much of a Pro drill's uploaded video others get. Null makes whole videos public. */
  proVideoPreviewSeconds: number | null;
  /** The length of a first subscription's free trial. 0 means none. */
  trialDays: number;
  allowRegistration: boolean;
  requireEmailVerification: boolean;
  /** An admin without a second factor is treated as a member until they set one up. */
  requireAdminTwoFactor: boolean;
  sendWelcomeEmails: boolean;
  newUserNotifications: boolean;
  paymentNotifications: boolean;
  systemNotifications: boolean;
}

export const DEFAULT_SETTINGS: Readonly<SiteSettings> = {
  siteName: 'Drillbook',
  siteUrl: '',
  siteDescription:
    'Unlock elite soccer drills, videos, and PDFs. Start free and upgrade for unlimited downloads.',
  headline: DEFAULT_HEADLINE,
  marketingClaims: [
    'Trusted by 50+ coaches',
    'Used in 1,000+ training sessions',
    'New drills weekly',
  ],
  aboutCoach:
    'This library is run by a former pro player and coach, for coaches and players who want a better practice.',
  coachName: '',
  contactEmail: '',
  terms: '',
  privacy: '',
  logoUrl: null,
  heroUrl: null,
  coachPhotoUrl: null,
  portalLoginUrl: '',
  timeZone: 'UTC',
  freeDownloadLimit: 10,
  proVideoPreviewSeconds: null,
  trialDays: 0,
  allowRegistration: true,
  requireEmailVerification: true,
  requireAdminTwoFactor: false,
  sendWelcomeEmails: true,
  newUserNotifications: true,
  paymentNotifications: true,
  systemNotifications: true,
};

/** The owner's own writing and images, and the previews, whose default would give paid videos away. */
export const KEPT_ON_RESET: (keyof SiteSettings)[] = [
  'aboutCoach',
  'coachName',
  'contactEmail',
  'terms',
  'privacy',
  'logoUrl',
  'heroUrl',
  'coachPhotoUrl',
  // Its default would quietly weaken the admins' accounts.
  'requireAdminTwoFactor',
  'proVideoPreviewSeconds',
];

export abstract class SettingsStore {
  /** Only the settings that the owner has changed. */
  abstract load(): Promise<Partial<SiteSettings>>;
  /** `load` may be a moment behind another instance's change. This never is. */
  abstract loadLatest(): Promise<Partial<SiteSettings>>;
  abstract save(changes: Partial<SiteSettings>): Promise<void>;
  abstract clearExcept(kept: (keyof SiteSettings)[]): Promise<void>;
}
