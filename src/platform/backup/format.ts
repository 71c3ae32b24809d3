// What an archive holds. docs/backup.md describes it, and every later release must read it.
import { isSafeKey } from '../../kernel/file-storage';
import { VERSION } from '../package-root';
import { StartupError } from '../startup-error';

export const FORMAT = 'drillbook-backup';
export const FORMAT_VERSION = 1;

export const MANIFEST = 'manifest.json';
export const JOBS = 'jobs.jsonl';
export const SANDBOX_STATE = 'billing-sandbox.json';
export const CHECKSUMS = 'SHA256SUMS';

export interface TableContents {
  name: string;
  columns: string[];
  rows: number;
}

export interface SequenceState {
  name: string;
  lastValue: string;
  isCalled: boolean;
}

export interface Manifest {
  format: typeof FORMAT;
  formatVersion: number;
  release: string;
  createdAt: string;
  migrations: string[];
  tables: TableContents[];
  sequences: SequenceState[];
}

export const tableEntry = (name: string): string => `tables/${name}.jsonl`;
export const fileEntry = (key: string): string => `files${key}`;

/** The storage key that an entry stands for, or null if it is not a stored file. */
export function keyOf(entry: string): string | null {
  const key = entry.replace(/^files/, '');
  return key !== entry && isSafeKey(key) ? key : null;
}

export function notABackup(file: string): StartupError {
  return new StartupError(`${file} is not a Drillbook backup.`);
}

export function cutOff(file: string): StartupError {
  return new StartupError(`${file} is cut off: its end is missing. Copy it again.`);
}

export function damaged(file: string, how: string): StartupError {
  return new StartupError(`${file} is damaged: ${how}.`);
}

/** Reads the manifest, and refuses one that this release can't restore. */
export function parseManifest(file: string, json: string, knownMigrations: string[]): Manifest {
  const manifest = parseObject(json);
  if (manifest.format !== FORMAT) throw notABackup(file);
  const newer = (how: string): StartupError =>
    new StartupError(
      `${file} is from a newer release of Drillbook (${how}). This is ${VERSION}: upgrade to restore it.`,
    );
  if (Number(manifest.formatVersion) > FORMAT_VERSION) {
    throw newer(`backup format ${Number(manifest.formatVersion)}`);
  }
  if (!isManifest(manifest)) throw damaged(file, 'its manifest is incomplete');
  if (isLaterRelease(manifest.release)) throw newer(manifest.release);
  const unknown = manifest.migrations.find((name) => !knownMigrations.includes(name));
  if (unknown !== undefined) throw newer(`migration ${unknown}`);
  return manifest;
}

type Fields = Record<string, unknown>;

function parseObject(json: string): Fields {
  try {
    return Object(JSON.parse(json)) as Fields;
  } catch {
    return {};
  }
}

function isManifest(it: Fields): it is Fields & Manifest {
  const isText = (value: unknown): boolean => typeof value === 'string';
  const all = (list: unknown, check: (item: Fields) => boolean): boolean =>
    Array.isArray(list) && list.every((item: Fields | null) => item !== null && check(item));
  return (
    it.formatVersion === FORMAT_VERSION &&
    isText(it.release) &&
    isText(it.createdAt) &&
    all(it.migrations, isText) &&
    all(
      it.tables,
      ({ name, columns, rows }) => isText(name) && all(columns, isText) && Number.isInteger(rows),
    ) &&
    all(
      it.sequences,
      ({ name, lastValue, isCalled }) =>
        isText(name) && isText(lastValue) && typeof isCalled === 'boolean',
    )
  );
}

function isLaterRelease(release: string): boolean {
  const numbers = (version: string): string => version.replace(/[-+].*/, '');
  return numbers(release).localeCompare(numbers(VERSION), 'en', { numeric: true }) > 0;
}
