// Cuts node_modules down to what the server runs. The image's build calls it.
// `npm prune --omit=dev` keeps the mailer's template engines, and `--omit=optional` also takes
// sharp's binaries, so this follows the lock file itself.
import { readFileSync, rmSync } from 'node:fs';

/** Mail is written by our own code, so none of the engines that the mailer offers is loaded. */
const WITHOUT_OPTIONAL = 'node_modules/@nestjs-modules/mailer';

const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));

/** As Node looks: in the package's own node_modules, then in each one above. */
function locate(name, from) {
  const path = `${from && `${from}/`}node_modules/${name}`;
  if (path in packages) return path;
  if (!from) return undefined;
  return locate(name, from.slice(0, Math.max(0, from.lastIndexOf('/node_modules/'))));
}

const needed = new Set(['']);
for (const path of needed) {
  const { dependencies, optionalDependencies, peerDependencies, peerDependenciesMeta } =
    packages[path];
  const names = [
    ...Object.keys({ ...dependencies, ...(path !== WITHOUT_OPTIONAL && optionalDependencies) }),
    ...Object.keys(peerDependencies ?? {}).filter((it) => !peerDependenciesMeta?.[it]?.optional),
  ];
  for (const name of names) needed.add(locate(name, path) ?? '');
}

// Nothing runs a package's command, and most of these links would now lead nowhere.
for (const path of ['node_modules/.bin', ...Object.keys(packages)]) {
  if (!needed.has(path)) rmSync(path, { recursive: true, force: true });
}
