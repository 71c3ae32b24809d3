// Where demo members came from, how far they got, and what led them to upgrade.
import { DAY, HOUR } from '../../kernel/clock';
import type { Drill } from '../../modules/catalog';
import { keptOrigin, sourceOf } from '../../modules/identity';
import type { Origin } from '../../shared/growth/origin';
import type { UpgradeCause } from '../../shared/growth/upgrade-causes';
import { drillPath } from '../../shared/site/pages';
import type { DemoMember } from './members';
import type { SeededRandom } from './seeded-random';

interface DemoCause {
  userId: string;
  at: Date;
  cause: UpgradeCause;
  drillUid: number | null;
}

const newsletter = { utmSource: 'newsletter', utmMedium: 'email' };
const flyer = { utmSource: 'flyer', utmMedium: 'print' };
const ORIGINS: Partial<Origin>[] = [
  { referrer: 'search.example' },
  {},
  { referrer: 'search.example' },
  { referrer: 'videos.example' },
  { referrer: 'social.example', utmMedium: 'social', utmCampaign: 'spring-season' },
  { ...newsletter, utmCampaign: 'first-practice' },
  { referrer: 'coaches-forum.example' },
  { ...flyer, utmCampaign: 'coaches-night' },
  { referrer: 'youth-league.example' },
];
// Those who were sent by someone they know pay more often.
const ORIGINS_OF_SUBSCRIBERS = [...ORIGINS.slice(5), ...ORIGINS];
const PAGES = ['/', '/drills', '/plan', '/drills/passing/u10', '/teams/new', '/match-day'];
const CAUSES: UpgradeCause[] = [
  'locked-drill',
  'season',
  'locked-drill',
  'pricing',
  'download-limit',
  'video-preview',
  'plan-limit',
  'own-drills',
  'assistants',
  'team-limit',
  'collections',
];

/** When a member stops coming. It is read off their id, so that downloads and journeys agree on it. */
export function leavesAt({ id, createdAt, emailVerifiedAt }: DemoMember): number {
  const loyalty = emailVerifiedAt ? parseInt(id.slice(0, 4), 16) / 0x10000 : 0;
  return createdAt.getTime() + Math.floor(loyalty ** 3 * 700 * DAY);
}

export function* demoJourneys(
  random: SeededRandom,
  members: DemoMember[],
  drills: Drill[],
  now: number,
): Generator<object> {
  const published = drills.filter((drill) => drill.published);
  for (const member of members) {
    const joined = member.createdAt.getTime();
    const pays = member.subscriptions.length > 0;
    const reaches = (chance: number, from: number | null): number | null => {
      if (from === null || !member.emailVerifiedAt || !random.happens(chance)) return null;
      return Math.min(from + HOUR + Math.floor(random.next() ** 3 * 10 * DAY), now);
    };
    const practice = reaches(pays ? 0.85 : 0.42, joined);
    const team = reaches(pays ? 0.7 : 0.4, practice);
    const drill = published.length > 0 && random.happens(0.3) && random.pickSkewed(published);
    const origin = keptOrigin({
      ...random.pickSkewed(pays && random.happens(0.3) ? ORIGINS_OF_SUBSCRIBERS : ORIGINS),
      firstPage:
        drill && drill.createdAt < member.createdAt
          ? drillPath(drill.id)
          : random.pickSkewed(PAGES),
    });
    yield {
      userId: member.id,
      joinedAt: member.createdAt,
      lastSeenAt: new Date(Math.max(Math.min(leavesAt(member), now), team ?? practice ?? joined)),
      isAdmin: false,
      firstPracticeAt: practice && new Date(practice),
      firstTeamAt: team && new Date(team),
      firstSubscriptionAt: member.subscriptions.at(-1)?.startedAt ?? null,
      source: sourceOf(origin),
      ...origin,
    };
  }
}

/** Credits some first subscriptions to a Pro drill that was there at the time. */
export function demoCauses(
  random: SeededRandom,
  members: DemoMember[],
  drills: Drill[],
): DemoCause[] {
  const locked = drills.filter(({ isPro, published }) => isPro && published);
  return members.flatMap(({ id: userId, subscriptions }) => {
    const at = subscriptions.at(-1)?.startedAt;
    if (!at) return [];
    const cause = random.pickSkewed(CAUSES);
    const isForDrill = ['locked-drill', 'video-preview'].includes(cause) && locked.length > 0;
    const drill = isForDrill && random.pickSkewed(locked);
    return [{ userId, at, cause, drillUid: drill && drill.createdAt < at ? drill.uid : null }];
  });
}

export function demoUpgrades(causes: DemoCause[]): object[] {
  const counts = new Map<number, number>();
  for (const { drillUid } of causes)
    if (drillUid !== null) counts.set(drillUid, (counts.get(drillUid) ?? 0) + 1);
  return [...counts].map(([drillUid, upgrades]) => ({ drillUid, upgrades }));
}
