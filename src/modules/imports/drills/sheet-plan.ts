import type { WallClock } from '../../../shared/format/wall-clock';
import type { RowChoice } from '../../../shared/input/import-terms';
import type { Notes } from '../files/file-notes';
import type { RowDecision } from '../importer';
import { Report } from '../report';
import { quoted } from '../tables';
import { type DrillMatcher, type Match, type NamedRow, titleKey } from './drill-matcher';
import { type DrillPlan, isSame, type PlanContext, planDrill } from './drill-plan';
import type { ReadSheet } from './drill-rows';
import { fieldChanges } from './field-changes';

type SheetRow = ReadSheet['rows'][number] & NamedRow;

interface SheetPlanContext extends PlanContext {
  matcher: DrillMatcher;
  notes: ReadonlyMap<number, Notes>;
  chosen: (row: number) => RowChoice | undefined;
  /** The owner's choice for all the rows that would change a drill. */
  forExisting: RowChoice | undefined;
  clock: WallClock;
  report: Report;
}

/** Names each row by its slug and title, so that it gets the same name in every import. */
export function named(rows: ReadSheet['rows']): SheetRow[] {
  const seen = new Map<string, number>();
  return rows.map((row) => {
    const name = `${row.slug ?? ''}/${titleKey(row.changes.title ?? '').slice(0, 200)}`;
    const nth = (seen.get(name) ?? 0) + 1;
    seen.set(name, nth);
    return { ...row, name: `${name}/${nth}` };
  });
}

/** "Rondo" for U8 and "Rondo" for U12 are two drills. */
function isForOtherAges(first: SheetRow, second: SheetRow): boolean {
  const ages = ({ changes, implied }: SheetRow): (number | null | undefined)[] =>
    (changes.ageMin ?? changes.ageMax)
      ? [changes.ageMin, changes.ageMax]
      : [implied.ageMin, implied.ageMax];
  const [a, b] = [ages(first), ages(second)];
  return !second.slug && a.some(Boolean) && b.some(Boolean) && !isSame(a, b);
}

/**
 * Why the owner must confirm that this row is about this drill, or null if it is safe to update.
 */
function reasonToWait(
  given: SheetRow,
  { drill, by, isSure }: Match,
  update: RowDecision,
): string | null {
  if (isSure || by === 'link') return null;
  if (update.unlocks) return `it would make the Pro drill ${quoted(drill.title)} free`;
  const overwrites = update.changes?.some(({ effect }) => effect !== 'added');
  const isUnedited = drill.starterDigest !== null && !drill.starterAccessChanged;
  if (!overwrites || !given.slug || isUnedited) return null;
  if (by === 'title') return `${quoted(drill.title)} is here under another slug, "${drill.id}"`;
  return drill.starterId ? null : `its slug belongs to ${quoted(drill.title)}`;
}

/** Decides, row by row, between updating a drill, making a new one and skipping. */
export class SheetPlan {
  readonly plans: DrillPlan[] = [];
  readonly decisions: RowDecision[] = [];
  /** The rows whose drill the next import would not find for sure by itself. */
  readonly links: { name: string; plan: DrillPlan; isOrigin: boolean }[] = [];
  private readonly firstRows = new Map<string, SheetRow>();

  constructor(private readonly context: SheetPlanContext) {}

  add(given: SheetRow): void {
    const match = this.context.matcher.matchFor(given);
    const chosen = this.context.chosen(given.row.number);
    const id = match?.drill.id ?? given.address;
    const hasOwnDrill = match?.isOrigin === true;
    const first =
      this.firstRows.get(id) ?? (hasOwnDrill ? undefined : this.firstRows.get(given.address));
    if (first) {
      this.addRepeat(given, first, id, chosen);
      return;
    }

    const choice = match ? this.addMatched(given, match, chosen) : this.addNew(given, chosen);
    // A row that is refused, or that the owner skips, leaves the drill to the next row for it.
    if (!choice || chosen === 'skip') return;
    for (const key of [id, given.address])
      if (!this.firstRows.has(key)) this.firstRows.set(key, given);
  }

  private addNew(given: SheetRow, chosen: RowChoice | undefined): RowChoice | null {
    const choice = chosen === 'skip' ? 'skip' : 'new';
    if (choice === 'skip') this.context.report.skipped += 1;
    else if (!this.create(given, chosen === 'new')) return null;
    if (choice === 'skip' || given.doubt) this.decide(given, { choice, doubt: given.doubt });
    return choice;
  }

