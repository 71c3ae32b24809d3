import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import { revisionIn } from '../../../platform/database/revision';
import { Video, type VideoStore } from '../domain/video';

@Injectable()
export class OrmVideos implements VideoStore {
  readonly revision: () => Promise<string>;

  constructor(private readonly db: Database) {
    this.revision = revisionIn(db, 'video_revisions');
  }

  find(key: string): Promise<Video | null> {
    return this.db.em.findOne(Video, { key }, { refresh: true });
  }

  byKeys(keys: string[]): Promise<Video[]> {
    return this.db.em.find(Video, { key: { $in: keys } }, { refresh: true });
  }

  async byFile(key: string): Promise<Video | null> {
    const [file] = await this.db.query<{ video: string }>(
      'select video_key as video from video_files where key = $1 and video_key is not null',
      [key],
    );
    return file ? this.find(file.video) : null;
  }

  unfinished(): Promise<Video[]> {
    return this.db.em.find(
      Video,
      { state: { $ne: 'ready' } },
      { refresh: true, orderBy: { queuedAt: 'asc', key: 'asc' } },
    );
  }

  save(video: Video): Promise<void> {
    return this.db.em.persist(video).flush();
  }
}
