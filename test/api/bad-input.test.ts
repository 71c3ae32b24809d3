import { useSite } from '../support/site';

const site = useSite();

const long = (length: number) => 'x'.repeat(length);
const nested = (depth: number) => '['.repeat(depth) + ']'.repeat(depth);
const cursor = (text: string) => Buffer.from(text).toString('base64url');

type Request = [method: string, path: string, body?: string | object, headers?: object];

const get = (path: string): Request => ['get', path];
const raw = (text: string, headers?: object): Request => [
  'post',
  '/api/admin/drills',
  text,
  headers,
];
const rawDrill = (fields: string) => raw(`{"id": "a", "title": "A", ${fields}}`);
const drill = (fields: object) => raw(JSON.stringify({ id: 'a', title: 'A', ...fields }));
const signUp = (fields: object): Request => [
  'post',
  '/api/auth/sign-up',
  { email: 'a@example.com', password: 'a password', fullName: 'A', ...fields },
];
const settings = (fields: object): Request => ['patch', '/api/admin/settings', fields];

const CASES: [what: string, Request, status: number, cause: RegExp][] = [
  ['malformed JSON', raw('{"id": '), 400, /not a valid JSON/],
  ['a JSON null', raw('null'), 400, /not a valid JSON object/],
  ['a JSON list', raw('[]'), 400, /must be a JSON object/],
  ['no body', ['post', '/api/auth/sign-in'], 400, /email is required/],
  [
    'JSON sent as a form',
    [
      'patch',
      '/api/admin/settings',
      '{"siteName": "A"}',
      { 'Content-Type': 'application/x-www-form-urlencoded' },
    ],
    400,
    /application\/json/,
  ],
  [
    'an unknown charset',
    raw('{}', { 'Content-Type': 'application/json; charset=koi8-r' }),
    400,
    /charset/,
  ],
  ['a false Content-Encoding', raw('{}', { 'Content-Encoding': 'gzip' }), 400, /Content-Encoding/],
  ['a body over 1 MB', drill({ setup: long(2 ** 20) }), 413, /1 MB/],

  ['a number for text', drill({ title: 5 }), 400, /title must be text/],
  ['a blank title', drill({ title: '  ' }), 400, /title can't be empty/],
  ['an object for an address', signUp({ email: { $ne: '' } }), 400, /email must be text/],
  ['a list for a password', signUp({ password: ['a password'] }), 400, /password must be text/],
  ['text for a list', drill({ tags: 'a,b' }), 400, /tags must be a list/],
  ['null in a list', drill({ steps: [null] }), 400, /steps must be a list of text/],
  ['text for a switch', drill({ isPro: 'false' }), 400, /isPro must be true or false/],
  ['null for a switch', drill({ published: null }), 400, /published can't be null/],
  ['a fraction for a count', drill({ minutes: 1.5 }), 400, /minutes must be a whole number/],
  [
    'an endless number',
    rawDrill('"area": {"length": 1e999, "width": 1}'),
    400,
    /area.length must be a number/,
  ],
  [
    'a list for an object',
    drill({ area: [{ length: 1, width: 1 }] }),
    400,
    /area must be an object/,
  ],
  ['half an area', drill({ area: { length: 10 } }), 400, /area.width is required/],
  [
    'text for a count of cones',
    drill({ equipment: { cones: 'many' } }),
    400,
    /whole number.*cones/,
  ],
  ['text for a diagram', drill({ diagram: 'x' }), 400, /diagram must be an object/],
  ['an unknown category', drill({ categories: ['Juggling'] }), 400, /Juggling.*37 categories/],
  [
    'a time after the year 9999',
    drill({ publishAt: '9999-12-31T23:59:59-23:59' }),
    400,
    /publishAt must be a time/,
  ],
  ['the year 0', drill({ publishAt: '0000-01-01T00:00:00Z' }), 400, /publishAt must be a time/],
  ['an unknown level', drill({ level: 'Elite' }), 400, /level must be one of Beginner/],
  ['an id that is no slug', drill({ id: 'My Drill' }), 400, /id .*"my-drill"/],
  [
    'a range the wrong way round',
    drill({ ageMin: 12, ageMax: 8 }),
    400,
    /ageMax .*less than ageMin/,
  ],
  [
    'a header in an address',
    signUp({ email: '"a\r\nBcc: b"@example.com' }),
    400,
    /email must be a valid/,
  ],
  ['a repeated parameter', get('/api/drills?q=a&q=b'), 400, /q must be text/],
  ['a word for an age', get('/api/drills?age=ten'), 400, /age must be a whole number/],
  ['an unknown upload kind', ['post', '/api/admin/uploads?kind=zip'], 400, /kind must be one of/],
  ['an upload that is no form', ['post', '/api/admin/uploads?kind=pdf', {}], 400, /multipart/],
  ['an unknown time zone', settings({ timeZone: 'Mars/Olympus' }), 400, /timeZone must be/],
  ['a negative limit', settings({ freeDownloadLimit: -1 }), 400, /freeDownloadLimit must be/],
  ['null for a setting', settings({ siteName: null }), 400, /siteName/],

  ['NUL in a field', drill({ title: 'a\0' }), 400, /title contains a NUL/],
  ['NUL in a password', signUp({ password: 'a pass\0word' }), 400, /password contains a NUL/],
  ['NUL in a nested key', drill({ diagram: { a: [{ '\0': 1 }] } }), 400, /diagram contains a NUL/],
  ['NUL in a query', get('/api/drills?q=%00'), 400, /q contains a NUL/],
  ['NUL in a path', get('/api/drills/a%00'), 400, /id contains a NUL/],
  ['NUL in a media path', get('/media/video/%00'), 400, /name contains a NUL/],
  ['NUL in the path of a built file', get('/assets/%00'), 404, /nothing at this address/],
  ['a lone surrogate', drill({ tags: ['\ud83d'] }), 400, /tags contains an incomplete Unicode/],
  ['bad percent-encoding in a path', get('/api/drills/%E0%A4%A'), 400, /decode/],
  ["bad percent-encoding in a page's path", get('/drill/%'), 400, /decode/],
  ['bad percent-encoding in a query', get('/api/drills?q=%E0%A4%A'), 400, /percent-encod/],
  [
    'deep nesting',
    rawDrill(`"diagram": {"a": ${nested(100_000)}}`),
    400,
    /diagram is nested more than 20/,
  ],
  [
    'a flood of values',
    signUp({ extra: Array(400).fill(Array(400).fill({})) }),
    400,
    /more than 50,000 values/,
  ],
  [
    'a constructor key',
    rawDrill('"equipment": {"constructor": 1}'),
    400,
    /equipment .*"constructor"/,
  ],
  ['a toString key', rawDrill('"diagram": {"toString": 1}'), 400, /diagram .*"toString"/],
  ['a __proto__ key', rawDrill('"__proto__": {"isPro": true}'), 400, /"__proto__"/],

  ...['video', 'thumbnail', 'pdf'].map((field): (typeof CASES)[number] => [
    `a javascript: link as the ${field}`,
    drill({ [field]: ' JavaScript:alert(1)' }),
    400,
    new RegExp(`${field} must be an http or https link`),
  ]),
  [
    'a javascript: link as a setting',
    settings({ portalLoginUrl: 'javascript:alert(1)' }),
    400,
    /portalLoginUrl must be an http/,
  ],
  [
    'a contact address that would add a header to its link',
    settings({ contactEmail: 'coach@example.com?bcc=other@example.com' }),
    400,
    /contactEmail must be a valid email/,
  ],
  [
    'a key that was never uploaded',
    drill({ pdf: '/media/../database' }),
    400,
    /pdf is not the key/,
  ],

  ['an address over 16 KB', get(`/api/drills?q=${long(17_000)}`), 431, /over 16 KB/],
  ['a made-up cursor', get('/api/drills?cursor=abc'), 400, /cursor must be/],
  [
    'a cursor out of range',
    get(`/api/drills?cursor=${cursor('0.1.99999999999')}`),
    400,
    /cursor must be/,
  ],
  ['a page of 101', get('/api/drills?limit=101'), 400, /limit .*1 to 100/],
  ['a page of none', get('/api/drills?limit=0'), 400, /limit .*1 to 100/],
  ['a search of 201 characters', get(`/api/drills?q=${long(201)}`), 400, /q .*200 characters/],
  ['a title of 201 characters', drill({ title: long(201) }), 400, /title .*200 characters/],
  [
    'a password of 257 characters',
    signUp({ password: long(257) }),
    400,
    /password .*256 characters/,
  ],
  ['a password of 5 characters', signUp({ password: long(5) }), 400, /password .*6 characters/],
  [
    '1001 favorites',
    ['post', '/api/favorites/merge', { ids: Array(1001).fill('a') }],
    400,
    /ids .*1000 items/,
  ],
];

it.each(CASES)(
  'refuses %s and says why',
  async (_, [method, path, body, headers = {}], status, cause) => {
    const response = await site.admin[method](path).type('json').set(headers).send(body);
    expect(response.body).toMatchObject({ status, detail: expect.stringMatching(cause) });
    expect([response.status, response.type]).toEqual([status, 'application/problem+json']);
  },
);

it('refuses a chunked body over 1 MB', async () => {
  const request = site.guest.post('/api/auth/sign-in').type('json');
  request.write(`{"email": "${long(2 ** 20)}"}`);
  expect((await request.expect(413)).body.detail).toContain('1 MB');
});

it('names each wrong field', async () => {
  const { body } = await site.admin
    .post('/api/admin/drills')
    .send({ area: { length: 0, width: 5 } });
  expect(body.code).toBe('validation_failed');
  expect(body.errors.map(({ field }) => field)).toEqual(['id', 'title', 'area.length']);
});

it('takes input that is exactly at its limit', async () => {
  await site.addDrill({ id: long(200), title: '😀'.repeat(200) });
  await site.guest
    .get('/api/drills')
    .query({ q: long(200), limit: 100 })
    .expect(200);
  const [, path, form] = signUp({ password: long(256) });
  await site.guest.post(path).send(form).expect(202);
});

it('takes a damaged cookie for no sign-in', async () => {
  const cookies = 'drillbook_access=j:{"a":1}; drillbook_refresh=%00%';
  await site.guest.get('/api/auth/session').set('Cookie', cookies).expect(200, { user: null });
});
