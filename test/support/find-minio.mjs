import { statSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** MINIO_PATH is taken at its word, so that a wrong one fails the tests and skips none. */
export function findMinio() {
  const onPath = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'minio'));
  const isFile = (path) => statSync(path, { throwIfNoEntry: false })?.isFile();
  return process.env.MINIO_PATH || onPath.find(isFile);
}
