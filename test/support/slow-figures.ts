// Every report, worked out the obvious way from raw rows. It shares no code with the server.
import type { TestSite } from './site';

const HOUR = 3600_000;
const DAY = 24 * HOUR;

const count = (rows, test: (row) => unknown) => rows.filter(test).length;
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const percent = (part, base) => (base ? Number(((100 * part) / base + 1e-9).toFixed(1)) : null);
const about = (amount) => expect.closeTo(amount, 3);

export async function rawRows(site: TestSite) {
  const all = (table, order = '1') => site.sql(`select * from ${table} order by ${order}`);
  return {
    users: await all('users'),
    drills: await all('drills'),
    events: await all('download_events'),
    subscriptions: await all('subscriptions'),
    gifts: await all('gifts'),
    history: await all('membership_history'),
    upgrades: await all('drill_upgrades'),
    searches: await all('missed_searches', 'query collate "C"'),
    unmet: await all('unmet_requests', 'wanted collate "C"'),
  };
}

export function slowFigures(rows, now: Date, timeZone: string, realms = ['live', 'sandbox']) {
  const { users, drills, events, history } = rows;
  const formats = new Intl.DateTimeFormat('sv-SE', {
    timeZone,
    dateStyle: 'short',
    timeStyle: 'short',
  });
  const seen = new Map();
  const local = (time) => seen.get(+time) ?? seen.set(+time, formats.format(time)).get(+time);
  const [dayOf, monthOf] = [10, 7].map((length) => (time) => local(time).slice(0, length));
  const aged = (time, from, to) => +now - time >= from * DAY && +now - time < to * DAY;
  const byTier = (some) => ({
    proDownloads: count(some, (it) => it.user_tier === 'pro'),
    freeDownloads: count(some, (it) => it.user_tier === 'free'),
  });
  const recent = (some, from, to) => count(some, (it) => aged(it.downloaded_at, from, to));

  const running = rows.subscriptions.filter(
    (it) =>
      realms.includes(it.realm) &&
      (!it.cancel_at || it.cancel_at > now) &&
      (['active', 'trialing'].includes(it.status) ||
        (it.status === 'past_due' && aged(it.past_due_since, 0, 7))),
  );
  const gifted = rows.gifts.filter((it) => !it.ends_at || it.ends_at > now);
  const proIds = new Set([...running, ...gifted].map((it) => it.user_id));
  const subscribers = new Set(running.map((it) => it.user_id)).size;
  const revenue = sum(running.map((it) => (it.status === 'trialing' ? 0 : it.monthly_amount)));
  const [newUsers, earlier] = [0, 30].map((ago) =>
    count(users, (it) => aged(it.created_at, ago, ago + 30)),
  );

  // The rows of a deleted member have no user_id, so this follows at most one such member.
  const stories = [...new Set(history.map((it) => it.user_id))].map((id) =>
    history.filter((it) => it.user_id === id),
  );
  const subscribes = (entry) => entry?.tier === 'pro' && realms.includes(entry.realm);
  const pays = (entry) => (subscribes(entry) ? entry.monthly_amount : 0);
  const steps = stories.flatMap((story) => story.map((to, at) => ({ from: story[at - 1], to })));
  const upgrades = steps.filter(({ from, to }) => !subscribes(from) && subscribes(to));

  const months = Array.from({ length: 12 }, (_, index) => {
    const first = new Date(`${monthOf(now)}-01`);
    first.setUTCMonth(first.getUTCMonth() - 11 + index);
    return first.toISOString().slice(0, 7);
  });
  const revenueOf = (month) => {
    const during = (entry) => monthOf(entry.at) === month;
    const gains = steps.filter(({ to }) => during(to)).map(({ from, to }) => pays(to) - pays(from));
    const atStart = stories.filter((it) => subscribes(it.findLast((e) => monthOf(e.at) < month)));
    const lost = count(atStart, (it) => it.some((entry) => during(entry) && !subscribes(entry)));
    return {
      month,
      revenue: about(sum(stories.map((it) => pays(it.findLast((e) => monthOf(e.at) <= month))))),
      new: about(sum(gains.filter((gain) => gain > 0))),
      lost: about(-sum(gains.filter((gain) => gain < 0))),
      net: about(sum(gains)),
      subscribersAtStart: atStart.length,
      subscribersLost: lost,
      churnRate: percent(lost, atStart.length),
    };
  };

  const quarters = Array.from(
    { length: 31 * 96 },
    (_, ago) => (Math.floor(+now / (HOUR / 4)) - ago) * (HOUR / 4),
  ).reverse();
  const bucket = (start, holds) => {
    const some = events.filter((it) => holds(it.downloaded_at));
    return {
      start: new Date(start).toISOString(),
      downloads: some.length,
      ...byTier(some),
      signUps: count(users, (it) => holds(it.created_at)),
      upgrades: count(upgrades, ({ to }) => holds(to.at)),
    };
  };
  const startsOf = (time: string, last: number) =>
    quarters.filter((it) => local(it).endsWith(time)).slice(-last);

  const drillOf = (uid) => drills.find((it) => it.uid === uid);
  const drillStats = drills.map((drill) => {
    const own = events.filter((it) => it.drill_uid === drill.uid);
    const [last, previous] = [recent(own, 0, 7), recent(own, 7, 14)];
    let trend = 'steady';
    if (last >= 10) trend = 'hot';
    else if (last > 1.2 * previous) trend = 'rising';
    else if (previous > 0 && last < 0.8 * previous) trend = 'declining';
    return {
      id: drill.id,
      title: drill.title,
      isPro: drill.is_pro,
      total: own.length,
      last30Days: recent(own, 0, 30),
      last7Days: last,
      ...byTier(own),
      trend,
    };
  });

  const reports = {
    overview: {
      totalUsers: users.length,
      newUsers,
      proMembers: proIds.size,
      freeUsers: users.length - proIds.size,
      subscribers,
      conversionRate: percent(proIds.size, users.length),
      growthRate: percent(newUsers - earlier, earlier),
      monthlyRevenue: about(revenue),
      revenuePerUser: about(revenue / users.length),
      revenuePerSubscriber: about(subscribers && revenue / subscribers),
      currency: 'usd',
      otherCurrencies: [],
      totalDrills: count(drills, (it) => it.published),
      proDrills: count(drills, (it) => it.published && it.is_pro),
      freeDrills: count(drills, (it) => it.published && !it.is_pro),
      payingTwice: running.length - subscribers,
    },
    growth: {
      timeZone,
      months: months.map((month) => ({
        month,
        signUps: count(users, (it) => monthOf(it.created_at) === month),
        totalUsers: count(users, (it) => monthOf(it.created_at) <= month),
      })),
    },
    revenue: { currency: 'usd', timeZone, months: months.map(revenueOf) },
    drills: { items: drillStats.sort((a, b) => b.total - a.total), total: drills.length },
    downloads: {
      total: events.length,
      last30Days: recent(events, 0, 30),
      last7Days: recent(events, 0, 7),
      last24Hours: recent(events, 0, 1),
      byProMembers: byTier(events).proDownloads,
      byFreeMembers: byTier(events).freeDownloads,
      ofProDrills: count(events, (it) => drillOf(it.drill_uid)?.is_pro === true),
      ofFreeDrills: count(events, (it) => drillOf(it.drill_uid)?.is_pro === false),
      ofDeletedDrills: count(events, (it) => it.drill_uid === null),
    },
    activity: {
      timeZone,
      days: startsOf('00:00', 30).map((at) => bucket(at, (time) => dayOf(time) === dayOf(at))),
      hours: startsOf(':00', 24).map((at) => bucket(at, (time) => time >= at && time < at + HOUR)),
    },
    insights: {
      upgradeDrills: rows.upgrades
        .toSorted((a, b) => b.upgrades - a.upgrades)
        .slice(0, 10)
        .map(({ drill_uid: uid, upgrades }) => ({
          id: drillOf(uid).id,
          title: drillOf(uid).title,
          upgrades,
        })),
      missedSearches: rows.searches
        .toSorted((a, b) => b.count - a.count)
        .slice(0, 20)
        .map(({ query, count }) => ({ query, count })),
      unmetRequests: rows.unmet
        .toSorted((a, b) => b.count - a.count)
        .slice(0, 20)
        .map(({ wanted, condition, count }) => ({ wanted, condition, count })),
    },
  };
  return { reports, proIds };
}
