import { UPLOAD_KINDS, type UploadKind } from '../../../shared/input/limits';
import { parseWebLink } from '../../../shared/input/links';
import type { DrillMedia, Titled } from '../../catalog';
import type { AwaitedFile, OldHostLink } from '../importer';
import { fileNameOf, isOnOldHost } from './file-names';

/** What a spreadsheet said about one of a drill's files, and which file was supplied for it. */
export interface FileNote {
  /** The cell: a file's name, a storage path or a link. */
  source: string;
  /** The field's value while the named file is awaited. Null if no file is awaited. */
  standIn: string | null;
  suppliedKey: string | null;
  suppliedSha256: string | null;
}

export type Notes = Partial<Record<UploadKind, FileNote>>;
export type NotedDrill = DrillMedia & { notes: Notes };
export type PlacedNote = FileNote & { drillUid: number; kind: UploadKind };

export const BLANK_NOTE: FileNote = {
  source: '',
  standIn: null,
  suppliedKey: null,
  suppliedSha256: null,
};

export abstract class FileNotes {
  /** By the drill's uid. Without `uids`, those of every drill. */
  abstract of(uids?: number[]): Promise<Map<number, Notes>>;
  abstract save(notes: PlacedNote[]): Promise<void>;
}

/** The path or name of the file that a field with this value still waits for. */
export function awaitedSource(value: string, note: FileNote | undefined): string | null {
  return note?.standIn === value ? note.source : null;
}

/** The path, name or old address by which a drill knows its file, supplied or not. */
export function namedSource(drill: NotedDrill, kind: UploadKind): string | null {
  const source = drill.notes[kind]?.source ?? '';
  if (source && (isOnOldHost(source) || !parseWebLink(source))) return source;
  return isOnOldHost(drill[kind]) ? drill[kind] : null;
}

/** `replaces` says that it has such a file or link, other than one on the old host. */
export type MatchedDrill = Titled & { replaces: boolean };

export function matchedDrill(drill: NotedDrill, kind: UploadKind | null): MatchedDrill {
  const held = kind ? drill[kind] : '';
  return { id: drill.id, title: drill.title, replaces: held !== '' && !isOnOldHost(held) };
}

export interface FileStatus {
  missing: AwaitedFile[];
  oldHost: OldHostLink[];
}

export function fileStatusOf(drills: NotedDrill[]): FileStatus {
  const status: FileStatus = { missing: [], oldHost: [] };
  for (const drill of drills) {
    for (const kind of UPLOAD_KINDS) {
      const about = { drillId: drill.id, title: drill.title, kind };
      const awaited = awaitedSource(drill[kind], drill.notes[kind]);
      if (awaited) status.missing.push({ ...about, fileName: fileNameOf(awaited) });
      if (isOnOldHost(drill[kind])) status.oldHost.push({ ...about, url: drill[kind] });
    }
  }
  return status;
}
