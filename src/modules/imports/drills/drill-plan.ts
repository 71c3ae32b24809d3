import { isDeepStrictEqual } from 'node:util';
import { givenFields } from '../../../kernel/changes';
import { LIMITS, UPLOAD_KINDS } from '../../../shared/input/limits';
import { itemsOf } from '../../../shared/planning/kit';
import { Drill, type DrillContent } from '../../catalog';
import type { Upload } from '../../media';
import { awaitedSource, type Notes } from '../files/file-notes';
import type { Outcome } from '../importer';
import { quoted } from '../tables';
import { DRILL_FIELDS } from './drill-fields';
import type { DrillRow } from './drill-row';
import { applyFileCell } from './file-cells';
import { refuseFields } from './row-checks';

/** What importing one row will do. */
export interface DrillPlan {
  row: number;
  outcome: Outcome;
  /** The drill as it will be after the import. */
  drill: Drill;
  notes: Notes;
  notesBefore: Notes;
  /** Addresses that are to lead to the drill as well. */
  formerIds: string[];
  changedFields: string[];
  /** False if at most the name of an awaited file or an old address changes. */
  isRevised: boolean;
}

/** The drill that a row is to update, or none, and the slug that it is to have. */
interface Target {
  id: string;
  existing?: Drill;
  notes?: Notes;
  /** The row's empty cells leave the drill's fields alone. */
  keepsGaps?: boolean;
}

export interface PlanContext {
  now: Date;
  actorId: string | null;
  uploads: ReadonlyMap<string, Upload>;
  /** Whether an address leads to a drill, or is about to. */
  isTaken: (address: string) => boolean;
}

type Changes = Partial<DrillContent>;

const EMPTY = new Drill(null, new Date(0));
const COMPARED = DRILL_FIELDS.map(({ name }) => name).filter(
  (name) => name in EMPTY && name !== 'updatedAt',
) as Exclude<keyof Drill, 'revise'>[];
const RANGES = [
  ['ageMin', 'ageMax'],
  ['playersMin', 'playersMax'],
] as const;

/** Compares values as they are stored, ignoring the order of keys and an object's class. */
export function isSame(first: unknown, second: unknown): boolean {
  if (first === second) return true;
  const [a, b] = [JSON.stringify(first ?? null), JSON.stringify(second ?? null)];
  return a === b || isDeepStrictEqual(JSON.parse(a), JSON.parse(b));
}

export function isEmpty(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return (value ?? '') === '';
  return !(value instanceof Date) && Object.keys(value).length === 0;
}

function withoutGaps(changes: Changes): Changes {
  const filled: Changes = Object.fromEntries(
    Object.entries(changes).filter(([, it]) => !isEmpty(it)),
  );
  return { ...filled, equipmentCounting: filled.equipment && changes.equipmentCounting };
}

/** Clears the end of a range that the row contradicts: "U12+" clears a stored oldest age of 8. */
function openedRanges(changes: Changes, before: Drill): Changes {
  const opened: Changes = {};
  for (const [min, max] of RANGES) {
    if (changes[max] === undefined && (changes[min] ?? 0) > (before[max] ?? Infinity))
      opened[max] = null;
    if (changes[min] === undefined && (changes[max] ?? Infinity) < (before[min] ?? 0))
      opened[min] = null;
  }
  return opened;
}

/** What the row adds to the drill, or suggests where the drill says nothing. */
function extras({ additions, implied }: DrillRow, drill: DrillContent, isNew: boolean): Changes {
  const added = (items: string[], more: string[], most: number, longest: number): string[] => [
    ...items,
    ...more
      .filter((it) => !items.includes(it) && it.length <= longest)
      .slice(0, Math.max(0, most - items.length)),
  ];
  const setup = [drill.setup, ...additions.setup.filter((line) => !drill.setup.includes(line))]
    .filter(Boolean)
    .join('\n');
  const hasAges = drill.ageMin !== null || drill.ageMax !== null;
  return givenFields({
    tags: added(drill.tags, additions.tags, LIMITS.tags, LIMITS.tag),
    objectives: added(drill.objectives, additions.objectives, LIMITS.listItems, LIMITS.listItem),
    setup: setup.length <= LIMITS.text ? setup : undefined,
    categories: drill.categories.length > 0 ? undefined : implied.categories,
    phase: drill.phase ?? implied.phase,
    ageMin: hasAges ? undefined : implied.ageMin,
    ageMax: hasAges ? undefined : implied.ageMax,
    published: isNew ? implied.published : undefined,
    isPro: isNew ? implied.isPro : undefined,
  });
}

