import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import type { ClipRecord, ClipRecords } from './clip-records';

@Injectable()
export class SqlClipRecords implements ClipRecords {
  constructor(private readonly db: Database) {}

  all(): Promise<ClipRecord[]> {
    return this.db.query(
      `select drill_uid as "drillUid", video, path, fingerprint, awaits_review as "awaitsReview"
       from imported_clips order by drill_uid`,
    );
  }

  async save({ drillUid, video, path, fingerprint, awaitsReview }: ClipRecord): Promise<void> {
    await this.db.query(
      `insert into imported_clips (drill_uid, video, path, fingerprint, awaits_review)
       values ($1, $2, $3, $4, $5)
       on conflict (drill_uid) do update set video = $2, path = $3, fingerprint = $4`,
      [drillUid, video, path, fingerprint, awaitsReview],
    );
  }

  async markReviewed(drillUid: number): Promise<void> {
    await this.db.query('update imported_clips set awaits_review = false where drill_uid = $1', [
      drillUid,
    ]);
  }
}
