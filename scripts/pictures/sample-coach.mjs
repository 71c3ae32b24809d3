// The member whose screens are shown. They have Pro, so no picture holds a price that could change.
import { randomUUID } from 'node:crypto';
import { signIn } from '../../bench/site.mjs';
import { cookiesIn } from './camera.mjs';

const ACCOUNT = { email: 'coach@example.com', password: 'only on loopback' };
const NAMES = 'Ava Ben Cleo Dev Eli Faye Gus Hana Ivo Jude'.split(' ');
const FORMAT = { onField: 7, hasKeeper: true, periods: 2, periodMinutes: 24, shiftsPerPeriod: 3 };
const DAY = 86_400_000;

function caller(url, headers) {
  return async (method, path, body) => {
    const response = await fetch(`${url}/api${path}`, {
      method,
      headers: { ...headers, Origin: url, 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path} answered ${response.status}: ${text}`);
    return text && JSON.parse(text);
  };
}

const dateIn = (days) => new Date(Date.now() + days * DAY).toISOString().slice(0, 10);

/** Gives their cookies, and the addresses of their season, practice and match. */
export async function addSampleCoach({ url, adminHeaders }) {
  const asAdmin = caller(url, adminHeaders);
  await asAdmin('PATCH', '/admin/settings', { requireEmailVerification: false });
  await caller(url)('POST', '/auth/sign-up', { ...ACCOUNT, fullName: 'Sample Coach' });
  const headers = await signIn(url, ACCOUNT);
  const call = caller(url, headers);
  const { user } = await call('GET', '/auth/session');
  await asAdmin('PUT', `/admin/users/${user.id}/gift`, {});

  const players = NAMES.map((name) => ({ name }));
  const team = await call('POST', '/teams', { name: 'Otters', age: 9, players });
  const nextMonday = dateIn(8 - (new Date().getUTCDay() || 7));
  await call('POST', `/teams/${team.id}/seasons`, {
    startsOn: nextMonday,
    weeks: 10,
    days: [{ weekday: 2, time: '17:30', minutes: 60 }],
  });

  const match = `/teams/${team.id}/matches/${randomUUID()}`;
  await call('PUT', match, { date: dateIn(0), opponent: 'Hawks', format: FORMAT });

  // Free drills only, because everybody will see their diagrams.
  const plan = await call('POST', '/plans', {
    title: 'Tuesday practice',
    age: 9,
    players: NAMES.length,
    blocks: [
      { drillId: 'play-out-through-the-gates', minutes: 15 },
      { drillId: 'wall-pass-and-finish', minutes: 20 },
      { drillId: 'shoot-on-sight', minutes: 25 },
    ],
  });

  return {
    cookies: cookiesIn(headers, url),
    names: NAMES,
    season: `/teams/${team.id}`,
    field: `/field/${plan.id}`,
    match: `${match}/live`,
  };
}