  private addRepeat(given: SheetRow, first: SheetRow, id: string, chosen?: RowChoice): void {
    const { row } = given;
    const isCopy = isSame([first.changes, first.fileNames], [given.changes, given.fileNames]);
    const choice = (chosen ?? (isForOtherAges(first, given) && 'new')) === 'new' ? 'new' : 'skip';
    this.decide(given, { choice, doubt: 'repeat' });
    if (choice === 'new') {
      if (this.create(given, true) && !chosen)
        row.warn(
          'title',
          `Row ${first.row.number} has this title too, for other ages. Each is a drill of its own.`,
        );
    } else if (chosen === 'skip' || isCopy) {
      this.context.report.skipped += 1;
      row.warn(null, `This row repeats row ${first.row.number}, and is left out.`);
    } else {
      row.refuse(
        given.slug ? 'id' : 'title',
        `Row ${first.row.number} is for the same drill, "${id}". Merge the two rows, or make this one a new drill.`,
      );
    }
  }

  private addMatched(given: SheetRow, match: Match, chosen?: RowChoice): RowChoice | null {
    const { forExisting, notes, clock, report } = this.context;
    const { drill: existing, by, isSure, isOrigin } = match;
    // Problems go into a trial report, which is kept only if the row does end up as an update.
    const trial = new Report();
    const id = by === 'former-slug' ? given.address : existing.id;
    const target = { id, existing, notes: notes.get(existing.uid), keepsGaps: !isSure };
    const plan = planDrill({ ...given, row: given.row.reportingTo(trial) }, target, this.context);
    const isUnchanged = plan?.outcome === 'unchanged';

    // A row that already made a drill doesn't make another, even if "new" is chosen again.
    const canBeNew = !isOrigin && given.changes.title !== undefined;
    const update: RowDecision = {
      row: given.row.number,
      title: given.changes.title ?? existing.title,
      choice: 'update',
      options: canBeNew ? ['update', 'new', 'skip'] : ['update', 'skip'],
      existing: {
        id: existing.id,
        title: existing.title,
        isStarter: existing.starterId !== null,
        isSure,
      },
      unlocks: existing.isPro && plan?.drill.isPro === false,
      changes: plan ? fieldChanges(existing, plan, clock) : [],
    };
    const wish = chosen ?? (isUnchanged ? undefined : forExisting);
    // An exported drill with the same title but another slug is a different drill. It keeps its
    // slug, which links and download history rely on.
    const isOwnDrill = by === 'title' && given.isExported;
    const waitsFor = wish || isOwnDrill ? null : reasonToWait(given, match, update);
    const usual = isOwnDrill ? 'new' : waitsFor ? 'skip' : 'update';
    const choice = wish === 'new' && isOrigin ? 'update' : (wish ?? usual);
    if (!isUnchanged || choice !== 'update') this.decisions.push({ ...update, choice });

    if (choice === 'new') return this.create(given, !isOwnDrill) ? choice : null;
    if (choice === 'skip') {
      report.skipped += 1;
      if (waitsFor)
        given.row.warn(
          null,
          `The row is skipped, because ${waitsFor}. Choose to update that drill, or to make a new one.`,
        );
      return choice;
    }
    report.absorb(trial);
    if (!plan) return null;
    this.plans.push(plan);
    if (!isSure && by !== 'link') this.links.push({ name: given.name, plan, isOrigin: false });
    if (update.unlocks) given.row.warn('isPro', `${quoted(existing.title)} goes from Pro to free.`);
    return choice;
  }

  private create(given: SheetRow, isLinked: boolean): boolean {
    const plan = planDrill(given, { id: this.context.matcher.takeSlug(given) }, this.context);
    if (plan) this.plans.push(plan);
    if (plan && isLinked) this.links.push({ name: given.name, plan, isOrigin: true });
    return plan !== null;
  }

  private decide(
    { row, changes, address }: SheetRow,
    it: Pick<RowDecision, 'choice' | 'doubt'>,
  ): void {
    this.decisions.push({
      row: row.number,
      title: changes.title ?? address,
      options: ['new', 'skip'],
      ...it,
    });
  }
}
