import type { TestSite } from './site';

/** The tables that hold the text anywhere, the job queue's included. */
export async function tablesWith(site: TestSite, text: string): Promise<string[]> {
  const tables = await site.sql(
    `select format('%I.%I', schemaname, tablename) as name from pg_tables
     where schemaname in ('public', 'pgboss')`,
  );
  const searches = tables.map(
    ({ name }) => `select '${name}' as name from ${name} it where strpos(it::text, $1) > 0`,
  );
  return (await site.sql(searches.join(' union '), [text])).map(({ name }) => name);
}
