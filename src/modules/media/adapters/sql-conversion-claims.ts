import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import type { Claim, ConversionClaims } from '../domain/conversion-records';
import { MOST_ATTEMPTS } from '../domain/video';

// Shorter than the queue takes to notice a dead job, so the job's next run finds the claim lapsed.
const LAPSES_AT = `clock_timestamp() + interval '12 seconds'`;

const IS_DUE = `(state in ('waiting', 'converting') or (
  files is not null and attempts <= ${MOST_ATTEMPTS}
  and (files #>> '{preview,seconds}')::float8
    is distinct from case when (files ->> 'seconds')::float8 > $1::float8 then $1::float8 end))`;

@Injectable()
export class SqlConversionClaims implements ConversionClaims {
  constructor(private readonly db: Database) {}

  async isAnyDue(previewSeconds: number | null): Promise<boolean> {
    const due = await this.db.query(`select from videos where ${IS_DUE} limit 1`, [previewSeconds]);
    return due.length > 0;
  }

  claimNext(previewSeconds: number | null): Promise<Claim | null> {
    return this.db.runExclusive('video-claims', async () => {
      // Previews take a moment each, and the owner is waiting for an edit. Then come new uploads in
      // their order, and last the videos that play as they are, with the latest first.
      const [claim] = await this.db.query<Claim>(
        `update videos set claim = gen_random_uuid(), claimed_until = ${LAPSES_AT}
         where key = (
           select key from videos where ${IS_DUE}
           order by state in ('waiting', 'converting'), files is null,
             case when not plays_as_uploaded then queued_at end, queued_at desc
           limit 1
         ) and not exists (select from videos where claimed_until > clock_timestamp())
         returning key, claim as token`,
        [previewSeconds],
      );
      if (!claim) return null;
      // An instance that was only stalled must find its claim gone.
      await this.db.query(
        `update videos set claim = null, claimed_until = null, progress = 0,
           state = case state when 'converting' then 'waiting' else state end
         where claim <> $1`,
        [claim.token],
      );
      return claim;
    });
  }

  async renew({ key, token }: Claim, progress: number): Promise<boolean> {
    const held = await this.db.query(
      `update videos set claimed_until = ${LAPSES_AT},
         progress = case state when 'converting' then $3 else progress end
       where key = $1 and claim = $2 returning key`,
      [key, token, progress],
    );
    return held.length > 0;
  }

  async release({ key, token }: Claim): Promise<void> {
    await this.db.query(
      'update videos set claim = null, claimed_until = null where key = $1 and claim = $2',
      [key, token],
    );
  }
}
