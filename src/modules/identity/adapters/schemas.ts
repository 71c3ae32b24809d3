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
import { AccountLink } from '../domain/account-link';
import { SecondFactor } from '../domain/second-factor';
import { User } from '../domain/user';

export const identityEntities = [
  new EntitySchema<User>({
    class: User,
    tableName: 'users',
    properties: {
      id: { ...uuid, primary: true },
      email: text,
      fullName: text,
      passwordHash: optional(text),
      role: text,
      emailVerifiedAt: optional(time),
      units: optional(text),
      createdAt: time,
    },
  }),
  new EntitySchema<SecondFactor>({
    class: SecondFactor,
    tableName: 'second_factors',
    properties: {
      userId: { ...uuid, primary: true },
      secret: text,
      confirmedAt: optional(time),
      lastStep: integer,
      recoveryHashes: json,
      unsavedSince: optional(time),
      attempts: integer,
      attemptedAt: optional(time),
    },
  }),
  new EntitySchema<AccountLink>({
    class: AccountLink,
    tableName: 'account_links',
    properties: {
      id: { ...uuid, primary: true },
      userId: uuid,
      purpose: text,
      email: text,
      passwordHash: optional(text),
      fullName: optional(text),
      redirect: optional(text),
      wantsNews: boolean,
      tokenHash: optional(text),
      createdAt: time,
      expiresAt: time,
    },
  }),
];
