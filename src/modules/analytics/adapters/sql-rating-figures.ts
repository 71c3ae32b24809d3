import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import type { RatingFigures, RatingOrder, RatingsPage } from '../domain/rating-figures';

const countOf = (rating: string): string => `count(*) filter (where rating = '${rating}')`;

@Injectable()
export class SqlRatingFigures implements RatingFigures {
  constructor(private readonly db: Database) {}

  page(sort: RatingOrder, limit: number, offset: number): Promise<RatingsPage> {
    return this.db.queryOne(
      `with rated as (
         select d.id, d.title, count(*) as total, ${countOf('worked')} as worked,
           ${countOf('too-easy')} as "tooEasy", ${countOf('too-hard')} as "tooHard",
           ${countOf('never-again')} as "neverAgain"
         from drill_ratings r join drills d on d.uid = r.drill_uid
         where rating is not null group by d.uid, d.id, d.title)
       select (select count(*)::int from rated) as total, to_json(array(
         select to_json(rated) from rated
         order by (to_jsonb(rated) ->> $1::text)::int desc, total desc, id
         limit $2 offset $3)) as items`,
      [sort, limit, offset],
    );
  }
}
