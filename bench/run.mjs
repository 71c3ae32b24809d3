// npm run bench -- [benchmark…] [options]. See docs/performance.md.
import { cpus, loadavg } from 'node:os';
import { parseArgs } from 'node:util';
import { admin } from './admin.mjs';
import { drillImport } from './drill-import.mjs';
import { eventImport } from './event-import.mjs';
import { letters } from './letters.mjs';
import { load } from './load.mjs';
import { printTable } from './measure.mjs';
import { ownDrills } from './own-drills.mjs';
import { pages } from './pages.mjs';
import { print } from './print.mjs';
import { rotation } from './rotation.mjs';
import { season } from './season.mjs';
import { SIZES, withSite } from './site.mjs';
import { suggest } from './suggest.mjs';
import { video } from './video.mjs';
import { hasWrk } from './wrk.mjs';

/** Each prints its details, and resolves to its targets: `{ name, measured, target, isMet }`. */
const BENCHMARKS = {
  load,
  'own-drills': ownDrills,
  pages,
  admin,
  suggest,
  season,
  rotation,
  print,
  video,
  letters,
  'drill-import': drillImport,
  'event-import': eventImport,
};

function refuse(message) {
  console.error(message);
  process.exit(2);
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    keep: { type: 'boolean', default: false },
    'keep-as': { type: 'string' },
    rounds: { type: 'string', default: '15' },
    size: { type: 'string', default: 'large' },
    members: { type: 'string', default: '200' },
    only: { type: 'string', default: '' },
  },
});
const names = positionals.length > 0 ? positionals : Object.keys(BENCHMARKS);
const options = {
  rounds: Number(values.rounds),
  members: Number(values.members),
  only: new RegExp(values.only),
  size: values.size,
};
const keptAs = values['keep-as'] ?? (values.keep ? 'kept' : undefined);
const serverUrl = process.env.BENCH_DATABASE_URL;

if (!serverUrl)
  refuse('Set BENCH_DATABASE_URL to a PostgreSQL server on which a database may be created.');
for (const name of ['rounds', 'members'])
  if (!Number.isInteger(options[name]) || options[name] < 1)
    refuse(`--${name} must be a whole number above 0.`);
if (!['large', 'usual', 'new'].includes(values.size)) refuse('--size must be large, usual or new.');
if (!names.every((name) => Object.hasOwn(BENCHMARKS, name)))
  refuse(`The benchmarks are: ${Object.keys(BENCHMARKS).join(', ')}`);
if (keptAs !== undefined && !/^[a-z0-9_]{1,30}$/.test(keptAs))
  refuse('--keep-as must be up to 30 small letters, digits and underscores.');
if (names.some((name) => ['load', 'own-drills', 'video'].includes(name)) && !hasWrk())
  refuse(
    'The load, own-drills and video benchmarks need wrk. Install it with `apt-get install wrk` or `brew install wrk`.',
  );

const withSize = (size, work, env) => withSite(serverUrl, { keptAs, size, env }, work);

await withSize(values.size, async (site) => {
  const setting = async (name) => (await site.db.query(`show ${name}`)).rows[0][name];
  const size = Object.entries(SIZES[values.size] ?? {}).map(
    ([what, n]) => `${n.toLocaleString('en-US')} ${what}`,
  );
  console.log(`${size.join(', ') || 'A new site'}; ${options.rounds} rounds`);
  console.log(`${cpus().length} × ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}`);
  console.log(`Node ${process.versions.node}, PostgreSQL ${await setting('server_version')}`);
  for (const name of ['fsync', 'synchronous_commit', 'shared_buffers'])
    console.log(`${name}: ${await setting(name)}`);

  const rows = [];
  try {
    for (const benchmark of names) {
      console.log(`\n## ${benchmark}\n`);
      const targets = await BENCHMARKS[benchmark](site, { ...options, withSize });
      for (const { name, measured, target, isMet } of targets)
        rows.push([`\`${benchmark}\``, name, measured, target, isMet ? 'met' : 'MISSED']);
    }
  } finally {
    console.log('\n## Targets\n');
    printTable(['Benchmark', 'What', 'Measured', 'Target', 'Result'], rows);
  }
});
