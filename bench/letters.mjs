// One letter to 10,000 members through a mail server on loopback, with password resets meanwhile.
import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { SMTPServer } from 'smtp-server';
import { freePort } from '../scripts/free-port.mjs';
import { median, printTable, residentMb, sampled, timed } from './measure.mjs';
import { ADMIN } from './site.mjs';

const RECIPIENTS = 10_000;
const PARTS = 5;
const MOST_GROWTH_MB = 20;
const LONGEST_RESET_MS = 1000;

/** Takes every mail and keeps none. It emits each address, and counts how often it came. */
async function startMailServer() {
  const [counts, arrivals] = [new Map(), new EventEmitter()];
  const server = new SMTPServer({
    authOptional: true,
    disableReverseLookup: true,
    disabledCommands: ['STARTTLS'],
    onData: (stream, { envelope }, done) =>
      stream.resume().on('end', () => {
        const [{ address }] = envelope.rcptTo;
        counts.set(address, (counts.get(address) ?? 0) + 1);
        arrivals.emit(address);
        done();
      }),
  });
  // smtp-server waits 100 ms before each greeting, which would be most of what is measured.
  const connect = server.connect.bind(server);
  server.connect = (...args) => {
    connect(...args);
    const connection = [...server.connections].at(-1);
    connection.connectionReady();
    connection.connectionReady = () => undefined;
  };
  const port = await freePort();
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return { server, counts, arrivals, url: `smtp://127.0.0.1:${port}` };
}

async function measure({ url, adminHeaders, db, pid }, { counts, arrivals }) {
  async function call(method, path, body, headers = adminHeaders) {
    const response = await fetch(`${url}/api/${path}`, {
      method,
      headers: { ...headers, 'Content-Type': 'application/json' },
      body: body && JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${path} answered ${await response.text()}`);
    return response.status === 204 ? null : response.json();
  }

  // A member is sent only so many reset links, so each reset is another member's.
  const run = Date.now();
  const addMembers = (name, count) =>
    db.query(
      `insert into users (id, email, full_name, role, email_verified_at, created_at)
       select gen_random_uuid(), $1 || n || '@example.com', 'Coach ' || n, 'member', now(), now()
       from generate_series(1, $2::int) n`,
      [`${name}-${run}-`, count],
    );
  await addMembers('reader', RECIPIENTS);
  await addMembers('reset', 1000);
  await db.query('delete from news_subscribers');
  await db.query(
    `insert into news_subscribers select id, now(), 'account' from users where email like $1`,
    [`reader-${run}-%`],
  );
  await db.query('analyze');

  let resets = 0;
  async function resetMs() {
    const email = `reset-${run}-${++resets}@example.com`;
    const arrived = once(arrivals, email);
    const ask = () => Promise.all([call('POST', 'auth/forgot-password', { email }, {}), arrived]);
    return (await timed(ask)).total;
  }
  const alone = [];
  while (alone.length < 9) alone.push(await resetMs());

  await call('PUT', 'admin/letters/pace', { perHour: 1_000_000 });
  const { items } = await call('GET', 'drills?limit=3');
  const { id } = await call('POST', 'admin/letters', {
    subject: 'Three drills for this week',
    body: `Hi {{name}},\n\n${'A paragraph of news, with [a link](/drills).\n\n'.repeat(10)}`,
    drillIds: items.map((drill) => drill.id),
    segment: 'free',
  });
  const counting = await timed(() => call('GET', 'admin/letters/audience?segment=free'));
  const idleMb = await residentMb(pid);
  const starting = await timed(() => call('POST', `admin/letters/${id}/send`, { version: 1 }));

  const meanwhile = [];
  const sending = timed(async () => {
    for (;;) {
      await sleep(5000);
      if ((await call('GET', `admin/letters/${id}`)).status !== 'sending') return;
      meanwhile.push(await resetMs());
    }
  });
  const sample = async () => ({ sent: counts.size - resets, mb: await residentMb(pid) });
  const samples = await sampled(sending, sample, 500);
  const seconds = (await sending).total / 1000;

  const size = RECIPIENTS / PARTS;
  const parts = Array.from({ length: PARTS }, (_, part) =>
    samples.filter(({ sent }) => Math.floor(sent / size) === part).map(({ mb }) => mb),
  );
  console.log(
    `Counted in ${counting.total.toFixed(0)} ms, started in ${starting.total.toFixed(0)} ms, sent in ${seconds.toFixed(0)} s`,
  );
  console.log(`${idleMb.toFixed(0)} MB before the first mail\n`);
  printTable(
    ['Mails sent', 'Median MB', 'Most MB'],
    parts.map((mb, part) => [
      `${part * size} to ${(part + 1) * size}`,
      median(mb).toFixed(0),
      Math.max(...mb).toFixed(0),
    ]),
  );

  const [first, last] = [median(parts[0]), median(parts.at(-1))];
  const gotOne = [...counts].filter(([to, n]) => to.startsWith('reader-') && n === 1).length;
  const slowest = Math.max(...meanwhile);
  return [
    {
      name: '10,000 recipients',
      measured: `${gotOne.toLocaleString('en-US')} got one copy, in ${seconds.toFixed(0)} s`,
      target: 'One copy each',
      isMet: gotOne === RECIPIENTS,
    },
    {
      name: 'Memory, first and last 2,000 mails',
      measured: `${first.toFixed(0)} MB, then ${last.toFixed(0)} MB`,
      target: `At most ${MOST_GROWTH_MB} MB more`,
      isMet: last - first <= MOST_GROWTH_MB,
    },
    {
      name: 'A reset mail meanwhile',
      measured: `${median(meanwhile).toFixed(0)} ms (${median(alone).toFixed(0)} alone), longest ${slowest.toFixed(0)}`,
      target: 'Under 1 s',
      isMet: slowest < LONGEST_RESET_MS,
    },
  ];
}

export async function letters(_site, { withSize }) {
  const mail = await startMailServer();
  const env = { SMTP_URL: mail.url, MAIL_FROM: ADMIN.email };
  try {
    return await withSize('letters', (site) => measure(site, mail), env);
  } finally {
    mail.server.close();
  }
}
