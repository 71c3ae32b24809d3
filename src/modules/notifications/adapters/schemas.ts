import { EntitySchema } from '@mikro-orm/core';
import { integer, json, optional, text, time, uuid } from '../../../platform/database/columns';
import { Letter } from '../domain/letter';
import { Mail } from '../domain/mail';

export const notificationEntities = [
  new EntitySchema<Mail>({
    class: Mail,
    tableName: 'mail_log',
    properties: {
      id: { ...uuid, primary: true },
      occasion: text,
      userId: uuid,
      kind: text,
      details: json,
      recipient: text,
      subject: optional(text),
      status: text,
      attempts: integer,
      error: optional(text),
      obstacle: optional(text),
      failedAt: optional(time),
      skipReason: optional(text),
      createdAt: time,
      sentAt: optional(time),
      sentVia: optional(text),
    },
  }),
  new EntitySchema<Letter>({
    class: Letter,
    tableName: 'letters',
    properties: {
      id: { ...uuid, primary: true },
      subject: text,
      body: text,
      drillIds: json,
      segment: text,
      ageMin: optional(integer),
      ageMax: optional(integer),
      version: integer,
      status: text,
      heldBecause: optional(text),
      sendAt: optional(time),
      recipients: integer,
      sent: integer,
      skipped: integer,
      failed: integer,
      refusedInARow: { ...integer, fieldName: 'refused_in_a_row' },
      createdAt: time,
      updatedAt: time,
      startedAt: optional(time),
      finishedAt: optional(time),
    },
  }),
];
