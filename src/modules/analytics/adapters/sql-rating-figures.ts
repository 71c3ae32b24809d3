import { Injectable } from '@nestjs/common';
import { escapeIdentifier } from 'pg';
import { Database } from '../../../platform/database/database';
import type { RatingFigures, RatingOrder, RatingsPage } from '../domain/rating-figures';

const countOf = (rating: string): string => `count(*) filter (where rating = '${rating}')`;

@Injectable()
export class SqlRatingFigures implements RatingFigures {
  constructor(private readonly db: Database) {}

  page(sort: RatingOrder, limit: number, offset: number): Promise<RatingsPage> {
    return this.db.queryOne(
      `with rated as (
         select drill_uid, count(*) as total, ${countOf('worked')} as worked,
           ${countOf('too-easy')} as "tooEasy", ${countOf('too-hard')} as "tooHard",
           ${countOf('never-again')} as "neverAgain"
         from drill_ratings where rating is not null group by drill_uid
       ), named as (
         select d.id, d.title, total, worked, "tooEasy", "tooHard", "neverAgain"
         from rated join drills d on d.uid = drill_uid)
       select (select count(*)::int from named) as total, to_json(array(
         select to_json(page) from (
           select * from named order by ${escapeIdentifier(sort)} desc, total desc, id
           limit $1 offset $2) page)) as items`,
      [limit, offset],
    );
  }
}
