import { TRANSFER_DAYS } from '@shared/media/transfers';
import { readStored, storedKeys, writeStored } from '@/lib/browser-storage';

const PREFIX = 'drillbook_upload:';
const KEPT_MS = TRANSFER_DAYS * 86_400_000;

/** What this browser knows of a video that it has sent in part. */
interface ResumePoint {
  url: string;
  fileName: string;
  percent: number;
  savedAt: number;
}

export function saveResumePoint(fingerprint: string, point: Omit<ResumePoint, 'savedAt'>): void {
  writeStored(PREFIX + fingerprint, { ...point, savedAt: Date.now() });
}

export function forgetResumePoint(fingerprint: string): void {
  writeStored(PREFIX + fingerprint, null);
}

/** By fingerprint. Those that the server has dropped by now are forgotten. */
export function resumePoints(): Map<string, ResumePoint> {
  const points = new Map<string, ResumePoint>();
  for (const key of storedKeys(PREFIX)) {
    const point = readStored(key) as ResumePoint | null;
    if (point && point.savedAt > Date.now() - KEPT_MS) points.set(key.slice(PREFIX.length), point);
    else writeStored(key, null);
  }
  return points;
}
