import { writeStored } from '@/lib/browser-storage';
import { MATCHES_KEY, readDevice, runKeys, TEAMS_KEY, writeDevice } from './device';

/**
 * Removes the offline copies, runs and teams, unless they belong to this member. Null means that nobody is
 * signed in.
 */
export async function clearDeviceUnlessOwnedBy(memberId: string | null): Promise<void> {
  const device = readDevice();
  if (!device?.memberId || device.memberId === memberId) return;
  for (const key of [...runKeys(), TEAMS_KEY, MATCHES_KEY]) writeStored(key, null);
  // From here on the copies no longer open. If removing them fails, the next start does it.
  writeDevice(device.siteName, null);
  await import('./offline-store')
    .then(({ deleteOtherMembersCopies }) => deleteOtherMembersCopies())
    .catch(() => undefined);
}

export async function setDeviceOwner(siteName: string, memberId: string): Promise<void> {
  await clearDeviceUnlessOwnedBy(memberId);
  writeDevice(siteName, memberId);
}
