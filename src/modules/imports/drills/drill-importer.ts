import { Injectable } from '@nestjs/common';
import { Clock } from '../../../kernel/clock';
import { UPLOAD_KINDS } from '../../../shared/input/limits';
import { isUploadKey } from '../../../shared/media/addresses';
import { type WallClock, wallClock } from '../../../shared/format/wall-clock';
import { BulkDrills } from '../../catalog';
import { Uploads } from '../../media';
import { Settings } from '../../settings';
import { rowChooser, WORD_FIELDS } from '../choices';
import { DrillFiles } from '../files/drill-files';
import { supplyFolder } from '../files/file-folder';
import { FileNotes, fileStatusOf, type NotedDrill } from '../files/file-notes';
import type { DrillDetails, ImportDetails, Importer, ImportRun, RowDecision } from '../importer';
import { MOST_LISTED } from '../report';
import { DRILL_FIELDS, type DrillField } from './drill-fields';
import { DrillMatcher } from './drill-matcher';
import { type DrillPlan, isSame } from './drill-plan';
import { readDrillRows, type ReadSheet } from './drill-rows';
import { ImportMemory, type SavedWord } from './import-memory';
import { findNearDuplicates } from './near-duplicates';
import { paced } from './pacing';
import { named, SheetPlan } from './sheet-plan';
import { checkedWords, Glossary, meaningsOf } from './words/glossary';

const COUNTS = { create: 'created', update: 'updated', unchanged: 'unchanged' } as const;
const MEANINGS = WORD_FIELDS.map((field) => ({ field, meanings: meaningsOf(field) }));

@Injectable()
export class DrillImporter implements Importer<DrillField> {
  readonly kind = 'drills';
  readonly fields = DRILL_FIELDS;

  constructor(
    private readonly catalog: BulkDrills,
    private readonly uploads: Uploads,
    private readonly notes: FileNotes,
    private readonly files: DrillFiles,
    private readonly memory: ImportMemory,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  async run(run: ImportRun<DrillField>): Promise<ImportDetails> {
    const chosen = rowChooser(run.choices);
    const chosenWords = checkedWords(run.choices.words ?? {});
    const glossary = new Glossary([...(await this.memory.words()), ...chosenWords]);
    const { timeZone } = await this.settings.get();
    const clock = wallClock(timeZone);
    const { rows, leftOut } = await readDrillRows(run, { glossary, clock, timeZone, chosen });
    const words = glossary.report();

    const plan = (): Promise<SheetPlan> => this.plan(rows, run, clock);
    const { plans, decisions } = run.dryRun
      ? await plan()
      : await this.catalog.exclusively(async () => this.write(await plan(), chosenWords));
    for (const { outcome } of plans) run.report[COUNTS[outcome]] += 1;

    const library = asPlanned(await this.files.notedDrills(), plans);
    const added = plans
      .filter((it) => it.outcome === 'create' || it.changedFields.includes('title'))
      .map(({ row, drill: { id, title } }) => ({ row, id, title }));
    const addedIds = new Set(added.map(({ id }) => id));
    const others = library.filter(({ id }) => !addedIds.has(id));
    const nearDuplicates = await findNearDuplicates(added, others);

    if (run.folder) await supplyFolder(this.files, library, run.folder, run.dryRun);
    const { missing, oldHost } = fileStatusOf(library);
    const listed = plans.slice(0, MOST_LISTED).map(({ row, drill, outcome, changedFields }) => {
      return { row, id: drill.id, title: drill.title, outcome, changedFields };
    });
    return {
      drills: {
        rows: listed,
        ...summarized([...decisions, ...leftOut]),
        words,
        meanings: MEANINGS,
        nearDuplicates,
        missingFiles: missing,
        oldHost,
      },
    };
  }

  private async plan(
    read: ReadSheet['rows'],
    { actorId, report, choices }: ImportRun<DrillField>,
    clock: WallClock,
  ): Promise<SheetPlan> {
    const rows = named(read);
    const [library, links] = [await this.catalog.media(), await this.memory.links()];
    const matcher = await DrillMatcher.load(rows, library, links, this.catalog);
    const existing = matcher.drills();
    const keys = [...existing, ...rows.map(({ changes }) => changes)]
      .flatMap((drill) => UPLOAD_KINDS.map((kind) => drill[kind] ?? ''))
      .filter(isUploadKey);
    const plan = new SheetPlan({
      now: this.clock.now(),
      uploads: await this.uploads.byKeys(keys),
      notes: await this.notes.of(existing.map(({ uid }) => uid)),
      isTaken: (address) => matcher.isTaken(address),
      chosen: rowChooser(choices),
      forExisting: choices.existing,
      ...{ actorId, matcher, clock, report },
    });
    for await (const row of paced(rows)) plan.add(row);
    return plan;
  }

  private async write(sheet: SheetPlan, words: SavedWord[]): Promise<SheetPlan> {
    const { plans, links } = sheet;
    const revised = plans.filter(({ isRevised }) => isRevised);
    await this.catalog.add(revised.filter((it) => it.outcome === 'create').map((it) => it.drill));
    await this.catalog.update(
      revised.filter((it) => it.outcome === 'update').map((it) => it.drill),
    );
    await this.catalog.addFormerAddresses(
      plans.flatMap(({ drill: { uid }, formerIds }) => formerIds.map((id) => ({ id, uid }))),
    );
    await this.notes.save(
      plans.flatMap(({ drill, notes, notesBefore }) =>
        UPLOAD_KINDS.flatMap((kind) => {
          const note = notes[kind];
          return note && !isSame(note, notesBefore[kind])
            ? { ...note, drillUid: drill.uid, kind }
            : [];
        }),
      ),
    );
    await this.memory.saveWords(words);
    await this.memory.saveLinks(
      links.map(({ name, plan, isOrigin }) => ({ name, drillUid: plan.drill.uid, isOrigin })),
    );
    return sheet;
  }
}

/** Lists the most harmful changes first, so that they are never cut off the end of the list. */
function summarized(
  all: RowDecision[],
): Pick<DrillDetails, 'decisions' | 'decisionCount' | 'losses'> {
  const does = ({ changes = [] }: RowDecision, effect: string): boolean =>
    changes.some((it) => it.effect === effect);
  const weight = (it: RowDecision): number =>
    it.unlocks ? 3 : does(it, 'cleared') ? 2 : Number(it.existing?.isSure !== true);
  const updates = all.filter(({ choice }) => choice === 'update');
  return {
    decisions: all.sort((a, b) => weight(b) - weight(a) || a.row - b.row).slice(0, MOST_LISTED),
    decisionCount: all.length,
    losses: {
      unlocked: updates.filter(({ unlocks }) => unlocks).length,
      cleared: updates.filter((it) => does(it, 'cleared')).length,
      replaced: updates.filter((it) => does(it, 'replaced')).length,
    },
  };
}

/** The library as it is after the import, whether or not that was a dry run. */
function asPlanned(library: NotedDrill[], plans: DrillPlan[]): NotedDrill[] {
  const drills = new Map(library.map((drill) => [drill.id, drill]));
  for (const { drill, notes, formerIds } of plans) {
    const { uid, id, title, published, pdf, video, thumbnail } = drill;
    for (const former of formerIds) drills.delete(former);
    drills.set(id, { uid, id, title, published, pdf, video, thumbnail, notes });
  }
  return [...drills.values()];
}
