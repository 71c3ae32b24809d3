import { FIRST_DATA_ID } from '@shared/site/element-ids';
import { isSignOutPending } from '@/api/pending-sign-out';
import { readDevice } from '@/features/offline/device';
import type { FirstAnswers } from './first-data';
import { isOldCopy } from './page-load';

/** The answers that came with the page, unless they may be for somebody else. */
export function takeServedData(): FirstAnswers | null {
  const element = document.getElementById(FIRST_DATA_ID);
  element?.remove();
  // After a sign-out with no network, the server still took the visitor for that member.
  if (!element?.textContent || isSignOutPending()) return null;
  const data = JSON.parse(element.textContent) as FirstAnswers;
  // A guest's old page can stand while it is checked. But on a device with offline copies, taking
  // a member for a guest would delete them.
  return isOldCopy() && (data.session.user || readDevice()) ? null : data;
}
