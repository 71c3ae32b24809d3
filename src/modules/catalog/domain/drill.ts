import { isDeepStrictEqual } from 'node:util';
import { givenFields } from '../../../kernel/changes';
import { invalidField } from '../../../kernel/errors';
import { readDiagram } from '../../../shared/diagram/validate';
import type { Area, AreaSize } from '../../../shared/drills/area';
import type { GuidedQuestion, Level, OddRole, Phase, Position } from '../../../shared/drills/terms';
import { type Counting, settleKit } from '../../../shared/planning/drill-kit';
import { pictureName } from './picture';
import { type Publication, publicationAfter } from './publication';
import { fold } from './search-text';

/** What anyone may know about a published drill. */
export interface DrillFacts {
  id: string;
  title: string;
  description: string;
  categories: string[];
  tags: string[];
  level: Level | null;
  position: Position | null;
  objectives: string[];
  video: string;
  thumbnail: string;
  isPro: boolean;
  published: boolean;
  /** When an unpublished drill will be published. */
  publishAt: Date | null;
  ageMin: number | null;
  ageMax: number | null;
  playersMin: number | null;
  playersMax: number | null;
  /** How many of one group play at the same time, while the others wait. */
  playersAtOnce: number | null;
  minutes: number | null;
  area: Area | null;
  areaSizes: AreaSize[];
  equipment: Record<string, number>;
  equipmentCounting: Record<string, Counting>;
  /** The items of `equipment` that a coach can do without. */
  optionalKit: string[];
  phase: Phase | null;
  involvesHeading: boolean | null;
  preventsInjury: boolean;
  oddRole: OddRole | null;
}

/** What a Pro drill keeps for Pro members and admins. */
export interface DrillCoaching {
  setup: string;
  steps: string[];
  coachingPoints: string[];
  keyWords: string[];
  questions: GuidedQuestion[];
  progressions: string[];
  regressions: string[];
  diagram: Record<string, unknown> | null;
}

export type DrillContent = DrillFacts & DrillCoaching & { pdf: string };

/** A field that is absent is left alone. */
export type DrillChanges = Partial<DrillContent> & Pick<DrillContent, 'id' | 'title'>;

export class Drill implements DrillContent, Publication {
  /** Stays the same when the drill is renamed. The database assigns it. */
  uid!: number;
  id = '';
  title = '';
  description = '';
  categories: string[] = [];
  tags: string[] = [];
  level: Level | null = null;
  position: Position | null = null;
  objectives: string[] = [];
  video = '';
  thumbnail = '';
  pdf = '';
  isPro = false;
  published = true;
  publishAt: Date | null = null;
  ageMin: number | null = null;
  ageMax: number | null = null;
  playersMin: number | null = null;
  playersMax: number | null = null;
  playersAtOnce: number | null = null;
  minutes: number | null = null;
  area: Area | null = null;
  areaSizes: AreaSize[] = [];
  equipment: Record<string, number> = {};
  equipmentCounting: Record<string, Counting> = {};
  optionalKit: string[] = [];
  phase: Phase | null = null;
  involvesHeading: boolean | null = null;
  preventsInjury = false;
  oddRole: OddRole | null = null;
  setup = '';
  steps: string[] = [];
  coachingPoints: string[] = [];
  keyWords: string[] = [];
  questions: GuidedQuestion[] = [];
  progressions: string[] = [];
  regressions: string[] = [];
  diagram: Record<string, unknown> | null = null;
  diagramSteps = 0;
  /** The name of the diagram's picture. Null without a diagram that can be drawn. */
  picture: string | null = null;
  /** The starter drill that this one began as. */
  starterId: string | null = null;
  /** A hash of the starter's file when it was added. The first edit of its content clears it for good. */
  starterDigest: string | null = null;
  /** The owner has changed who may see this starter drill, so it is updated but never removed. */
  starterAccessChanged = false;
  searchTitle = '';
  searchText = '';
  searchTags: string[] = [];
  version = 0;
  updatedAt: Date;
  publishedAt: Date | null = null;
  formerlyPublishedAt: Date | null = null;
  withdrawnAt: Date | null = null;

