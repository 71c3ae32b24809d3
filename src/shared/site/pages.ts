export interface Page {
  /** Null for the home page, which carries the site's tagline. */
  title: string | null;
  description?: string;
  /** Whether search engines should list it. */
  indexed?: true;
  /** The address that search engines should use, if that is not the page's own path. */
  canonical?: string;
}

export const DEFAULT_HERO_IMAGE = '/static/hero.jpg';
/** Marks the parts of a drill's page that take Pro. Its structured data names this class. */
export const PAID_PART_CLASS = 'paid-part';
export const DEFAULT_HEADLINE = 'Unlock Elite Soccer Drills. Start Free Today.';

/** Every page with a fixed address. The server answers 404 for any other, drills and topics aside. */
export const PAGES: Readonly<Record<string, Page>> = {
  '/': { title: null, indexed: true },
  '/drills': {
    title: 'Drill Library',
    description: 'Search soccer drills by topic, age and number of players, to watch and to print.',
    indexed: true,
  },
  '/plan': {
    title: 'Plan a Practice',
    description: 'Get a whole soccer practice that fits your players, your time and your kit.',
    indexed: true,
  },
  '/plans': { title: 'My Plans' },
  // The same for every plan: its token follows a "#", and chat apps keep what they preview.
  '/plans/shared': {
    title: 'Shared Practice Plan',
    description:
      'A coach has shared a soccer practice with you. Read the plan and run it at the field, with no account.',
  },
  '/teams': { title: 'My Teams' },
  '/teams/new': {
    title: 'Plan a Season',
    description:
      'Enter your soccer team once, and get a season of practices that build on each other.',
    indexed: true,
  },
  '/teams/join': { title: 'Join a Team' },
  '/matches': { title: 'Matches' },
  '/match-day': {
    title: 'Equal Playing Time Planner',
    description:
      'Type your soccer team’s names, and get substitutions that give every child fair minutes. Free.',
    indexed: true,
  },
  '/field': { title: 'Kept offline' },
  '/saved': { title: 'Favorite Drills' },
  '/my/drills': { title: 'My Drills' },
  '/my/drills/new': { title: 'New Drill' },
  '/auth': { title: 'Sign In' },
  '/login': { title: 'Sign In' },
  '/signup': { title: 'Sign Up' },
  '/verify-email': { title: 'Confirm Your Email' },
  '/confirm-email-change': { title: 'Confirm Your New Email' },
  '/unsubscribe': { title: 'Unsubscribe' },
  '/setup': { title: 'Set Up Your Site' },
  '/account': { title: 'Account' },
  '/checkout': {
    title: 'Go Pro',
    description: 'Unlimited PDF downloads and access to all drills.',
    indexed: true,
  },
  '/payment-success': { title: 'Payment Confirmation' },
  '/payment-canceled': { title: 'Payment Canceled' },
  '/admin': { title: 'Admin Panel' },
  '/admin/users': { title: 'Users' },
  '/admin/analytics': { title: 'Analytics' },
  '/admin/growth': { title: 'What Works' },
  '/admin/drills': { title: 'Drills' },
  '/admin/topics': { title: 'Topic Pages' },
  '/admin/clips': { title: 'Clips' },
  '/admin/clips/review': { title: 'Review clips' },
  '/admin/import': { title: 'Import' },
  '/admin/letters': { title: 'Letters' },
  '/admin/emails': { title: 'Email Tools' },
  '/admin/settings': { title: 'Settings' },
  '/admin/audit': { title: 'Audit Log' },
};

/** Pages whose text the owner writes, each at `/<name>`. One that is empty does not exist. */
export const OWNER_PAGES = { terms: 'Terms of Service', privacy: 'Privacy Policy' } as const;
export type OwnerPage = keyof typeof OWNER_PAGES;

export function documentTitle(
  pageTitle: string | null,
  siteName: string,
  headline = DEFAULT_HEADLINE,
): string {
  return pageTitle === null ? `${siteName} — ${headline}` : `${pageTitle} — ${siteName}`;
}

export function drillPath(id: string): string {
  return `/drill/${id}`;
}

/** The start of a text on one line, short enough for a link preview. */
export function summarize(text: string): string {
  const letters = Array.from(text.replace(/\s+/g, ' ').trim());
  if (letters.length <= 200) return letters.join('');
  return `${letters.slice(0, 199).join('').replace(/ \S*$/, '')}…`;
}
