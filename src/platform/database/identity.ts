/**
 * Names one run of one database, and tells nothing else about it. Every instance of a site gets the
 * same answer. A restored copy has the same secret and rows, but gets another.
 */
export const DATABASE_IDENTITY = `select encode(sha256(convert_to(
  concat(extract(epoch from pg_postmaster_start_time()), current_database()), 'UTF8')), 'hex') as id`;
