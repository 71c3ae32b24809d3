// Every route, with the status that a guest, a Free member, a Pro member and an admin each get.
// The routes that reach one team are in one-team.ts. The rows run in this order, on one site.
import { ACCOUNT_ROUTES } from './account';
import { ADMIN_DRILLS_ROUTES } from './admin-drills';
import { ADMIN_IMPORTS_ROUTES } from './admin-imports';
import { ADMIN_MAIL_ROUTES } from './admin-mail';
import { ADMIN_MEDIA_ROUTES } from './admin-media';
import { ADMIN_MEMBERS_ROUTES } from './admin-members';
import { ADMIN_REPORTS_ROUTES } from './admin-reports';
import { ADMIN_SITE_ROUTES } from './admin-site';
import { LIBRARY_ROUTES } from './library';
import { PLANNING_ROUTES } from './planning';
import { SAVED_DRILLS_ROUTES } from './saved-drills';
import { SITE_ROUTES } from './site';

export const ROUTES = {
  ...SITE_ROUTES,
  ...ACCOUNT_ROUTES,
  ...LIBRARY_ROUTES,
  ...SAVED_DRILLS_ROUTES,
  ...PLANNING_ROUTES,
  ...ADMIN_DRILLS_ROUTES,
  ...ADMIN_MEDIA_ROUTES,
  ...ADMIN_MEMBERS_ROUTES,
  ...ADMIN_MAIL_ROUTES,
  ...ADMIN_SITE_ROUTES,
  ...ADMIN_REPORTS_ROUTES,
  ...ADMIN_IMPORTS_ROUTES,
};
