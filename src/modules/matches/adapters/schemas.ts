import { EntitySchema } from '@mikro-orm/core';
import {
  boolean,
  integer,
  json,
  optional,
  text,
  time,
  uuid,
} from '../../../platform/database/columns';
import { Match } from '../domain/match';

export const matchEntities = [
  new EntitySchema<Match>({
    class: Match,
    tableName: 'matches',
    properties: {
      id: { ...uuid, primary: true },
      teamId: uuid,
      date: text,
      time: text,
      opponent: text,
      format: json,
      isCancelled: boolean,
      revision: integer,
      result: json,
      settlesAt: optional(time),
      createdAt: time,
      updatedAt: time,
    },
  }),
];
