import type { Lane } from '../../kernel/jobs';

/** A job still running after `seconds` is taken to be stuck, and runs again. */
export const LANES: Record<Lane, { workers: number; seconds: number }> = {
  events: { workers: 1, seconds: 30 },
  mail: { workers: 2, seconds: 90 },
  'bulk-mail': { workers: 1, seconds: 90 },
  billing: { workers: 2, seconds: 90 },
  upkeep: { workers: 2, seconds: 4 * 3600 },
  video: { workers: 1, seconds: 12 * 3600 },
};

/** Every server works on these. Videos need ffmpeg, and may be left to a worker. */
export const SITE_LANES: Lane[] = (Object.keys(LANES) as Lane[]).filter((lane) => lane !== 'video');

/** How often a job that died with its process is run again. */
export const RESTARTS = 20;
/** The queue drops what has waited longer than this, and a site can be off for a long time. */
export const RETENTION_DAYS = 365;
