import { Injectable } from '@nestjs/common';
import type { CsvExport } from '../../../kernel/csv-export';
import { UPLOAD_KINDS, type UploadKind } from '../../../shared/input/limits';
import { isUploadKey } from '../../../shared/media/addresses';
import { writeKit } from '../../../shared/planning/kit-text';
import { BulkDrills, type Drill } from '../../catalog';
import { type Upload, Uploads } from '../../media';
import { awaitedSource, FileNotes, type Notes } from '../files/file-notes';
import { CellError, parseList } from '../tables';
import { kitAsJson, parseKit } from './cells/kit';
import { toCell, toJson } from './cells/literal-text';
import { parseSentences } from './cells/sentences';
import { parseSizes, writeSizes } from './cells/sizes';
import { parseKeyWords, parseQuestions, writeQuestions } from './cells/talk';
import { DRILL_FIELDS, type DrillField } from './drill-fields';
import { isSame } from './drill-plan';

interface Exported {
  drill: Drill;
  notes: Notes;
  formerIds: string[];
  uploads: ReadonlyMap<string, Upload>;
}

/** The value as a person would type it, if that reads back the same. Otherwise as JSON. */
function readably(value: unknown, typed: string, parse: (cell: string) => unknown): string {
  try {
    if (!typed.includes('\uFFFD') && isSame(parse(typed.trim()), value)) return toCell(typed);
  } catch (error) {
    if (!(error instanceof CellError)) throw error;
  }
  return toJson(value);
}

const words = (items: string[]): string => readably(items, items.join(', '), parseList);
const sentences = (items: string[]): string => readably(items, items.join('\n'), parseSentences);
const yesNo = (value: boolean | null): string => (value === null ? '' : value ? 'yes' : 'no');
const time = (value: Date | null): string => value?.toISOString() ?? '';

function equipment(drill: Drill): string {
  return readably(kitAsJson(drill), writeKit(drill), (cell) => kitAsJson(parseKit(cell)));
}

/** The name under which a file was uploaded, by which another site can match the original. */
function uploadedAs(kind: UploadKind): (row: Exported) => string {
  return ({ drill, uploads }) => toCell(uploads.get(drill[kind])?.fileName ?? '');
}

function file(kind: UploadKind): (row: Exported) => string {
  return ({ drill, notes }) => toCell(drill[kind] || (awaitedSource('', notes[kind]) ?? ''));
}

// Each end of a range has a column of its own, because Excel would turn 6-12 into a date.
const COLUMNS: Record<
  Exclude<DrillField, 'age' | 'players' | 'areaLength' | 'areaWidth'>,
  (row: Exported) => string | number
> = {
  id: ({ drill }) => toCell(drill.id),
  title: ({ drill }) => toCell(drill.title),
  description: ({ drill }) => toCell(drill.description),
  categories: ({ drill }) => words(drill.categories),
  tags: ({ drill }) => words(drill.tags),
  level: ({ drill }) => drill.level ?? '',
  position: ({ drill }) => drill.position ?? '',
  ageMin: ({ drill }) => drill.ageMin ?? '',
  ageMax: ({ drill }) => drill.ageMax ?? '',
  playersMin: ({ drill }) => drill.playersMin ?? '',
  playersMax: ({ drill }) => drill.playersMax ?? '',
  minutes: ({ drill }) => drill.minutes ?? '',
  area: ({ drill: { area } }) => (area ? `${area.length}x${area.width} m` : ''),
  equipment: ({ drill }) => equipment(drill),
  phase: ({ drill }) => drill.phase ?? '',
  involvesHeading: ({ drill }) => yesNo(drill.involvesHeading),
  objectives: ({ drill }) => sentences(drill.objectives),
  setup: ({ drill }) => toCell(drill.setup),
  steps: ({ drill }) => sentences(drill.steps),
  coachingPoints: ({ drill }) => sentences(drill.coachingPoints),
  progressions: ({ drill }) => sentences(drill.progressions),
  regressions: ({ drill }) => sentences(drill.regressions),
  isPro: ({ drill }) => yesNo(drill.isPro),
  published: ({ drill }) => yesNo(drill.published),
  video: file('video'),
  thumbnail: file('thumbnail'),
  pdf: file('pdf'),
  diagram: ({ drill }) => (drill.diagram ? toJson(drill.diagram) : ''),
  publishAt: ({ drill }) => time(drill.publishAt),
  createdAt: ({ drill }) => time(drill.createdAt),
  updatedAt: ({ drill }) => time(drill.updatedAt),
  publishedAt: ({ drill }) => time(drill.publishedAt),
  oddRole: ({ drill }) => drill.oddRole ?? '',
  formerIds: ({ formerIds }) => words(formerIds),
  videoUploadedAs: uploadedAs('video'),
  thumbnailUploadedAs: uploadedAs('thumbnail'),
  pdfUploadedAs: uploadedAs('pdf'),
  playersAtOnce: ({ drill }) => drill.playersAtOnce ?? '',
  areaSizes: ({ drill: { areaSizes } }) =>
    readably(areaSizes, writeSizes(areaSizes), (cell) => parseSizes(cell, '', () => undefined)),
  optionalKit: ({ drill }) => words(drill.optionalKit),
  preventsInjury: ({ drill }) => yesNo(drill.preventsInjury),
  keyWords: ({ drill: { keyWords } }) => readably(keyWords, keyWords.join('\n'), parseKeyWords),
  questions: ({ drill: { questions } }) =>
    readably(questions, writeQuestions(questions), parseQuestions),
};

