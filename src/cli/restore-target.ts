import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { type ClientBase, escapeIdentifier, escapeLiteral } from 'pg';
import type { Schema } from '../platform/backup/schema';
import { PACKAGE_ROOT } from '../platform/package-root';

export interface PresentSite {
  /** Empty for a new site. */
  tablesWithData: string[];
  /** A new site's only account. */
  admin: string | undefined;
  uploads: Set<string>;
}

/**
 * What a site writes by being started, signed in to and looked at, as a condition for each table.
 * A row anywhere else is data, so a table that is added later is protected without being named.
 */
function rowsOfANewSite(samples: string[]): Record<string, string> {
  const ids = `array[${samples.map(escapeLiteral).join(', ')}]::text[]`;
  const bookkeeping = [
    'migrations',
    'secrets',
    'recurring_work',
    'rate_limits',
    'prices',
    'sessions',
    'missed_searches',
    'download_totals',
  ];
  return {
    ...Object.fromEntries(bookkeeping.map((table) => [table, 'true'])),
    drills: `id = any(${ids}) and created_by is null and updated_at = created_at`,
    uploads: `exists (select from unnest(${ids}) id where starts_with(file_name, id || '-'))`,
    // ADMIN_EMAIL makes an admin at the first start, before the owner can restore anything.
    users: `role = 'admin' and (select count(*) from users) = 1`,
  };
}

export async function inspectSite(client: ClientBase, { tables }: Schema): Promise<PresentSite> {
  const harmless = rowsOfANewSite(await readdir(join(PACKAGE_ROOT, 'samples', 'drills')));
  const tablesWithData: string[] = [];
  for (const { name, columns } of tables) {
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
  return { tablesWithData, admin, uploads };
}
