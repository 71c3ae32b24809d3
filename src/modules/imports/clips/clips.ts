import { buffer } from 'node:stream/consumers';
import { Injectable } from '@nestjs/common';
import { Clock } from '../../../kernel/clock';
import { AppError, invalidField } from '../../../kernel/errors';
import { FileStorage } from '../../../kernel/file-storage';
import { slugify } from '../../../shared/drills/slug';
import { LIMITS } from '../../../shared/input/limits';
import { fingerprintOf } from '../../../shared/media/fingerprint';
import { BulkDrills, Drill, type Titled } from '../../catalog';
import { type Upload, Uploads } from '../../media';
import { DrillFiles } from '../files/drill-files';
import { type ClipRecord, ClipRecords } from './clip-records';
import { FreeTitles } from './clip-title';
import {
  type ClipDrill,
  type DroppedFile,
  planFolder,
  type PlannedFile,
  titleOfClip,
} from './folder-plan';

export interface NewClip {
  key: string;
  path: string;
  /** The drills that get it. With none, it becomes a draft. */
  drills: string[];
}

export interface ClipDraft extends Titled {
  uid: number;
  video: string;
  path: string;
}

type Clip = Pick<ClipRecord, 'video' | 'path' | 'fingerprint'>;

function titled({ id, title }: Titled): Titled {
  return { id, title };
}

/** A folder of videos: each goes to its drill, or becomes a draft for the owner to review. */
@Injectable()
export class Clips {
  constructor(
    private readonly records: ClipRecords,
    private readonly files: DrillFiles,
    private readonly catalog: BulkDrills,
    private readonly uploads: Uploads,
    private readonly storage: FileStorage,
    private readonly clock: Clock,
  ) {}

  async plan(files: DroppedFile[]): Promise<PlannedFile[]> {
    return planFolder(files, await this.drills());
  }

  /** Resolves to the drills that have the clip now. Adding it again makes no second draft. */
  async add({ key, path, drills: ids }: NewClip, adminId: string): Promise<Titled[]> {
    const fingerprint = await this.fingerprint(await this.video(key));
    const clip = { video: key, path, fingerprint };
    return this.catalog.exclusively(async () => {
      // The sweep of unused uploads holds this lock too.
      await this.video(key);
      const drills = await this.drills();
      if (ids.length > 0) return this.attach(clip, ids, drills);
      const holders = drills.filter((drill) => drill.clip?.fingerprint === fingerprint);
      return holders.length > 0 ? holders.map(titled) : [await this.draft(clip, drills, adminId)];
    });
  }

  /** Oldest first. */
  async awaitingReview(): Promise<ClipDraft[]> {
    const clips = (await this.records.all()).filter(({ awaitsReview }) => awaitsReview);
    const drills = await this.catalog.media(clips.map(({ drillUid }) => drillUid));
    const byUid = new Map(drills.map((drill) => [drill.uid, drill]));
    return clips.flatMap(({ drillUid, path }) => {
      const drill = byUid.get(drillUid);
      return drill && !drill.published
        ? [{ ...titled(drill), uid: drillUid, video: drill.video, path }]
        : [];
    });
  }

  async markReviewed(id: string): Promise<void> {
    const drill = (await this.catalog.atAddresses([id])).get(id);
    if (!drill) throw new AppError('not_found', 'There is no such drill.');
    await this.records.markReviewed(drill.uid);
  }

  private async drills(): Promise<ClipDrill[]> {
    const clips = new Map((await this.records.all()).map((clip) => [clip.drillUid, clip]));
    return (await this.files.notedDrills()).map((drill) => {
      const clip = clips.get(drill.uid);
      return { ...drill, clip: clip?.video === drill.video ? clip : null };
    });
  }

  private async video(key: string): Promise<Upload> {
    const upload = await this.uploads.find(key);
    if (upload?.kind === 'video') return upload;
    throw invalidField('key', 'key is not the key of a video upload. Upload the file again.');
  }

  private fingerprint({ key, bytes }: Upload): Promise<string> {
    return fingerprintOf(bytes, async (start, end) =>
      buffer(await this.storage.read(key, { start, end: end - 1 })),
    );
  }

  private async attach(clip: Clip, ids: string[], all: ClipDrill[]): Promise<Titled[]> {
    const found = await this.catalog.atAddresses(ids);
    const drills = ids.map((id) => {
      const drill = all.find(({ uid }) => uid === found.get(id)?.uid);
      if (drill) return drill;
      throw new AppError('edit_conflict', `The drill "${id}" was deleted during the upload.`);
    });
    await this.files.putInto(drills, 'video', clip.video, null);
    for (const { uid } of drills)
      await this.records.save({ ...clip, drillUid: uid, awaitsReview: false });
    return drills.map(titled);
  }

  private async draft(clip: Clip, all: Titled[], adminId: string): Promise<Titled> {
    const title = new FreeTitles(all.map((it) => it.title)).take(titleOfClip(clip.path));
    const id = await this.freeSlug(title);
    const drill = new Drill(adminId, this.clock.now());
    drill.revise({ id, title, video: clip.video, published: false }, drill.createdAt);
    await this.catalog.add([drill]);
    await this.records.save({ ...clip, drillUid: drill.uid, awaitsReview: true });
    return { id, title };
  }

  /** Also keeps clear of a renamed drill's old address, which still leads to it. */
  private async freeSlug(title: string): Promise<string> {
    const wanted = slugify(title).slice(0, LIMITS.slug - 10);
    for (let count = 1; ; count += 1) {
      const slug = count === 1 ? wanted : `${wanted}-${count}`;
      if (!(await this.catalog.atAddresses([slug])).has(slug)) return slug;
    }
  }
}
