import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { Injectable } from '@nestjs/common';
import { Clock } from '../../../kernel/clock';
import { AppError, fileTooLarge, invalidField } from '../../../kernel/errors';
import { UPLOAD_LIMITS, type UploadKind } from '../../../shared/input/limits';
import { BulkDrills, type Titled } from '../../catalog';
import { Uploads } from '../../media';
import { type FileMatch, FileMatcher } from './file-matcher';
import { fileNameOf } from './file-names';
import {
  FileNotes,
  type FileStatus,
  fileStatusOf,
  type MatchedDrill,
  matchedDrill,
  namedSource,
  type NotedDrill,
} from './file-notes';

export interface SuppliedFile {
  name: string;
  kind: UploadKind;
  drills: Titled[];
  /** False if every one of them had this very file already. */
  changed: boolean;
}

export type MatchPreview = Omit<FileMatch, 'drills'> & { drills: MatchedDrill[] };

async function sha256Of(path: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path)) hash.update(chunk as Buffer);
  return hash.digest('hex');
}

/** The PDFs, thumbnails and videos that come after a spreadsheet. */
@Injectable()
export class DrillFiles {
  constructor(
    private readonly catalog: BulkDrills,
    private readonly uploads: Uploads,
    private readonly notes: FileNotes,
    private readonly clock: Clock,
  ) {}

  async notedDrills(which: 'all' | 'noted-or-linked' = 'all'): Promise<NotedDrill[]> {
    const notes = await this.notes.of();
    const drills = await this.catalog.media(which === 'all' ? undefined : [...notes.keys()]);
    return drills.map((it) => ({ ...it, notes: notes.get(it.uid) ?? {} }));
  }

  async status(): Promise<FileStatus> {
    return fileStatusOf(await this.notedDrills('noted-or-linked'));
  }

  async preview(names: string[]): Promise<MatchPreview[]> {
    return (await this.match(names)).map((match) => ({
      ...match,
      drills: match.drills.map((drill) => matchedDrill(drill, match.kind)),
    }));
  }

  async match(names: string[]): Promise<FileMatch[]> {
    return new FileMatcher(await this.notedDrills()).match(names);
  }

  async supply(file: { path: string; name: string }): Promise<SuppliedFile> {
    const [match] = await this.match([file.name]);
    if (!match) throw new Error('A name has no match');
    return this.attach(match, file.path, false);
  }

  /** A dry run checks the file, and stores nothing. */
  async attach(match: FileMatch, path: string, dryRun: boolean): Promise<SuppliedFile> {
    const { name, kind, drills, reason } = match;
    if (!kind || reason) throw invalidField('file', reason ?? '');
    const limit = UPLOAD_LIMITS[kind];
    if ((await stat(path)).size > limit.bytes) throw fileTooLarge(limit);

    const sha256 = await sha256Of(path);
    const holders = drills.filter(
      (it) => it.notes[kind]?.suppliedSha256 === sha256 && it.notes[kind].suppliedKey === it[kind],
    );
    if (dryRun) await this.uploads.check(kind, path);
    else {
      const key =
        holders[0]?.[kind] ??
        (await this.uploads.store(kind, { path, name: fileNameOf(name) })).key;
      await this.putInto(drills, kind, key, sha256);
    }
    const changed = holders.length < drills.length;
    return { name, kind, drills: drills.map(({ id, title }) => ({ id, title })), changed };
  }

  /** With the file's hash, supplying it again changes nothing. */
  putInto(
    matched: NotedDrill[],
    kind: UploadKind,
    key: string,
    sha256: string | null,
  ): Promise<void> {
    return this.catalog.exclusively(async () => {
      const current = await this.catalog.atAddresses(matched.map(({ id }) => id));
      for (const noted of matched) {
        const drill = current.get(noted.id);
        if (drill?.uid !== noted.uid)
          throw new AppError('edit_conflict', `"${noted.title}" was deleted during the upload.`);
        if (drill[kind] !== key) {
          drill.revise({ [kind]: key }, this.clock.now());
          await this.catalog.update([drill]);
        }
        const source = namedSource(noted, kind) ?? noted.notes[kind]?.source ?? '';
        const note = { source, standIn: null, suppliedKey: key, suppliedSha256: sha256 };
        await this.notes.save([{ ...note, drillUid: drill.uid, kind }]);
      }
    });
  }
}
