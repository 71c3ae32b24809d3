import { Injectable, type OnModuleInit } from '@nestjs/common';
import { type AttemptCount, Attempts } from '../../kernel/attempts';
import { after, Clock } from '../../kernel/clock';
import { hourly, Jobs } from '../../kernel/jobs';
import { Database } from './database';

@Injectable()
export class SqlAttempts extends Attempts implements OnModuleInit {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly jobs: Jobs,
  ) {
    super();
  }

  onModuleInit(): void {
    this.jobs.repeat('throttling.clear', hourly, async () => {
      await this.db.query('delete from rate_limits where ends_at < $1', [this.clock.now()]);
    });
  }

  async count(key: string, windowMs: number): Promise<AttemptCount> {
    const now = this.clock.now();
    const { hits, endsAt } = await this.db.queryOne<{ hits: number; endsAt: Date }>(
      `insert into rate_limits as r (key, hits, ends_at) values ($1, 1, $3)
       on conflict (key) do update set
         hits = case when r.ends_at > $2 then r.hits + 1 else 1 end,
         ends_at = case when r.ends_at > $2 then r.ends_at else $3 end
       returning hits, ends_at as "endsAt"`,
      [key, now, after(now, windowMs)],
    );
    return { hits, left: endsAt.getTime() - now.getTime() };
  }
}
