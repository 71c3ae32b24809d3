import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import type { Gap, UnmetRequests } from '../domain/unmet-requests';

@Injectable()
export class SqlUnmetRequests implements UnmetRequests {
  constructor(private readonly db: Database) {}

  async count({ wanted, condition }: Gap, now: Date, mostKept: number): Promise<void> {
    // Only the day is kept, so that a request can't be matched to a line in a proxy's log.
    const { count } = await this.db.queryOne<{ count: number }>(
      `insert into unmet_requests (wanted, condition, count, last_day) values ($1, $2, 1, $3)
       on conflict (wanted) do update set count = unmet_requests.count + 1, last_day = $3
       returning count`,
      [wanted, condition, now.toISOString().slice(0, 10)],
    );
    if (count > 1) return;
    await this.db.query(
      `delete from unmet_requests where wanted in (
         select wanted from unmet_requests where wanted <> $1
         order by count desc, last_day desc offset $2
       )`,
      [wanted, mostKept - 1],
    );
  }
}
