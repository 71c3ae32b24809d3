import { createHash } from 'node:crypto';
import { findNearDuplicates } from './near-duplicates';

const unlike = (at: number) => {
  const title = createHash('sha256').update(String(at)).digest('base64').slice(0, 24);
  return { id: `drill-${at}`, title, row: at };
};

it('finds a slip among thousands of titles, and lets other work run meanwhile', async () => {
  const others = [{ id: 'gates', title: 'Gate Dribbling' }];
  const added = Array.from({ length: 5000 }, (_, at) => unlike(at));
  added.push({ id: 'slip', title: 'Gate Dribling', row: 5000 });
  let hasOtherWorkRun = false;
  setImmediate(() => (hasOtherWorkRun = true));

  expect(await findNearDuplicates(added, others)).toEqual([
    { row: 5000, title: 'Gate Dribling', similarTo: others[0], similarity: 93 },
  ]);
  expect(hasOtherWorkRun).toBe(true);
});
