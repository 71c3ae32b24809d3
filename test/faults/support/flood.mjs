// 200 visitors, each with an address of its own, try passwords until the parent says stop.
// A process of its own, because the test's process carries the site's link to its database.
import { Agent, request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';

const ROUTES = ['sign-in', 'sign-up', 'sign-in', 'reset-password'];
const VISITORS = 200;
const [siteUrl] = process.argv.slice(2);
const agent = new Agent({ keepAlive: true });
const answers = [];
let isOn = true;

process.once('message', () => (isOn = false)).once('disconnect', () => process.exit());

function attempt(n) {
  const sentAt = performance.now();
  const headers = { 'Content-Type': 'application/json', 'X-Forwarded-For': `192.0.2.${n}` };
  const form = { email: `flood${n}@example.com`, password: 'a guess', fullName: 'F', token: 'x' };
  return new Promise((resolve) => {
    request(`${siteUrl}/api/auth/${ROUTES[n % ROUTES.length]}`, { method: 'POST', agent, headers })
      .on('error', () => resolve({ status: 'no answer' }))
      .on('response', (response) => {
        const retryAfter = response.resume().headers['retry-after'];
        resolve({ status: response.statusCode, retryAfter, ms: performance.now() - sentAt });
      })
      .end(JSON.stringify(form));
  });
}

await Promise.all(
  Array.from({ length: VISITORS }, async (_, n) => {
    for (await sleep(2 * n); isOn; await sleep(400))
      if (answers.push(await attempt(n)) === VISITORS) process.send('in full flow');
  }),
);
process.send(answers, () => process.exit());
