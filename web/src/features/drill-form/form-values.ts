import type { FieldPathByValue } from 'react-hook-form';
import type { Diagram } from '@shared/diagram/document';
import { readDiagram } from '@shared/diagram/validate';
import type { AreaSize } from '@shared/drills/area';
import type { GuidedQuestion, Level, OddRole, Phase, Position } from '@shared/drills/terms';
import { isGeneratedThumbnail } from '@shared/media/addresses';
import { kitEntries, type KitEntry, kitFrom } from '@shared/planning/drill-kit';
import { slugify } from '@shared/drills/slug';
import { completeVideoLink } from '@shared/media/video-links';
import type { VideoEdits } from '@shared/media/videos';
import type { Schemas } from '@/api/client';
import type { Drill } from '@/api/drills';
import { toList, toNumber } from '@/lib/parse-input';

/** Unsaved changes to an uploaded video. What is absent stays as it is. */
export interface VideoChanges {
  key: string;
  edits?: VideoEdits;
  captions?: Schemas['VideoCaptions'] | null;
}

/**
 * A drill as it is typed: numbers are text, and lists have one item per line. Names follow the
 * API's, so a server error finds its field.
 */
export interface DrillValues {
  title: string;
  id: string;
  description: string;
  isPro: boolean;
  published: boolean;
  /** An ISO instant, or empty. It counts only while `published` is off. */
  publishAt: string;
  categories: string[];
  tags: string[];
  thumbnail: string;
  pdf: string;
  video: string;
  videoChanges: VideoChanges | null;
  /** JSON, or empty. It may be an object that is no drawing of ours. */
  diagram: string;
  objectives: string;
  setup: string;
  steps: string;
  coachingPoints: string;
  keyWords: string;
  questions: GuidedQuestion[];
  regressions: string;
  progressions: string;
  ageMin: string;
  ageMax: string;
  playersMin: string;
  playersMax: string;
  playersAtOnce: string;
  minutes: string;
  areaLength: string;
  areaWidth: string;
  areaSizes: Record<keyof AreaSize, string>[];
  /** An item for the group may have no count. */
  equipment: {
    item: string;
    count: string;
    by: Exclude<KitEntry['by'], 'none'>;
    isOptional: boolean;
  }[];
  level: Level | '';
  position: Position | '';
  phase: Phase | '';
  involvesHeading: 'yes' | 'no' | '';
  preventsInjury: boolean;
  oddRole: OddRole | '';
}

export type TextName = FieldPathByValue<Omit<DrillValues, 'videoChanges'>, string>;

/** Reading a drawing puts its fields in one order, so that equal drawings have equal text. */
export function diagramText(diagram: object | null | undefined): string {
  return diagram ? JSON.stringify(readDiagram(diagram) ?? diagram) : '';
}

export function drawingIn(text: string): Diagram | null {
  return text ? readDiagram(JSON.parse(text)) : null;
}

export function toValues(drill: Partial<Drill> = {}): DrillValues {
  const lines = (items: string[] = []): string => items.join('\n');
  const digits = (value?: number | null): string => value?.toString() ?? '';
  const thumbnail = drill.thumbnail ?? '';
  const heading = drill.involvesHeading ? 'yes' : 'no';
  return {
    title: drill.title ?? '',
    id: drill.id ?? '',
    description: drill.description ?? '',
    isPro: drill.isPro ?? false,
    published: drill.published ?? true,
    publishAt: drill.publishAt ?? '',
    categories: drill.categories ?? [],
    tags: drill.tags ?? [],
    thumbnail: isGeneratedThumbnail(thumbnail) ? '' : thumbnail,
    pdf: drill.pdf ?? '',
    video: drill.video ?? '',
    videoChanges: null,
    diagram: diagramText(drill.diagram),
    objectives: lines(drill.objectives),
    setup: drill.setup ?? '',
    steps: lines(drill.steps),
    coachingPoints: lines(drill.coachingPoints),
    keyWords: lines(drill.keyWords),
    questions: (drill.questions ?? []).map(({ question, answer }) => ({ question, answer })),
    regressions: lines(drill.regressions),
    progressions: lines(drill.progressions),
    ageMin: digits(drill.ageMin),
    ageMax: digits(drill.ageMax),
    playersMin: digits(drill.playersMin),
    playersMax: digits(drill.playersMax),
    playersAtOnce: digits(drill.playersAtOnce),
    minutes: digits(drill.minutes),
    areaLength: digits(drill.area?.length),
    areaWidth: digits(drill.area?.width),
    areaSizes: (drill.areaSizes ?? []).map((size) => ({
      ageMin: digits(size.ageMin),
      ageMax: digits(size.ageMax),
      playersMin: digits(size.playersMin),
      playersMax: digits(size.playersMax),
      length: digits(size.length),
      width: digits(size.width),
    })),
    equipment: kitEntries({ equipment: {}, ...drill }).map(({ item, count, by }) => ({
      item,
      count: by === 'none' ? '' : digits(count),
      by: by === 'none' ? 'group' : by,
      isOptional: drill.optionalKit?.includes(item) ?? false,
    })),
    level: drill.level ?? '',
    position: drill.position ?? '',
    phase: drill.phase ?? '',
    involvesHeading: typeof drill.involvesHeading === 'boolean' ? heading : '',
    preventsInjury: drill.preventsInjury ?? false,
    oddRole: drill.oddRole ?? '',
  };
}

