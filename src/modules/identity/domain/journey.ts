import { type Origin, UTM_FIELDS } from '../../../shared/growth/origin';
import { parseWebLink } from '../../../shared/input/links';
import { OWNER_PAGES, PAGES } from '../../../shared/site/pages';

export type Milestone = 'practice' | 'team' | 'subscription';

export interface Journey {
  /** Null for an account that did not come through the sign-up form, or is older than this record. */
  origin: Origin | null;
  firstPracticeAt: Date | null;
  firstTeamAt: Date | null;
  firstSubscriptionAt: Date | null;
  lastSeenAt: Date;
}

export abstract class JourneyStore {
  abstract of(userId: string): Promise<Journey | null>;
  abstract setOrigin(userId: string, origin: Origin, source: string): Promise<void>;
  /** Only the first time counts. */
  abstract reach(userId: string, milestone: Milestone, now: Date): Promise<void>;
  abstract see(userId: string, now: Date): Promise<void>;
}

const PUBLIC_HOST = /^([a-z\d-]+\.)+[a-z][a-z\d-]*$/;
const PRIVATE_ENDING = /\.(local|localhost|localdomain|internal|intranet|lan|home|corp|arpa)$/;
const FIXED_PAGES = new Set([
  ...Object.keys(PAGES),
  ...Object.keys(OWNER_PAGES).map((it) => `/${it}`),
]);
/** An own drill's id has an underscore, and so does not match. */
const LIBRARY_PAGE = /^\/(?:drill\/[a-z\d-]+|drills(?:\/[a-z\d-]+){1,2})$/;

/** The site's name alone: the rest of an address can hold search words or a token. */
function referringSite(referrer: string): string {
  const host = (parseWebLink(referrer) ?? parseWebLink(`https://${referrer}`))?.hostname ?? '';
  return PUBLIC_HOST.test(host) && !PRIVATE_ENDING.test(host) ? host.replace(/^www\./, '') : '';
}

/** Only a page that is the same for everyone. A team's, a plan's or an own drill's has no name here. */
function publicPage(address: string): string {
  const path = address.replace(/[?#][^]*/, '').replace(/(.)\/$/, '$1');
  return FIXED_PAGES.has(path) || LIBRARY_PAGE.test(path) ? path : '';
}

/** Some mailing tools put the reader's address into a tag, and some people a whole link. */
function tag(value: string): string {
  return /\S(@|%40)\S+\.|:\/\//.test(value) ? '' : value.replace(/\s+/g, ' ').trim().toLowerCase();
}

/** What may be kept of what a browser says about where its visitor came from. */
export function keptOrigin(given: Partial<Origin>): Origin {
  const tags = UTM_FIELDS.map((field) => [field, tag(given[field] ?? '')]);
  return {
    referrer: referringSite(given.referrer ?? ''),
    firstPage: publicPage(given.firstPage ?? ''),
    ...(Object.fromEntries(tags) as Pick<Origin, (typeof UTM_FIELDS)[number]>),
  };
}

/** The owner's own tag says more than the site that the link stood on. */
export function sourceOf({ utmSource, referrer }: Origin): string {
  return utmSource || referrer;
}
