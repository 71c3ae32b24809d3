import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import type { RatingFigures, RatingOrder, RatingsPage } from '../domain/rating-figures';

const countOf = (rating: string): string => `count(*) filter (where rating = '${rating}')`;

const COUNTS: Record<RatingOrder, string> = {
  total: 'count(rating)',
  worked: countOf('worked'),
  tooEasy: countOf('too-easy'),
  tooHard: countOf('too-hard'),
  neverAgain: countOf('never-again'),
};
const FIGURES = Object.entries(COUNTS).map(([name, count]) => `${count} as "${name}"`);

@Injectable()
export class SqlRatingFigures implements RatingFigures {
  constructor(private readonly db: Database) {}

  page(sort: RatingOrder, limit: number, offset: number): Promise<RatingsPage> {
    // Only the drills on the page get their other counts and their titles.
    const order = 'order by ranked desc, ratings desc, drill_uid';
    return this.db.queryOne(
      `with rated as (
         select * from (select drill_uid, ${COUNTS[sort]} as ranked, ${COUNTS.total} as ratings
                        from drill_ratings group by drill_uid) counted
         where ratings > 0 and drill_uid in (select uid from drills))
       select (select count(*)::int from rated) as total, to_json(array(
         select to_json(figures)
         from (select * from rated ${order} limit $1 offset $2) page join drills d on d.uid = drill_uid,
           lateral (select d.id, d.title, ${FIGURES.join()} from drill_ratings r where r.drill_uid = d.uid) figures
         ${order})) as items`,
      [limit, offset],
    );
  }
}