const EXAMPLE: Partial<Record<DrillField, string>> = {
  title: 'Example: Dribbling Gates',
  description: 'Players dribble through as many gates as they can in a minute.',
  categories: 'Dribbling, Fun',
  tags: 'warm up, ball mastery',
  level: 'Beginner',
  position: '',
  age: 'U6-U10',
  players: '6 to 12',
  minutes: '10',
  area: '20x20 m',
  equipment: '16 cones, 1 ball each',
  phase: 'warm-up',
  involvesHeading: 'no',
  objectives: 'Keep the ball close\nLook up, then choose a gate',
  setup: 'Spread eight gates, each two steps wide, over the area.',
  steps: 'Everyone dribbles at once.\nEach gate is a point.',
  coachingPoints: 'Take small touches near a gate.\nSpeed up after it.',
  progressions: 'Use the weaker foot only.',
  regressions: 'Widen the gates.',
  isPro: 'no',
  published: 'no',
  video: '',
  thumbnail: '',
  pdf: 'dribbling-gates.pdf',
  oddRole: 'any number',
  playersAtOnce: '12',
  areaSizes: 'Ages 6 to 7: 15x15 m\nAges 9+, 10+ players: 25x25 m',
  optionalKit: '',
  preventsInjury: 'no',
  keyWords: 'Head up, Small touches',
  questions: 'Where should you look? At the next free gate.\nWhen do you speed up? After a gate.',
};

/** The spreadsheets that the drill import reads. */
@Injectable()
export class DrillSheets {
  constructor(
    private readonly catalog: BulkDrills,
    private readonly uploads: Uploads,
    private readonly notes: FileNotes,
  ) {}

  export(): CsvExport<Exported> {
    return { fileName: 'drills.csv', columns: COLUMNS, batches: this.batches() };
  }

  template(): CsvExport<typeof EXAMPLE> {
    const columns = DRILL_FIELDS.filter(({ name }) => name in EXAMPLE).map(
      ({ name, label }) => [label, (row: typeof EXAMPLE) => row[name] ?? ''] as const,
    );
    return {
      fileName: 'drill-template.csv',
      columns: Object.fromEntries(columns),
      batches: [[EXAMPLE]],
    };
  }

  private async *batches(): AsyncGenerator<Exported[]> {
    const former = await this.catalog.formerAddresses();
    for await (const drills of this.catalog.all()) {
      const notes = await this.notes.of(drills.map(({ uid }) => uid));
      const keys = drills.flatMap((drill) => UPLOAD_KINDS.map((kind) => drill[kind]));
      const uploads = await this.uploads.byKeys(keys.filter(isUploadKey));
      yield drills.map((drill) => {
        const formerIds = former.get(drill.uid) ?? [];
        return { drill, notes: notes.get(drill.uid) ?? {}, formerIds, uploads };
      });
    }
  }
}