function toKitEntry({ item, count, by }: DrillValues['equipment'][number]): KitEntry {
  const typed = toNumber(count);
  // Zero for each player is the same as zero for the group.
  if (typed === 0) return { item: item.trim(), count: 0, by: 'group' };
  return {
    item: item.trim(),
    count: typed ?? 1,
    by: typed === null && by === 'group' ? 'none' : by,
  };
}

/** A row that was added and left blank is no fault, and is not saved. */
export function isFilled(row: object): boolean {
  return Object.values(row).some((text: string) => text.trim());
}

function toAreaSize(row: DrillValues['areaSizes'][number]): AreaSize {
  return {
    ageMin: toNumber(row.ageMin) ?? undefined,
    ageMax: toNumber(row.ageMax) ?? undefined,
    playersMin: toNumber(row.playersMin) ?? undefined,
    playersMax: toNumber(row.playersMax) ?? undefined,
    length: toNumber(row.length) ?? 0,
    width: toNumber(row.width) ?? 0,
  };
}

export function toInput(values: DrillValues, savedId?: string): Schemas['DrillInput'] {
  const length = toNumber(values.areaLength);
  const width = toNumber(values.areaWidth);
  const drawing = drawingIn(values.diagram);
  const kit = values.equipment.filter(({ item }) => item.trim());
  return {
    title: values.title.trim(),
    id: toSlug(values.id, savedId),
    description: values.description.trim(),
    isPro: values.isPro,
    published: values.published,
    publishAt: values.published || !values.publishAt ? null : values.publishAt,
    categories: values.categories,
    tags: values.tags,
    thumbnail: values.thumbnail.trim(),
    pdf: values.pdf.trim(),
    video: completeVideoLink(values.video.trim()),
    // A diagram in a format that is not ours is left out of the request, so the server keeps it
    // unchanged.
    ...(drawing ? { diagram: { ...drawing } } : !values.diagram && { diagram: null }),
    objectives: toList(values.objectives),
    setup: values.setup.trim(),
    steps: toList(values.steps),
    coachingPoints: toList(values.coachingPoints),
    keyWords: toList(values.keyWords),
    questions: values.questions
      .filter(isFilled)
      .map((it) => ({ question: it.question.trim(), answer: it.answer.trim() })),
    regressions: toList(values.regressions),
    progressions: toList(values.progressions),
    ageMin: toNumber(values.ageMin),
    ageMax: toNumber(values.ageMax),
    playersMin: toNumber(values.playersMin),
    playersMax: toNumber(values.playersMax),
    playersAtOnce: toNumber(values.playersAtOnce),
    minutes: toNumber(values.minutes),
    area: length === null || width === null ? null : { length, width },
    areaSizes: values.areaSizes.filter(isFilled).map(toAreaSize),
    ...kitFrom(kit.map(toKitEntry)),
    optionalKit: kit.flatMap(({ item, isOptional }) => (isOptional ? item.trim() : [])),
    level: values.level || null,
    position: values.position || null,
    phase: values.phase || null,
    involvesHeading: values.involvesHeading ? values.involvesHeading === 'yes' : null,
    preventsInjury: values.preventsInjury,
    oddRole: values.oddRole || null,
  };
}

/** Blank stays blank, and a drill's present slug stays as it is: changing it would be a rename. */
export function toSlug(text: string, savedId?: string): string {
  if (text === savedId) return text;
  return text.trim() ? slugify(text) : '';
}
