import { EntitySchema } from '@mikro-orm/core';
import { boolean, integer, json, optional, text, time } from '../../../platform/database/columns';
import { Video } from '../domain/video';

export const mediaEntities = [
  new EntitySchema<Video>({
    class: Video,
    tableName: 'videos',
    properties: {
      key: { ...text, primary: true },
      state: text,
      progress: integer,
      problem: optional(text),
      facts: optional(json),
      edits: json,
      captions: optional(json),
      files: optional(json),
      playsAsUploaded: boolean,
      attempts: integer,
      queuedAt: time,
    },
  }),
];
