import { diagramOf } from '../../support/diagrams';
import { anyone, at, members, pros, type Row } from './rows';

export const LIBRARY_ROUTES: Record<string, Row> = {
  'GET /api/topics/:id': [anyone(200), at('/api/topics/passing-u10')],

  'GET /api/library': [anyone(200)],
  'GET /api/drills': [anyone(200)],
  'GET /api/drills/:id': [anyone(200), at('/api/drills/finishing-on-the-move')],
  'GET /api/drills/:id/related': [anyone(200), at('/api/drills/passing-triangle/related')],
  'GET /api/drills/:id/playback': [anyone(200), at('/api/drills/passing-triangle/playback')],
  'GET /media/diagram/:name': [
    anyone(200),
    async ({ site }) => ({ path: (await site.addDrill({ diagram: diagramOf() })).thumbnail }),
  ],
  'GET /media/video/:name': [anyone(200), ({ video }) => ({ path: video })],
  'GET /media/clip/:name': [anyone(404), at('/media/clip/none.mp4')],
  'GET /media/poster/:name': [anyone(404), at('/media/poster/none.jpg')],
  'GET /media/:kind/:name': [anyone(404), at('/media/thumbnail/none.jpg')],
  'POST /api/drills/:id/download': [pros(200), at('/api/drills/finishing-on-the-move/download')],
  'GET /api/downloads/repeatable': [members(200)],
  'GET /api/downloads/allowance': [members(200)],
  'GET /api/files': [
    anyone(200),
    async ({ site }) => ({
      path: (await site.admin.post('/api/drills/passing-triangle/download')).body.url,
    }),
  ],
};
