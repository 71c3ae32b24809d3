import { isDeepStrictEqual } from 'node:util';
import { UPLOAD_KINDS } from '../../../shared/limits';
import { Drill, type DrillContent, type Upload } from '../../catalog';
import { awaitedSource, type Notes } from '../files/file-notes';
import type { Outcome } from '../importer';
import { DRILL_FIELDS } from './drill-fields';
import { type DrillRow, refuseFields } from './drill-row';
import { applyFileCell } from './file-cells';

/** What importing one row comes to. */
export interface DrillPlan {
  row: number;
  outcome: Outcome;
  /** As it will be. */
  drill: Drill;
  notes: Notes;
  notesBefore: Notes;
  changedFields: string[];
  /** False if at most the name of an awaited file changes. */
  isRevised: boolean;
}

interface PlanContext {
  now: Date;
  actorId: string | null;
  uploads: ReadonlyMap<string, Upload>;
}

const EMPTY = new Drill(null, new Date(0));
const COMPARED = DRILL_FIELDS.map(({ name }) => name).filter(
  (name) => name in EMPTY && name !== 'updatedAt',
) as Exclude<keyof Drill, 'revise'>[];

/** As stored: the order of an object's keys and its class don't count. */
export function isSame(first: unknown, second: unknown): boolean {
  if (first === second) return true;
  const [a, b] = [JSON.stringify(first ?? null), JSON.stringify(second ?? null)];
  return a === b || isDeepStrictEqual(JSON.parse(a), JSON.parse(b));
}

/** A schedule decides whether the drill is published, before and after its time has come. */
function scheduled({ row, changes }: DrillRow, before: Drill, now: Date): Partial<DrillContent> {
  if (!changes.publishAt) return {};
  if (changes.publishAt > now) return { published: false };
  if (before.version === 0 || !before.published)
    row.warn('publishAt', 'This time has passed, so the drill is published.');
  return { published: true, publishAt: null };
}

/** Null if the row is refused. Neither `existing` nor its notes are changed. */
export function planDrill(
  given: DrillRow,
  existing: Drill | undefined,
  notesBefore: Notes,
  { now, actorId, uploads }: PlanContext,
): DrillPlan | null {
  const { row, address, dates } = given;
  if (!existing && given.changes.title === undefined) {
    row.refuse('id', `No drill has the slug "${address}", and a new one needs a title.`);
    return null;
  }
  const before = existing ?? new Drill(actorId, now);
  const changes = {
    ...given.changes,
    ...scheduled(given, before, now),
    id: existing?.id ?? address,
  };
  const notes: Notes = {};
  for (const kind of UPLOAD_KINDS) {
    const after = applyFileCell(
      given,
      kind,
      { value: before[kind], note: notesBefore[kind] },
      uploads,
    );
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

  const plan = { row: row.number, drill, notes, notesBefore };
  if (!existing) {
    drill.updatedAt = dates.updatedAt ?? now;
    return { ...plan, outcome: 'create', changedFields: [], isRevised: true };
  }
  const revised = COMPARED.filter((field) => !isSame(existing[field], drill[field]));
  const awaited = UPLOAD_KINDS.filter(
    (it) => awaitedSource(existing[it], notesBefore[it]) !== awaitedSource(drill[it], notes[it]),
  );
  const changedFields = [...new Set([...revised, ...awaited])];
  const outcome = changedFields.length > 0 ? 'update' : 'unchanged';
  return { ...plan, outcome, changedFields, isRevised: revised.length > 0 };
}
