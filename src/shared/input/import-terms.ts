export const IMPORT_KINDS = ['drills', 'users', 'roles', 'subscribers', 'download-events'] as const;
export type ImportKind = (typeof IMPORT_KINDS)[number];

/** What to do with a row that would change a drill. */
export const ROW_CHOICES = ['update', 'new', 'skip'] as const;
export type RowChoice = (typeof ROW_CHOICES)[number];
