// Files as the hosted version exports them, and the checks that every import must pass.
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { unparse } from 'papaparse';
import type { TestSite } from './site';

export const OLD_PASSWORD = 'rondo-4v1!';
export const OLD_HASH = '$2a$10$Nl2Tv./M/Bm4A/MbB/4B..SckSNzK3VsPl5miV78U.Q0qbKRDnlOS';
export const JOINED = '2025-08-09T14:03:11.123Z';

export const DIALECTS = {
  'table editor': { yes: 'true', no: 'false', nothing: '' },
  'SQL editor': { yes: 'true', no: 'false', nothing: 'null' },
  psql: { yes: 't', no: 'f', nothing: '' },
};
export type Dialect = keyof typeof DIALECTS;

export const fixture = (name: string) => readFileSync(`test/fixtures/${name}`);

export function exported(rows: object[], dialect: Dialect = 'table editor') {
  const { yes, no, nothing } = DIALECTS[dialect];
  const cell = (value) => {
    if (value === null || value === undefined) return nothing;
    if (value instanceof Date) return value.toISOString().replace('T', ' ').replace('Z', '456+00');
    if (typeof value === 'boolean') return value ? yes : no;
    return typeof value === 'object' ? JSON.stringify(value) : value;
  };
  const fields = [...new Set(rows.flatMap((row) => Object.keys(row)))];
  const data = rows.map((row) => fields.map((field) => cell(row[field])));
  return Buffer.from(unparse({ fields, data }));
}

/** A row of auth.users. */
export function hostedUser(fields = {}) {
  return {
    id: randomUUID() as string,
    email: `${randomUUID()}@example.com`,
    encrypted_password: OLD_HASH,
    email_confirmed_at: new Date(JOINED),
    raw_user_meta_data: {},
    created_at: new Date(JOINED),
    ...fields,
  };
}

/** What the site does by itself, or notes about any admin's request. */
const UNRELATED = [
  'audit_log',
  'sessions',
  'recurring_work',
  'billing_leases',
  'identity_revisions',
  'membership_revisions',
  'video_revisions',
];

export function importSteps(site: TestSite) {
  async function send(kind: string, file: Buffer | object[], dryRun = false) {
    const { body } = await site.admin
      .post(`/api/admin/imports/${kind}?dryRun=${dryRun}`)
      .attach('file', Buffer.isBuffer(file) ? file : exported(file), 'export.csv')
      .expect(200);
    return body;
  }

  async function everything() {
    await site.jobsDone();
    const tables = await site.sql(
      `select tablename::text from pg_tables where schemaname = 'public' and tablename <> all($1)`,
      [UNRELATED],
    );
    const digests = tables.map(
      ({ tablename }) =>
        `(select md5(string_agg(t::text, '' order by t::text)) from ${tablename} t) as ${tablename}`,
    );
    return (await site.sql(`select ${digests.join()}`))[0];
  }

  /** Imports a file, and checks that a dry run foretells it, no mail is sent and a repeat changes nothing. */
  async function moveIn(kind: string, file: Buffer | object[]) {
    const before = await everything();
    const preview = await send(kind, file, true);
    expect(await everything()).toEqual(before);
    const report = await send(kind, file);
    const { created, updated, unchanged, skipped, problemCount } = report;
    expect(preview).toMatchObject({ created, updated, unchanged, skipped, problemCount });
    expect(preview.members?.notLinked).toEqual(report.members?.notLinked);
    expect(preview.members?.losesPro).toEqual(report.members?.losesPro);
    expect(preview.members?.gainsPro.length).toBe(report.members?.gainsPro.length);
    const after = await everything();
    expect(after.mail_log).toBe(before.mail_log);
    expect(await send(kind, file)).toMatchObject({ created: 0, updated: 0 });
    expect(await everything()).toEqual(after);
    return report;
  }

  return {
    send,
    moveIn,
    signIn: (email: string, password = OLD_PASSWORD) =>
      site.guest.post('/api/auth/sign-in').send({ email, password }),
    userRow: async ({ email }: { email: string }) =>
      (await site.sql('select * from users where email = lower($1)', [email]))[0],
  };
}

export function problemsOf({ problems }) {
  return problems.map(({ row, severity, message }) => `${row ?? 'file'} ${severity}: ${message}`);
}
