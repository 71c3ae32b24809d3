import { anyone, at, type Row } from './rows';

export const SITE_ROUTES: Record<string, Row> = {
  'GET /api/health': [anyone(200)],
  'GET /api/health/arrival': [anyone(200)],
  'GET /api/openapi.json': [anyone(200)],
  'GET /api/site': [anyone(200)],
  'GET /manifest.webmanifest': [anyone(200)],
  'GET /service-worker.js': [anyone(200)],
  'GET /robots.txt': [anyone(200)],
  'GET /sitemap.xml': [anyone(200)],
  'GET /{*path}': [anyone(200), at('/drills')],
  'GET /static/{*any}': [anyone(200), at('/static/icon.svg')],
  'GET /api/site/images/:name': [anyone(404), at('/api/site/images/missing.png')],
  'GET /api/site/pages/:name': [anyone(404), at('/api/site/pages/terms')],
};
