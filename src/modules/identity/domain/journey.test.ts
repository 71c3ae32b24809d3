import fc from 'fast-check';
import { keptOrigin } from './journey';

test.each([
  ['WWW.Search.Example', 'search.example'],
  ['https://me:secret@mail.example:8443/inbox?token=1', 'mail.example'],
  ['com.google.android.gm', 'com.google.android.gm'],
  ['192.168.1.20', ''],
  ['[::1]', ''],
  ['localhost', ''],
  ['wiki.club.internal', ''],
  ['not a site', ''],
])('the referrer %s is kept as "%s"', (referrer, kept) => {
  expect(keptOrigin({ referrer }).referrer).toBe(kept);
});

test.each([
  ['/', '/'],
  ['/drills/?q=sam', '/drills'],
  ['/drills/passing/u10', '/drills/passing/u10'],
  ['/drill/passing-triangle', '/drill/passing-triangle'],
  ['/terms', '/terms'],
  ['/teams/join#token', '/teams/join'],
  ['/drill/my_1234', ''],
  ['/teams/0b0e4f0c-0000-4000-8000-000000000000', ''],
  ['constructor', ''],
])('the first page %s is kept as "%s"', (firstPage, kept) => {
  expect(keptOrigin({ firstPage }).firstPage).toBe(kept);
});

test('nothing after a host or a path is ever kept, nor an address in a tag', () => {
  fc.assert(
    fc.property(fc.webUrl(), fc.webPath(), fc.emailAddress(), (url, path, email) => {
      const kept = keptOrigin({
        referrer: `${url}?q=hidden-words`,
        firstPage: `${path}#hidden-words`,
        utmSource: `${url}?hidden-words`,
        utmContent: `hidden-words ${email}`,
      });
      expect(JSON.stringify(kept)).not.toContain('hidden-words');
    }),
    { seed: 1 },
  );
});
