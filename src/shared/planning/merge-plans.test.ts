import { describeExcess, mergePlans } from './merge-plans';

const block = (key: string, fields = {}) => ({
  key,
  drillId: `drill-${key}` as string | null,
  title: key,
  minutes: 10,
  notes: '',
  reason: '',
  ...fields,
});
const plan = (fields = {}) => ({
  title: 'Tuesday',
  notes: 'Bring bibs.',
  players: 11,
  blocks: [block('a'), block('b'), block('c')],
  ...fields,
});
const lineUp = (keys: string) => plan({ blocks: [...keys].map((key) => block(key)) });

describe('merging two edits of a plan', () => {
  it('takes each field from the side that changed it', () => {
    expect(mergePlans(plan(), plan({ title: 'Friday' }), plan({ players: 9 }))).toEqual(
      plan({ title: 'Friday', players: 9 }),
    );
  });

  it.each([
    ['I changed it', { variation: 2 }, { minutes: 5 }, 2],
    ['they changed it', { minutes: 5 }, { variation: -1 }, -1],
    [
      'they swapped the drill that I varied',
      { variation: 2 },
      { drillId: 'other', variation: 0 },
      0,
    ],
    [
      'I swapped the drill that they varied',
      { drillId: 'other', variation: 0 },
      { variation: 2 },
      0,
    ],
  ])('keeps a variation with its drill when %s', (_, mine, theirs, variation) => {
    const edited = (fields) => plan({ blocks: [block('a', { variation: 1, ...fields })] });
    expect(mergePlans(edited({}), edited(mine), edited(theirs)).blocks).toMatchObject([
      { variation },
    ]);
  });

  it.each([
    ['both added', 'Bring bibs. Pump', 'Bring bibs. Keys', 'Bring bibs. Keys\nPump'],
    ['both rewrote', 'Pump', 'Keys', 'Keys\nPump'],
    ['theirs is an earlier save of mine', 'Bring bibs. Pump', 'Bring bibs. Pu', 'Bring bibs. Pump'],
    ['theirs is mine, trimmed', 'Bring bibs. ', 'Bring bibs.', 'Bring bibs. '],
    ['only I cleared it', '', 'Bring bibs.', ''],
    ['I cleared what they added to', '', 'Bring bibs. Keys', 'Bring bibs. Keys'],
  ])('loses no text when %s', (_, mine, theirs, notes) => {
    expect(mergePlans(plan(), plan({ notes: mine }), plan({ notes: theirs })).notes).toBe(notes);
  });

  it.each([
    ['cab', 'abc', 'cab'],
    ['abc', 'bca', 'bca'],
    ['axbc', 'abcy', 'axbcy'],
    ['cba', 'abxc', 'cbxa'],
    ['ac', 'abcy', 'acy'],
    ['xabc', 'bc', 'xbc'],
  ])('makes of the blocks %s here and %s there %s', (mine, theirs, merged) => {
    expect(mergePlans(lineUp('abc'), lineUp(mine), lineUp(theirs))).toEqual(lineUp(merged));
  });

  it('joins a swap on one side with notes and minutes on the other', () => {
    const swap = { drillId: 'other', title: 'Other' };
    const edit = { notes: 'Left foot', minutes: 15 };
    const only = (fields = {}) => plan({ blocks: [block('a', fields)] });
    expect(mergePlans(only(), only(swap), only(edit))).toEqual(only({ ...swap, ...edit }));
    expect(mergePlans(only(), only(edit), only(swap))).toEqual(only({ ...swap, ...edit }));
  });

  it('keeps a removed block that the other side wrote a note on', () => {
    const noted = plan({ blocks: [block('a'), block('b', { notes: 'Left foot' }), block('c')] });
    expect(mergePlans(plan(), noted, lineUp('ac'))).toEqual(noted);
    expect(mergePlans(plan(), lineUp('ac'), noted)).toEqual(noted);
  });

  it('has a drill once, with all its notes, when both sides added it', () => {
    const added = (key: string) => plan({ blocks: [block(key, { drillId: 'same', notes: key })] });
    expect(mergePlans(lineUp(''), added('x'), added('y')).blocks).toEqual([
      expect.objectContaining({ drillId: 'same', notes: 'x\ny' }),
    ]);
  });
});

describe('two edits that are too big together', () => {
  const merge = (edit) => mergePlans(plan(edit('')), plan(edit('m')), plan(edit('t')));

  it('keep my title, of the plan and of a block, unless both fit', () => {
    const titled = (length) => (letter) => {
      const title = letter.repeat(length);
      return { title, blocks: [block('a', { drillId: null, title })] };
    };
    expect(merge(titled(60))).toEqual(plan(titled(60)('m')));
    expect(merge(titled(2)).title).toBe('tt / mm');
  });

  it.each([
    [
      'The notes for this practice are too long to save. Shorten them by 1 character.',
      (letter) => ({ notes: letter.repeat(1000) }),
    ],
    [
      'The notes for block 2, "b", are too long to save. Shorten them by 401 characters.',
      (letter) => ({ blocks: [block('a'), block('b', { notes: letter.repeat(1200) })] }),
    ],
    [
      'A plan holds at most 30 blocks. Remove 2 blocks to save it.',
      (letter) => ({ blocks: [...letter.repeat(16)].map((it, at) => block(`${it}${at}`)) }),
    ],
  ])('lose nothing, and say: %s', (advice, edit) => {
    expect(describeExcess(merge(edit))).toBe(advice);
  });

  it('can be saved once they are at the limits', () => {
    const blocks = Array.from({ length: 30 }, (_, at) => block(`${at}`));
    expect(describeExcess(plan({ blocks, notes: `${'🥅'.repeat(2000)}\n` }))).toBeNull();
  });
});
