import { randomUUID } from 'node:crypto';
import { at, members, pros, type Row, sending } from './rows';

const inCollection =
  (suffix: string, body?: object) =>
  async ({ site, caller }) => {
    const id = randomUUID();
    if (caller.id)
      await site.sql(`insert into collections values ($1, $2, 'Mine', now())`, [id, caller.id]);
    return { path: `/api/collections/${id}${suffix}`, body };
  };

/** A Free member's is one that they made while they had Pro. */
const ofOwnDrill =
  (suffix: string, body?: object) =>
  async ({ site, caller }) => {
    const { id } = (await site.admin.post('/api/my/drills').send({ title: 'Mine' })).body;
    if (caller.id)
      await site.sql('update own_drills set created_by = $2 where id = $1', [id, caller.id]);
    return { path: `/api/my/drills/${id}${suffix}`, body };
  };

export const SAVED_DRILLS_ROUTES: Record<string, Row> = {
  'GET /api/my/drills': [members(200)],
  'GET /api/my/drills/deleted': [members(200)],
  'POST /api/my/drills': [pros(201), sending({ title: 'Mine' })],
  'PUT /api/my/drills/:id': [pros(200), ofOwnDrill('', { title: 'Renamed' })],
  'DELETE /api/my/drills/:id': [members(204), ofOwnDrill('')],
  'POST /api/my/drills/:id/restore': [members(200), ofOwnDrill('/restore')],
  'GET /api/my/drills/:id/plans': [members(200), ofOwnDrill('/plans')],
  'GET /api/favorites': [members(200)],
  'GET /api/favorites/offline': [members(200)],
  'GET /api/favorites/ids': [members(200)],
  'POST /api/favorites/merge': [members(200), sending({ ids: ['passing-triangle'] })],
  'PUT /api/favorites/:id': [members(204), at('/api/favorites/passing-triangle')],
  'DELETE /api/favorites/:id': [members(204), at('/api/favorites/passing-triangle')],
  'GET /api/collections': [members(200)],
  'POST /api/collections': [pros(201), sending({ name: 'Warm-ups' })],
  'PATCH /api/collections/:id': [pros(204), inCollection('', { name: 'Renamed' })],
  'DELETE /api/collections/:id': [members(204), inCollection('')],
  'PUT /api/collections/:id/drills/:drillId': [pros(204), inCollection('/drills/passing-triangle')],
  'DELETE /api/collections/:id/drills/:drillId': [
    members(204),
    inCollection('/drills/passing-triangle'),
  ],
};
