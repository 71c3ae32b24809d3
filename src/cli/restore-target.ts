import { type ClientBase, escapeIdentifier, escapeLiteral } from 'pg';
import type { Schema } from '../platform/backup/schema';
import { SAMPLE_IDS } from '../shared/drills/sample-ids';
import { NO_EDITS } from '../shared/media/videos';

interface PresentSite {
  /** Empty for a new site. */
  tablesWithData: string[];
  /** A new site's only account. */
  admin: string | undefined;
  uploads: Set<string>;
}

/**
 * For each table, a condition for the rows that a new site writes by itself. Any other row is the
 * owner's data, so a table that is added later is protected without being listed here.
 */
function rowsOfANewSite({ tables }: Schema): Record<string, string> {
  const ids = `array[${SAMPLE_IDS.map(escapeLiteral).join(', ')}]::text[]`;
  // The site that is there may not have been migrated yet.
  const has = (column: string): boolean =>
    tables.some(({ columns }) => columns.some(({ name }) => name === column));
  // A starter that an upgrade brought up to date keeps a digest, and is still not the owner's.
  const isUnedited = [
    has('starter_digest')
      ? 'starter_digest is not null'
      : `id = any(${ids}) and updated_at = created_at`,
    ...(has('starter_access_changed') ? ['not starter_access_changed'] : []),
  ].join(' and ');
  const bookkeeping = [
    'migrations',
    'secrets',
    'recurring_work',
    'rate_limits',
    'prices',
    'sessions',
    'member_journeys',
    'identity_revisions',
    'membership_revisions',
    'video_revisions',
    'own_drill_revisions',
    'drill_uids',
    'missed_searches',
    'unmet_requests',
    'download_totals',
    'generated_files',
    'loose_files',
    'transfers',
    'drill_pictures',
    'video_files',
  ];
  return {
    ...Object.fromEntries(bookkeeping.map((table) => [table, 'true'])),
    drills: `${isUnedited} and created_by is null`,
    uploads: `exists (select from unnest(${ids}) id where starts_with(file_name, id || '-'))`,
    videos: `captions is null and edits = ${escapeLiteral(JSON.stringify(NO_EDITS))}`,
    // ADMIN_EMAIL makes an admin at the first start, before the owner can restore anything.
    users: `role = 'admin' and (select count(*) from users) = 1`,
  };
}

export async function inspectSite(client: ClientBase, schema: Schema): Promise<PresentSite> {
  const harmless = rowsOfANewSite(schema);
  const tablesWithData: string[] = [];
  for (const { name, columns } of schema.tables) {
    // Such a table has its one row from its migration.
    if (columns.some((column) => column.name === 'only_row')) continue;
    const { rowCount } = await client.query(
      `select from ${escapeIdentifier(name)} where (${harmless[name] ?? 'false'}) is not true limit 1`,
    );
    if (rowCount) tablesWithData.push(name);
  }
  const values = async (query: string): Promise<string[]> =>
    (await client.query<{ value: string }>(query)).rows.map(({ value }) => value);
  const [admin] = await values('select email as value from users limit 1');
  const uploads = new Set(await values('select key as value from uploads'));
  if (schema.tables.some(({ name }) => name === 'video_files'))
    for (const key of await values('select key as value from video_files')) uploads.add(key);
  return { tablesWithData, admin, uploads };
}
