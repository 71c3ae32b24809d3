// What the owner decides in a drill import's preview. The page, the API and the command share it.
import { invalidField } from '../../kernel/errors';
import { ROW_CHOICES, type RowChoice } from '../../shared/input/import-terms';

/** The columns whose words can be mapped. */
export const WORD_FIELDS = [
  'categories',
  'phase',
  'level',
  'position',
  'isPro',
  'published',
] as const;
export type WordField = (typeof WORD_FIELDS)[number];

/** The meaning of a topic that is to be a tag instead of a category. */
export const AS_TAG = 'tag';

/** For each column, a sheet's word to its meaning, or to null to leave the word out. */
export type WordChoices = Partial<Record<WordField, Record<string, string | null>>>;

/** `update`, `new` and `skip` each list rows by their numbers, as in "4,7-9". */
export type DrillChoices = Partial<Record<RowChoice, string>> & {
  words?: WordChoices;
  /** For the rows that would change a drill of the site's, and are in none of the lists. */
  existing?: RowChoice;
};

interface Stretch {
  from: number;
  to: number;
  choice: RowChoice;
}

function stretchesIn(list: string, choice: RowChoice): Stretch[] {
  return list.split(',').map((part) => {
    const [, from, to = from] = /^ *(\d{1,9})(?:-(\d{1,9}))? *$/.exec(part) ?? [];
    if (!from || Number(from) > Number(to))
      throw invalidField(choice, `${choice} must list row numbers, such as 4,7-9.`);
    return { from: Number(from), to: Number(to), choice };
  });
}

/** Gives the owner's choice for a row's number. Throws if a list is faulty or a row is in two. */
export function rowChooser(choices: DrillChoices): (row: number) => RowChoice | undefined {
  const stretches = ROW_CHOICES.flatMap((choice) =>
    choices[choice] ? stretchesIn(choices[choice], choice) : [],
  ).sort((a, b) => a.from - b.from);
  for (const [at, { from, choice }] of stretches.entries()) {
    if (from <= (stretches[at - 1]?.to ?? -1))
      throw invalidField(choice, `Row ${from} is listed twice. Give each row one choice.`);
  }
  return (row) => stretches.find(({ from, to }) => from <= row && row <= to)?.choice;
}
