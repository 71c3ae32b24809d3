const TITLES_NAMED = 3;

/** As in “Rondo”, “Gates”, “Tag”, and 4 more. */
export function titlesOf(drills: { title: string }[]): string {
  const names = drills.slice(0, TITLES_NAMED).map(({ title }) => `“${title}”`);
  if (drills.length > TITLES_NAMED) names.push(`${drills.length - TITLES_NAMED} more`);
  return new Intl.ListFormat('en').format(names);
}
