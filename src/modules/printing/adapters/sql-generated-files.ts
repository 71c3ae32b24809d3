import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import type {
  FileVersion,
  GeneratedFile,
  GeneratedFiles,
  Subject,
} from '../domain/generated-files';
import type { Omissions } from '../domain/printer';

@Injectable()
export class SqlGeneratedFiles implements GeneratedFiles {
  constructor(private readonly db: Database) {}

  use(
    { subject, paper, units, fingerprint }: FileVersion,
    newKey: string,
    now: Date,
  ): Promise<GeneratedFile> {
    const [column, id] = columnOf(subject);
    return this.db.queryOne<GeneratedFile>(
      `insert into generated_files (key, ${column}, paper, fingerprint, used_at, units)
       values ($1, $2, $3, $4, $5, $6)
       on conflict (${column}, paper, fingerprint) do update set used_at = $5
       returning key, omissions`,
      [newKey, id, paper, fingerprint, now, units],
    );
  }

  async claim(key: string, now: Date, until: Date): Promise<boolean> {
    const claimed = await this.db.query(
      `insert into generated_files as f (key, used_at, claimed_until) values ($1, $2, $3)
       on conflict (key) do update set used_at = $2, claimed_until = $3
       where f.claimed_until is null or f.claimed_until <= $2 returning key`,
      [key, now, until],
    );
    return claimed.length > 0;
  }

  async noteDrawn(key: string, omissions: Omissions, now: Date): Promise<void> {
    await this.db.query(
      `insert into generated_files (key, omissions, used_at) values ($1, $2, $3)
       on conflict (key) do update set omissions = $2, used_at = $3`,
      [key, JSON.stringify(omissions), now],
    );
  }

  async release(key: string): Promise<void> {
    await this.db.query('update generated_files set claimed_until = null where key = $1', [key]);
  }

  async disown(drillUid: number): Promise<void> {
    await this.db.query('update generated_files set drill_uid = null where drill_uid = $1', [
      drillUid,
    ]);
  }

  async prune(linksExpired: Date, idle: Date): Promise<Set<string>> {
    await this.db.query(
      `delete from generated_files where key in (
         select key from generated_files f
         where used_at < $1 and ((drill_uid, plan_id, season_id) is null or used_at < $2 or exists (
           select from generated_files later
           where (later.drill_uid = f.drill_uid or later.plan_id = f.plan_id
               or later.season_id = f.season_id)
             and (later.paper, later.units) = (f.paper, f.units) and later.used_at > f.used_at))
         for update skip locked)`,
      [linksExpired, idle],
    );
    const kept = await this.db.query<{ key: string }>('select key from generated_files');
    return new Set(kept.map(({ key }) => key));
  }
}

function columnOf(subject: Subject): [column: string, id: string | number] {
  if ('seasonId' in subject) return ['season_id', subject.seasonId];
  return 'planId' in subject ? ['plan_id', subject.planId] : ['drill_uid', subject.drillUid];
}
