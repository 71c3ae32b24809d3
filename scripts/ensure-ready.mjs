// Installs and builds whatever is missing or out of date, so that `npm start` and `npm test` work
// in a bare clone. It runs before any dependency exists, so it uses only what Node ships.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

function npm(...args) {
  const { status } = spawnSync(process.execPath, [process.env.npm_execpath, ...args], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exit(status ?? 1);
}

/** Whether every package is there in the version that package.json pins. */
function isInstalled() {
  const read = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {});
  const { dependencies, devDependencies } = read('package.json');
  return Object.entries({ ...dependencies, ...devDependencies }).every(
    ([name, version]) => read(join('node_modules', name, 'package.json')).version === version,
  );
}

function fingerprint(paths) {
  const hash = createHash('sha256');
  const add = (path) => {
    if (statSync(path).isFile()) hash.update(path).update(readFileSync(path));
    else
      for (const name of readdirSync(path).sort()) {
        if (!/^(dist|node_modules)$|\.test\.tsx?$/.test(name)) add(join(path, name));
      }
  };
  paths.forEach(add);
  return hash.digest('hex');
}

function buildIfStale(script, output, inputs) {
  const stamp = join(output, '.built-from');
  const current = fingerprint([...inputs, 'package-lock.json']);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === current) return;
  npm('run', script);
  writeFileSync(stamp, current);
}

// An installed package comes built, without its sources.
if (existsSync('src')) {
  // Every native package ships prebuilt, so install scripts would only cost time and need a compiler.
  if (!isInstalled())
    npm('ci', '--include=dev', '--ignore-scripts', '--prefer-offline', '--no-audit');
  if (!process.argv.includes('--no-build')) {
    buildIfStale('build:server', 'dist', ['src', 'tsconfig.json']);
    buildIfStale('build:web', join('web', 'dist'), ['web', join('src', 'shared')]);
  }
}
