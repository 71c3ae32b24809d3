import { Injectable } from '@nestjs/common';
import { Clock } from '../../../kernel/clock';
import { UPLOAD_KINDS } from '../../../shared/limits';
import { isUploadKey } from '../../../shared/media';
import { BulkDrills } from '../../catalog';
import { DrillFiles } from '../files/drill-files';
import { supplyFolder } from '../files/file-folder';
import { FileNotes, fileStatusOf, type NotedDrill } from '../files/file-notes';
import type { ImportDetails, Importer, ImportRun } from '../importer';
import { MOST_LISTED } from '../report';
import { DRILL_FIELDS, type DrillField } from './drill-fields';
import { type DrillPlan, isSame, planDrill } from './drill-plan';
import type { DrillRow } from './drill-row';
import { readDrillRows } from './drill-rows';
import { findNearDuplicates } from './near-duplicates';
import { paced } from './pacing';

const COUNTS = { create: 'created', update: 'updated', unchanged: 'unchanged' } as const;

@Injectable()
export class DrillImporter implements Importer<DrillField> {
  readonly kind = 'drills';
  readonly fields = DRILL_FIELDS;

  constructor(
    private readonly catalog: BulkDrills,
    private readonly notes: FileNotes,
    private readonly files: DrillFiles,
    private readonly clock: Clock,
  ) {}

  async run(run: ImportRun<DrillField>): Promise<ImportDetails> {
    const rows = await readDrillRows(run);
    const plans = run.dryRun
      ? await this.plan(rows, run)
      : await this.catalog.exclusively(async () => this.write(await this.plan(rows, run)));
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
    return { drills: { rows: listed, nearDuplicates, missingFiles: missing, oldHost } };
  }

  private async plan(
    rows: DrillRow[],
    { actorId, report }: ImportRun<DrillField>,
  ): Promise<DrillPlan[]> {
    const existing = await this.catalog.atAddresses(rows.map(({ address }) => address));
    const notes = await this.notes.of([...existing.values()].map(({ uid }) => uid));
    const keys = [...existing.values(), ...rows.map(({ changes }) => changes)]
      .flatMap((drill) => UPLOAD_KINDS.map((kind) => drill[kind] ?? ''))
      .filter(isUploadKey);
    const uploads = await this.catalog.uploadsByKey(keys);
    const context = { now: this.clock.now(), actorId, uploads };

    const firstRows = new Map<string, DrillRow>();
    const plans: DrillPlan[] = [];
    for await (const given of paced(rows)) {
      const drill = existing.get(given.address);
      const id = drill?.id ?? given.address;
      const first = firstRows.get(id);
      if (!first) {
        const plan = planDrill(given, drill, (drill && notes.get(drill.uid)) ?? {}, context);
        if (!plan) continue;
        plans.push(plan);
        firstRows.set(id, given);
      } else if (isSame([first.changes, first.fileNames], [given.changes, given.fileNames])) {
        report.skipped += 1;
        given.row.warn(null, `This row repeats row ${first.row.number}, and is left out.`);
      } else {
        given.row.refuse(
          given.row.text('id') ? 'id' : 'title',
          `Row ${first.row.number} is for the same drill, "${id}". Merge the two rows, or give this one a title or slug of its own.`,
        );
      }
    }
    return plans;
  }

  private async write(plans: DrillPlan[]): Promise<DrillPlan[]> {
    const revised = plans.filter(({ isRevised }) => isRevised);
    await this.catalog.add(revised.filter((it) => it.outcome === 'create').map((it) => it.drill));
    await this.catalog.update(
      revised.filter((it) => it.outcome === 'update').map((it) => it.drill),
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
    return plans;
  }
}

/** The library as it is after the import, whether or not that was a dry run. */
function asPlanned(library: NotedDrill[], plans: DrillPlan[]): NotedDrill[] {
  const drills = new Map(library.map((drill) => [drill.id, drill]));
  for (const { drill, notes } of plans) {
    const { uid, id, title, pdf, video, thumbnail } = drill;
    drills.set(id, { uid, id, title, pdf, video, thumbnail, notes });
  }
  return [...drills.values()];
}
