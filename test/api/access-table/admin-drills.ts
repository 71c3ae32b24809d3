import { randomUUID } from 'node:crypto';
import { admins, at, type Row, sending } from './rows';

async function ownDrill({ site }) {
  const { id } = await site.addDrill();
  return { path: `/api/admin/drills/${id}`, body: { id, title: 'Changed' } };
}

export const ADMIN_DRILLS_ROUTES: Record<string, Row> = {
  'GET /api/admin/topics': [admins(200)],
  'PUT /api/admin/topics/:id/intro': [
    admins(200),
    at('/api/admin/topics/passing/intro', { intro: 'Pass and move.' }),
  ],
  'DELETE /api/admin/topics/:id/intro': [admins(200), at('/api/admin/topics/passing/intro')],

  'POST /api/admin/drills': [admins(201), () => ({ body: { id: randomUUID(), title: 'New' } })],
  'PUT /api/admin/drills/:id': [admins(200), ownDrill],
  'DELETE /api/admin/drills/:id': [admins(204), ownDrill],
  'GET /api/admin/drill-use': [admins(200)],
  'GET /api/admin/similar-titles': [admins(200), at('/api/admin/similar-titles?title=Rondo')],
  'GET /api/admin/tags': [admins(200)],
  'GET /api/admin/starter-library': [admins(200)],
  // Removal comes first, because the rows below need the samples.
  'DELETE /api/admin/starter-library': [admins(200)],
  'POST /api/admin/starter-library': [admins(200)],
  'GET /api/admin/synonyms': [admins(200)],
  'PUT /api/admin/synonyms': [
    admins(200),
    () => ({ body: { words: 'pinging', meaning: 'passing' } }),
  ],
  'DELETE /api/admin/synonyms/:id': [admins(404), at(`/api/admin/synonyms/${randomUUID()}`)],

  'GET /api/admin/drills': [admins(200)],
  'POST /api/admin/drills/bulk': [
    admins(200),
    sending({ ids: ['passing-triangle'], action: 'publish' }),
  ],
};
