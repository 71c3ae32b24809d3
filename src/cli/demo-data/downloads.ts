import { DAY } from '../../kernel/clock';
import type { Drill } from '../../modules/catalog';
import type { Tier } from '../../kernel/viewer';
import { leavesAt } from './journeys';
import type { SeededRandom } from './seeded-random';
import type { DemoMember } from './members';

interface DemoDownload {
  drillUid: number;
  userId: string;
  userTier: Tier;
  usesAllowance: boolean;
  downloadedAt: Date;
}

interface DownloadPlan {
  count: number;
  now: number;
  /** Both oldest first. */
  drills: Drill[];
  members: DemoMember[];
  freeLimit: number | null;
}

function tierAt({ history }: DemoMember, time: number): Tier {
  return history.findLast(({ at }) => at.getTime() <= time)?.tier ?? 'free';
}

/** Returns a function that counts the members who had joined by a time. Times must not go back. */
function arrivals(members: DemoMember[]): (time: number) => number {
  let count = 0;
  return (time) => {
    while ((members[count]?.emailVerifiedAt?.getTime() ?? Infinity) <= time) count += 1;
    return count;
  };
}

/** Oldest first. Each is one that the site would have allowed at the time. */
export function* demoDownloads(random: SeededRandom, plan: DownloadPlan): Generator<DemoDownload> {
  const { count, now, drills } = plan;
  const members = plan.members.filter(({ emailVerifiedAt }) => emailVerifiedAt);
  const keen = members.filter(({ history }) => history.length > 0);
  const [arrived, keenArrived] = [arrivals(members), arrivals(keen)];
  const [fallback] = drills;
  const opening = members[0]?.emailVerifiedAt?.getTime();
  if (!fallback || opening === undefined) return;

  const byPopularity = drills
    .filter(
      (drill) =>
        drill === fallback || (drill.published && (drill.pdf !== '' || drill.picture !== null)),
    )
    .map((drill) => ({ drill, rank: random.next(), season: random.next() * 2 * Math.PI }))
    .sort((a, b) => a.rank - b.rank);

  const pickDrill = (time: number, tier: Tier): Drill => {
    for (let tries = 0; tries < 50; tries++) {
      const { drill, season } = random.pickSkewed(byPopularity);
      if (drill.createdAt.getTime() > time || (drill.isPro && tier === 'free')) continue;
      // Each drill comes in and out of fashion, which gives the trends something to find.
      if (random.happens(0.65 + 0.35 * Math.sin(season + time / (9 * DAY)))) return drill;
    }
    return fallback;
  };

  const ends = members.map(leavesAt);
  const pickMember = (time: number): DemoMember => {
    // Whoever has stopped coming passes their turn to the next who joined.
    const count = arrived(time);
    let index = random.between(0, count - 1);
    while (index < count - 1 && (ends[index] ?? 0) < time) index += 1;
    return members[index] as DemoMember;
  };

  const places = new Map<DemoMember, { drillUid: number; time: number }[]>();
  for (const time of random.moments(count, opening, now)) {
    const member =
      keenArrived(time) > 0 && random.happens(0.5)
        ? random.pick(keen, keenArrived(time))
        : pickMember(time);
    const userTier = tierAt(member, time);
    let drillUid = pickDrill(time, userTier).uid;
    let usesAllowance = false;
    if (userTier === 'free') {
      const used = (places.get(member) ?? []).filter((place) => place.time > time - 30 * DAY);
      if (used.length >= Math.max(plan.freeLimit ?? Infinity, 1))
        ({ drillUid } = random.pick(used));
      usesAllowance = !used.some((place) => place.drillUid === drillUid);
      if (usesAllowance) places.set(member, [...used, { drillUid, time }]);
    }
    yield { drillUid, userId: member.id, userTier, usesAllowance, downloadedAt: new Date(time) };
  }
}
