import { HOUR } from '../../src/kernel/clock';
import { hourly, Jobs, JobType } from '../../src/kernel/jobs';
import { Transactions } from '../../src/kernel/transactions';
import { JobQueue } from '../../src/platform/jobs/job-queue';
import { useSite } from '../support/site';
import { eventually } from '../support/waiting';

const site = useSite();

function handled(name: string) {
  const type = new JobType<{ text: string }>(name);
  const handler = jest.fn().mockResolvedValue(undefined);
  site.app.get(Jobs).handle(type, 'events', handler);
  return { handler, enqueue: (text: string) => site.app.get(Jobs).enqueue(type, { text }) };
}

it('runs a job only if the transaction that queued it commits', async () => {
  const { handler, enqueue } = handled('test.transaction');
  const transactions = site.app.get(Transactions);
  const failing = transactions.run(async () => {
    await transactions.run(() => enqueue('rolled back'));
    throw new Error('Changed my mind');
  });
  await expect(failing).rejects.toThrow('Changed my mind');
  await transactions.run(() => enqueue('committed'));
  await site.jobsDone();
  expect(handler.mock.calls.map(([{ text }]) => text)).toEqual(['committed']);
});

it('tries a failed job again under the same id until it succeeds', async () => {
  const { handler, enqueue } = handled('test.retry');
  handler.mockRejectedValueOnce(new Error('Down')).mockRejectedValueOnce(new Error('Still down'));
  await enqueue('again');
  await site.jobsDone();
  for (let round = 0; round < 3; round++) await site.retryJobs();
  const [[, { id }]] = handler.mock.calls;
  expect(handler.mock.calls).toEqual(
    Array(3).fill([{ text: 'again' }, { id, isLastAttempt: false }]),
  );
});

it('runs recurring work once in each period, however often it is asked', async () => {
  const queue = site.app.get(JobQueue);
  const work = jest.fn().mockResolvedValue(undefined);
  site.clock.set('2040-01-01T10:00:00Z');
  queue.repeat('test.recurring', hourly, work);
  for (const [hours, runs] of [
    [0, 1],
    [0.5, 1],
    [0.5, 2],
    [5, 3],
    [-1, 3],
  ]) {
    site.clock.advance(hours * HOUR);
    await Promise.all([queue.enqueueDueWork(), queue.enqueueDueWork()]);
    await site.jobsDone();
    expect(work).toHaveBeenCalledTimes(runs);
  }
});

it('runs a job again once its worker has gone, and leaves a long one to its worker', async () => {
  const [cutOff, long] = [handled('test.cut-off'), handled('test.long')];
  const makeOld = (type: string) =>
    site.sql(
      `update pgboss.job set state = 'active', started_on = now() - interval '21 seconds'
       where data->>'type' = $1`,
      [type],
    );
  let finish: (value: unknown) => void;
  long.handler.mockReturnValue(new Promise((resolve) => (finish = resolve)));
  await long.enqueue('slow');
  await eventually('the long job to start', () => long.handler.mock.calls.length === 1);
  await cutOff.enqueue('lost');
  await makeOld('test.cut-off');
  await makeOld('test.long');

  const states = async () => {
    await site.app.get(JobQueue)['pulse'].beat();
    const rows = await site.sql(
      `select state from pgboss.job where data->>'type' in ('test.cut-off', 'test.long')
       order by data->>'type'`,
    );
    return rows.map(({ state }) => state).join();
  };
  await eventually('one job to be queued again', async () => (await states()) === 'retry,active');
  finish!(null);
  await site.jobsDone();
  expect([cutOff.handler.mock.calls.length, long.handler.mock.calls.length]).toEqual([1, 1]);
});
