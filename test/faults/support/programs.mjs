// The programs that the fault tests start, and what to install if one is missing.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { findMinio } from '../../support/find-minio.mjs';

const DEBIAN = '/usr/lib/postgresql';

/** The folder that holds `initdb` and `postgres`. Debian keeps it off PATH. */
export function findPostgres() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => b - a) : [];
  return [
    ...(process.env.PATH ?? '').split(delimiter),
    ...versions.map((version) => join(DEBIAN, version, 'bin')),
  ].find((folder) => ['initdb', 'postgres'].every((name) => existsSync(join(folder, name))));
}

export default function requirePrograms() {
  const missing = [
    !findPostgres() &&
      "PostgreSQL's server: `apt-get install postgresql`, or put initdb and postgres on PATH.",
    !existsSync(findMinio() ?? '') &&
      'MinIO: `micromamba create -p ~/minio -c conda-forge minio-server`, then set MINIO_PATH=~/minio/bin/minio.',
    spawnSync('ps').error && 'ps: `apt-get install procps`.',
  ].filter(Boolean);
  if (missing.length === 0) return;
  console.error(`\nThe fault tests need:\n${missing.map((it) => `- ${it}\n`).join('')}`);
  process.exit(1);
}