  constructor(
    public createdBy: string | null,
    public createdAt: Date,
  ) {
    this.updatedAt = createdAt;
  }

  revise(changes: Partial<DrillContent>, now: Date): void {
    const isScheduling =
      changes.publishAt && changes.publishAt.getTime() !== this.publishAt?.getTime();
    const given = givenFields(changes);
    // Its order means nothing, and a form or a sheet may give another.
    if (isDeepStrictEqual(new Set(given.optionalKit), new Set(this.optionalKit)))
      delete given.optionalKit;
    if (this.starterDigest !== null) {
      const { isPro, published, publishAt } = this;
      if (isEdit(this, { ...given, isPro, published, publishAt })) this.starterDigest = null;
      else if (isEdit(this, given)) this.starterAccessChanged = true;
    }
    Object.assign(this, given);
    if (isScheduling) {
      if (this.publishAt && this.publishAt <= now)
        throw invalidField('publishAt', 'publishAt must be in the future.');
      this.published = false;
    } else if (this.published) this.publishAt = null;

    assertOrdered('age', this.ageMin, this.ageMax);
    assertOrdered('players', this.playersMin, this.playersMax);
    for (const [at, size] of this.areaSizes.entries()) {
      assertOrdered('age', size.ageMin ?? null, size.ageMax ?? null, `areaSizes.${at}.`);
      assertOrdered(
        'players',
        size.playersMin ?? null,
        size.playersMax ?? null,
        `areaSizes.${at}.`,
      );
    }

    Object.assign(this, settleKit(this, this.playersMax ?? this.playersMin ?? 1));
    this.optionalKit = [...new Set(this.optionalKit)].filter((it) =>
      Object.hasOwn(this.equipment, it),
    );
    this.categories = [...new Set(this.categories)];
    this.tags = this.tags.filter(
      (tag, at, all) => all.findIndex((it) => fold(it) === fold(tag)) === at,
    );
    Object.assign(this, publicationAfter(this, this.published, now));
    this.updatedAt = now;
    this.version += 1;

    const diagram = readDiagram(this.diagram);
    this.diagramSteps = diagram?.steps.length ?? 0;
    this.picture = diagram && pictureName(diagram, this.isPro);

    // Public fields only: a search must not reveal what a locked drill says.
    this.searchTitle = fold(this.title);
    this.searchText = fold(
      [this.title, ...this.tags, ...this.categories, this.description].join('\n'),
    );
    this.searchTags = this.tags.map(fold);
  }
}

/** Saving a drill as it is does not edit it. Values are compared as they would be stored. */
function isEdit(drill: DrillContent, changes: Partial<DrillContent>): boolean {
  const stored = (value: object): unknown => JSON.parse(JSON.stringify(value));
  return !isDeepStrictEqual(stored(drill), stored({ ...drill, ...changes }));
}

function assertOrdered(
  range: 'age' | 'players',
  min: number | null,
  max: number | null,
  within = '',
): void {
  if (min !== null && max !== null && min > max) {
    throw invalidField(
      `${within}${range}Max`,
      `${within}${range}Max (${max}) can't be less than ${range}Min (${min}).`,
    );
  }
}

/** The write side. */
export abstract class Drills {
  abstract byId(id: string): Promise<Drill | null>;
  abstract byIds(ids: string[]): Promise<Drill[]>;
  abstract dueForPublishing(now: Date): Promise<Drill[]>;
  /** With `formerId`, that address leads to the drill from now on. */
  abstract save(drill: Drill, formerId?: string): Promise<void>;
  abstract delete(drill: Drill): Promise<void>;
  /** True the first time it is called on a site. */
  abstract markSamplesInstalled(): Promise<boolean>;
  abstract samplesInstalled(): Promise<boolean>;
}
