import { admins, type Row } from './rows';

export const ADMIN_REPORTS_ROUTES: Record<string, Row> = {
  'GET /api/admin/audit': [admins(200)],

  'GET /api/admin/analytics/overview': [admins(200)],
  'GET /api/admin/analytics/growth': [admins(200)],
  'GET /api/admin/analytics/revenue': [admins(200)],
  'GET /api/admin/analytics/drills': [admins(200)],
  'GET /api/admin/analytics/ratings': [admins(200)],
  'GET /api/admin/analytics/downloads': [admins(200)],
  'GET /api/admin/analytics/activity': [admins(200)],
  'GET /api/admin/analytics/insights': [admins(200)],
  'GET /api/admin/analytics/funnel': [admins(200)],
  'GET /api/admin/analytics/sources': [admins(200)],
  'GET /api/admin/analytics/upgrades': [admins(200)],
  'GET /api/admin/analytics/retention': [admins(200)],
  'GET /api/admin/exports/users.csv': [admins(200)],
  'GET /api/admin/exports/drill-stats.csv': [admins(200)],
  'GET /api/admin/cancellations': [admins(200)],
};
