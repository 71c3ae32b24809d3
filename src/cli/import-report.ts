import type { ImportReport } from '../modules/imports';

/** A heading with its lines, or nothing if there are none. */
export function section(heading: string, lines: string[] = []): string[] {
  // A cell could hold codes that the terminal would obey.
  const shown = lines.map((line) => `  ${line.replace(/\p{Cc}+/gu, ' ')}`);
  return lines.length === 0 ? [] : ['', `${heading}:`, ...shown];
}

function problemLines({ problems, problemCount }: ImportReport): string[] {
  const lines = problems.map(({ row, column, message, severity }) => {
    const place = [row === null ? 'File' : `Row ${row}`, column].filter(Boolean).join(', ');
    return `${place}: ${severity === 'warning' ? '(warning) ' : ''}${message}`;
  });
  const more = problemCount - problems.length;
  return more > 0 ? [...lines, `… and ${more} more.`] : lines;
}

export function describeImport(report: ImportReport): string[] {
  const { dryRun, created, updated, unchanged, skipped, columns, drills, members } = report;
  return [
    dryRun
      ? `Dry run, nothing was changed: ${created} to create, ${updated} to update, ${unchanged} unchanged, ${skipped} skipped.`
      : `${created} created, ${updated} updated, ${unchanged} unchanged, ${skipped} skipped.`,
    ...section(
      'Columns that are ignored',
      columns
        .filter(({ field, example }) => !field && example)
        .map(({ header, index }) => header || `Column ${index + 1}`),
    ),
    ...section(
      'Changes',
      drills?.rows
        .filter(({ outcome }) => outcome === 'update' || (dryRun && outcome === 'create'))
        .map(({ row, id, outcome, changedFields }) =>
          `Row ${row}: ${outcome} ${id} ${outcome === 'update' ? `(${changedFields.join(', ')})` : ''}`.trim(),
        ),
    ),
    ...section(
      'Similar titles',
      drills?.nearDuplicates.map(
        ({ row, title, similarTo, similarity }) =>
          `Row ${row}: "${title}" is ${similarity}% like "${similarTo.title}"`,
      ),
    ),
    ...section(
      'Gain Pro',
      members?.gainsPro.map(({ email, until }) =>
        until ? `${email}, until ${until.toISOString().slice(0, 10)}` : email,
      ),
    ),
    ...section(
      'Lose Pro',
      members?.losesPro.map(({ email }) => email),
    ),
    ...section(
      'Not linked to Stripe',
      members?.notLinked.map(({ email, reason }) => `${email}: ${reason}`),
    ),
    ...section('Problems', problemLines(report)),
  ];
}
