// The format in which a device stores plans for use offline. Later releases must open it, so it has
// its own fields and does not follow the API's. docs/field-mode.md describes it.
import * as v from 'valibot';
import { LEVELS, ODD_ROLES, PHASES, POSITIONS } from '../drills/terms';
import { COUNTED_BY } from '../planning/drill-kit';

const count = v.nullable(v.number());
const texts = v.optional(v.array(v.string()), []);
const kit = v.record(v.string(), v.number());
const area = { length: v.number(), width: v.number() };
const limit = v.optional(v.number());
const areaSize = v.object({
  ...area,
  ageMin: limit,
  ageMax: limit,
  playersMin: limit,
  playersMax: limit,
});
const question = v.object({ question: v.string(), answer: v.string() });
const counting = v.object({ by: v.picklist(COUNTED_BY), each: v.number() });

/** A value that this release doesn't know is read as if it were blank. */
function term<const Terms extends readonly string[]>(
  terms: Terms,
): v.GenericSchema<unknown, Terms[number] | null> {
  return v.fallback(v.nullable(v.picklist(terms)), null);
}

/** An uploaded video, as this member may play it. Its file is stored apart, and only if they ask. */
const playbackSchema = v.object({
  url: v.string(),
  seconds: count,
  wholeSeconds: count,
  isPreview: v.boolean(),
  small: v.nullable(v.object({ url: v.string(), bytes: v.number() })),
  captions: v.nullable(v.string()),
  planId: v.optional(v.string()),
});

// A field that a later release added is optional, so that earlier records still open.
const drillSchema = v.object({
  id: v.string(),
  title: v.string(),
  description: v.string(),
  categories: texts,
  tags: texts,
  level: term(LEVELS),
  position: term(POSITIONS),
  phase: term(PHASES),
  oddRole: term(ODD_ROLES),
  ageMin: count,
  ageMax: count,
  playersMin: count,
  playersMax: count,
  playersAtOnce: v.optional(count, null),
  minutes: count,
  area: v.nullable(v.object(area)),
  areaSizes: v.optional(v.array(areaSize), []),
  equipment: kit,
  optionalKit: texts,
  // If this is missing, or counts in a way that this release doesn't know, `equipment` is used.
  equipmentCounting: v.optional(v.fallback(v.record(v.string(), counting), {})),
  involvesHeading: v.nullable(v.boolean()),
  preventsInjury: v.optional(v.boolean(), false),
  locked: v.boolean(),
  objectives: texts,
  setup: v.optional(v.string(), ''),
  steps: texts,
  coachingPoints: texts,
  keyWords: texts,
  questions: v.optional(v.array(question), []),
  regressions: texts,
  progressions: texts,
  playback: v.optional(v.fallback(v.nullable(playbackSchema), null)),
  // It has a version of its own, and is checked when it is drawn.
  diagram: v.optional(v.unknown(), null),
});

/** In place of a member's id, on a shared plan that a guest runs. */
export const GUEST = 'guest';

export const stamp = { version: v.literal(1), memberId: v.string(), keptAt: v.number() };

export const keptPlanSchema = v.object({
  format: v.literal('drillbook-kept-plan'),
  ...stamp,
  id: v.string(),
  updatedAt: v.string(),
  planVersion: v.optional(v.number()),
  /** It is kept as a coming practice, and goes when it no longer is one. */
  isAutomatic: v.optional(v.boolean()),
  /** The team whose practice it is. */
  team: v.nullish(v.object({ id: v.string(), name: v.string() })),
  title: v.string(),
  date: v.nullable(v.string()),
  time: v.nullable(v.string()),
  age: v.number(),
  players: v.number(),
  category: v.nullable(v.string()),
  equipment: v.nullable(kit),
  space: v.nullish(v.object({ length: v.number(), width: v.number() })),
  problem: v.nullish(v.string()),
  notes: v.string(),
  blocks: v.array(
    v.object({
      drillId: v.nullable(v.string()),
      title: v.string(),
      minutes: v.number(),
      notes: v.string(),
      phase: term(PHASES),
      drillRemoved: v.boolean(),
      variation: v.optional(v.number()),
    }),
  ),
  /** The blocks' drills and the reserves. */
  drills: v.array(drillSchema),
});

const keptFavoritesSchema = v.object({
  format: v.literal('drillbook-kept-favorites'),
  ...stamp,
  drills: v.array(drillSchema),
});

const keptSchema = v.variant('format', [keptPlanSchema, keptFavoritesSchema]);

export type KeptDrill = v.InferOutput<typeof drillSchema>;
export type KeptPlayback = v.InferOutput<typeof playbackSchema>;
export type KeptPlan = v.InferOutput<typeof keptPlanSchema>;
export type KeptFavorites = v.InferOutput<typeof keptFavoritesSchema>;
export type Kept = KeptPlan | KeptFavorites;

type GivenDrill = v.InferInput<typeof drillSchema>;
type Stamp = Pick<Kept, 'memberId' | 'keptAt'>;
type GivenPlan = Omit<KeptPlan, keyof Stamp | 'format' | 'version' | 'blocks' | 'drills'> & {
  blocks: (KeptPlan['blocks'][number] & { drill: GivenDrill | null })[];
};

/** Fields that the format doesn't name are left out. */
export function toKeptPlan(plan: GivenPlan, reserves: GivenDrill[], by: Stamp): KeptPlan {
  const all = [...plan.blocks.flatMap(({ drill }) => drill ?? []), ...reserves];
  const drills = [...new Map(all.map((drill) => [drill.id, drill])).values()];
  const format = 'drillbook-kept-plan';
  return v.parse(keptPlanSchema, { ...plan, ...by, format, version: 1, drills });
}

export function toKeptFavorites(drills: GivenDrill[], by: Stamp): KeptFavorites {
  const format = 'drillbook-kept-favorites';
  return v.parse(keptFavoritesSchema, { ...by, format, version: 1, drills });
}

/** Null for a record that is damaged, or of a later version. */
export function readKept(stored: unknown): Kept | null {
  const { success, output } = v.safeParse(keptSchema, stored);
  return success ? output : null;
}