/** "Pinnies" under Can do without are the "bibs" of the drill's equipment. */
function optionalKitOf({ row }: DrillRow, said: Changes, before: Drill): Changes {
  if (!said.optionalKit) return {};
  const items = Object.keys(said.equipment ?? before.equipment);
  const usualName = (item: string): string => [...itemsOf({ [item]: 1 }).keys()].join();
  const optionalKit = said.optionalKit.flatMap((typed) => {
    const item =
      items.find((it) => it === typed) ?? items.find((it) => usualName(it) === usualName(typed));
    if (!item)
      row.warn('optionalKit', `${quoted(typed)} is not in the drill's equipment, and is left out.`);
    return item ?? [];
  });
  return { optionalKit };
}

/** A schedule decides whether the drill is published, before and after its time has come. */
function scheduled({ row, changes }: DrillRow, existing: Drill | undefined, now: Date): Changes {
  if (!changes.publishAt) return {};
  if (changes.publishAt > now) return { published: false };
  if (!existing) {
    row.warn('publishAt', 'This time has passed, so the drill is published.');
    return { published: true, publishAt: null };
  }
  // The time has passed. If the owner has unpublished the drill since, the sheet must not undo
  // that.
  const published = existing.published || changes.published === true;
  if (!published)
    row.warn('publishAt', 'This time has passed, so the drill stays as it is: not published.');
  return { published, publishAt: published ? null : existing.publishAt };
}

/** Null if the row is refused. Neither the existing drill nor its notes are changed. */
export function planDrill(
  given: DrillRow,
  { id, existing, notes: notesBefore = {}, keepsGaps = false }: Target,
  { now, actorId, uploads, isTaken }: PlanContext,
): DrillPlan | null {
  const { row, address, dates } = given;
  if (!existing && given.changes.title === undefined) {
    const why =
      id === address ? `No drill has the slug "${address}", and a new one` : 'A new drill';
    row.refuse('id', `${why} needs a title.`);
    return null;
  }
  const before = existing ?? new Drill(actorId, now);
  const said = givenFields(keepsGaps ? withoutGaps(given.changes) : given.changes);
  const changes: Changes = {
    ...said,
    ...openedRanges(said, before),
    ...optionalKitOf(given, said, before),
    ...extras(given, Object.assign({}, before, said), !existing),
    ...scheduled(given, existing, now),
    id,
  };
  const notes: Notes = {};
  for (const kind of UPLOAD_KINDS) {
    const state = { value: before[kind], note: notesBefore[kind] };
    const after = applyFileCell({ ...given, changes: said }, kind, state, uploads);
    changes[kind] = after.value;
    notes[kind] = after.note;
  }

  const drill = Object.assign(new Drill(null, now), before);
  try {
    drill.revise(changes, now);
  } catch (error) {
    refuseFields(row, error);
  }
  if (row.isRefused) return null;
  drill.createdAt = dates.createdAt ?? drill.createdAt;
  if (drill.published)
    drill.publishedAt = dates.publishedAt ?? (existing ? drill.publishedAt : drill.createdAt);

  const formerIds = given.formerIds.filter((it) => !isTaken(it));
  if (existing && existing.id !== id) formerIds.push(existing.id);
  const plan = { row: row.number, drill, notes, notesBefore, formerIds };
  if (!existing) {
    drill.updatedAt = dates.updatedAt ?? now;
    return { ...plan, outcome: 'create', changedFields: [], isRevised: true };
  }
  const revised = COMPARED.filter(
    (field) =>
      !isSame(existing[field], drill[field]) ||
      (field === 'equipment' && !isSame(existing.equipmentCounting, drill.equipmentCounting)),
  );
  const awaited = UPLOAD_KINDS.filter(
    (it) => awaitedSource(existing[it], notesBefore[it]) !== awaitedSource(drill[it], notes[it]),
  );
  const addresses = formerIds.length > 0 ? ['formerIds'] : [];
  const changedFields = [...new Set([...revised, ...awaited, ...addresses])];
  const outcome = changedFields.length > 0 ? 'update' : 'unchanged';
  return { ...plan, outcome, changedFields, isRevised: revised.length > 0 };
}
