import { FileMatcher } from './file-matcher';
import { BLANK_NOTE } from './file-notes';

const HOST = 'https://old.supabase.co/storage/v1/object/public/drills';

function drill(id: string, title: string, source = '', pdf = '') {
  return {
    uid: 0,
    id,
    title,
    pdf,
    video: '',
    thumbnail: '',
    notes: { pdf: { ...BLANK_NOTE, source } },
  };
}

const matcher = new FileMatcher([
  drill('gates', 'Gate Dribbling', 'Card 1.PDF'),
  drill('uberzahl', 'Übung: Überzahl'),
  drill('press', 'Press', 'user/pdf/1754748191-pivot.pdf'),
  drill('wall', 'Wall', '', `${HOST}/user/pdf/1754748191-wall%20pass.pdf?token=a/b`),
  drill('rondo-a', 'Rondo', 'C:\\drills\\u8\\sheet.pdf'),
  drill('rondo-b', 'Rondo', 'u10/sheet.pdf'),
  drill('relay-1', 'Relay 1', 'relays.pdf'),
  drill('relay-2', 'Relay 2', 'relays.pdf'),
  drill('card-1', 'Card 1'),
]);

it.each([
  ['card 1.pdf', 'pdf', ['gates']],
  ['GATES.MOV', 'video', ['gates']],
  ['gate dribbling.jpeg', 'thumbnail', ['gates']],
  ['Übung_ Überzahl.pdf'.normalize('NFD'), 'pdf', ['uberzahl']],
  ['1754748191-pivot.pdf', 'pdf', ['press']],
  ['pivot.pdf', 'pdf', ['press']],
  ['1754748191-wall pass.pdf', 'pdf', ['wall']],
  ['1754748191-wall%20pass.pdf', 'pdf', ['wall']],
  ['all/u10/sheet.pdf', 'pdf', ['rondo-b']],
  ['relays.pdf', 'pdf', ['relay-1', 'relay-2']],
])('matches %s', (name, kind, ids) => {
  const [match] = matcher.match([name]);
  expect([match.kind, match.drills.map(({ id }) => id), match.reason]).toEqual([kind, ids, null]);
});

it.each([
  ['Rondo.pdf', 'could belong to "rondo-a", "rondo-b"'],
  ['sheet.pdf', 'could belong to "rondo-a", "rondo-b"'],
  ['100% effort.pdf', 'No drill'],
  ['gates.docx', 'Only PDFs'],
])('leaves %s unmatched, with the reason', (name, reason) => {
  expect(matcher.match([name])).toMatchObject([
    { drills: [], reason: expect.stringContaining(reason) },
  ]);
});

it('prefers the named file to one with the slug, and neither of two equal ones', () => {
  const reasons = matcher
    .match(['gates.pdf', 'card 1.pdf', 'gates.png', 'gates.jpg'])
    .map(({ reason }) => reason);
  expect(reasons).toEqual([
    expect.stringContaining('"card 1.pdf" is a better match'),
    null,
    expect.stringContaining('"gates.jpg" could be'),
    expect.stringContaining('"gates.png" could be'),
  ]);
});
