import fc from 'fast-check';
import { toApiError } from '@/api/client';
import { isUnsent, missingFrom, sendInOrder, type QueuedWrite } from './write-queue';

const write = (id: string, more = {}): QueuedWrite => ({
  id,
  method: 'PUT',
  path: '/api/anything',
  label: id,
  changes: 'anything',
  ...more,
});

function outboxWith(...initial: QueuedWrite[]) {
  const outbox = {
    writes: initial,
    read: async () => outbox.writes,
    change: async (how) => void (outbox.writes = how(outbox.writes)),
  };
  return outbox;
}

const refusal = (status, code) => toApiError(status, { status, code, detail: `No: ${code}` });

test.each([
  ['a lost connection', new TypeError('Failed to fetch')],
  ['a server error', refusal(500, 'internal')],
  ['an ended sign-in', refusal(401, 'unauthenticated')],
  ['a rate limit', refusal(429, 'rate_limited')],
  ['a proxy’s own 403 page', toApiError(403, null)],
])('after %s a write waits, and holds back the later ones', async (_, error) => {
  const outbox = outboxWith(write('a'), write('b'));
  const send = jest.fn().mockRejectedValue(error);
  expect(await sendInOrder(outbox, send)).toEqual([]);
  expect(send.mock.calls).toEqual([[write('a')]]);
  expect(outbox.writes).toEqual([write('a'), write('b')]);
});

test('a write that can never succeed is set aside with its reason, and the next is sent', async () => {
  const outbox = outboxWith(write('a'), write('b'));
  await sendInOrder(outbox, jest.fn().mockRejectedValueOnce(refusal(404, 'not_found')));
  expect(outbox.writes).toEqual([
    write('a', { refusal: 'No: not_found' }),
    write('b', { sentAt: expect.any(Number) }),
  ]);
});

test('a sent write is forgotten after a week', async () => {
  const daysAgo = (days) => ({ sentAt: Date.now() - days * 86_400_000 });
  const outbox = outboxWith(write('a', daysAgo(8)), write('b', daysAgo(6)), write('c'));
  await sendInOrder(outbox, jest.fn());
  expect(outbox.writes.map(({ id }) => id)).toEqual(['b', 'c']);
});

test('a write shows on top of every answer that was asked for before it arrived', () => {
  const writes = [
    write('earlier', { sentAt: 99 }),
    write('later', { sentAt: 101 }),
    write('refused', { refusal: 'No.' }),
    write('unsent'),
  ];
  expect(missingFrom(100, writes).map(({ id }) => id)).toEqual(['later', 'unsent']);
});

test('whatever the network loses, and whenever writes are added, all arrive in order', async () => {
  const attempt = fc.record({
    fate: fc.constantFrom('answered', 'request lost', 'answer lost'),
    addsWrite: fc.boolean(),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(attempt, { maxLength: 30 }), async (attempts) => {
      const outbox = outboxWith(write('0'), write('1'));
      const arrived: string[] = [];
      const coming = attempts.values();
      while (outbox.writes.some(isUnsent)) {
        await sendInOrder(outbox, async ({ id }) => {
          const { fate = 'answered', addsWrite = false } = coming.next().value ?? {};
          if (addsWrite) outbox.writes = [...outbox.writes, write(String(outbox.writes.length))];
          if (fate !== 'request lost' && arrived.at(-1) !== id) arrived.push(id);
          if (fate !== 'answered') throw new TypeError('Failed to fetch');
        });
      }
      expect(arrived).toEqual(outbox.writes.map(({ id }) => id));
    }),
    { seed: 16 },
  );
});
