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
import { Invitation } from '../domain/invitation';
import { Season } from '../domain/season';
import { Team } from '../domain/team';

export const teamEntities = [
  // `OrmTeams` adds the roster and the staff from their own tables.
  new EntitySchema<Omit<Team, 'players' | 'staff'>>({
    class: Team,
    tableName: 'teams',
    properties: {
      id: { ...uuid, primary: true },
      headCoachId: uuid,
      name: text,
      age: integer,
      equipment: optional(json),
      space: optional(json),
      timeZone: text,
      days: json,
      version: integer,
      createdAt: time,
      updatedAt: time,
    },
  }),
  // `OrmSeasons` adds the practices.
  new EntitySchema<Omit<Season, 'practices'>>({
    class: Season,
    tableName: 'seasons',
    properties: {
      id: { ...uuid, primary: true },
      teamId: uuid,
      schedule: json,
      age: integer,
      weeks: json,
      lessons: json,
      withPro: boolean,
      createdAt: time,
    },
  }),
  new EntitySchema<Invitation>({
    class: Invitation,
    tableName: 'team_invitations',
    properties: {
      id: { ...uuid, primary: true },
      teamId: uuid,
      tokenHashes: json,
      acceptedBy: optional(uuid),
      createdAt: time,
      expiresAt: time,
    },
  }),
];
