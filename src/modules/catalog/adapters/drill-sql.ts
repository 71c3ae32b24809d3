import { PICTURE_PREFIX, pictureEnding } from '../../../shared/media/addresses';

/** Uploaded, linked, or a card that is made from the steps or the diagram. */
const HAS_PDF = `(d.pdf <> '' or d.picture is not null or d.steps <> '[]')`;

const ENDING = `case when d.is_pro then '${pictureEnding(true)}' else '${pictureEnding(false)}' end`;
const THUMBNAIL = `coalesce(nullif(d.thumbnail, ''), '${PICTURE_PREFIX}' || d.picture || ${ENDING} || '.png', '')`;

export const FIRST_PUBLISHED = 'coalesce(d.formerly_published_at, d.published_at)';

/** The columns of a `DrillSummary`, from a table `d`, with the SQL for those that differ by table. */
export const summaryColumns = ({
  thumbnail = THUMBNAIL,
  isPro = 'd.is_pro',
  description = 'd.description',
  objectives = 'd.objectives',
} = {}): string => `
  d.id, d.title, ${description} as description, d.categories, d.tags, d.level, d.position,
  ${objectives} as objectives, d.video,
  ${thumbnail} as thumbnail, ${HAS_PDF} as "hasPdf", d.picture is not null as "hasDiagram",
  d.pdf = '' and ${HAS_PDF} as "pdfIsCard",
  d.odd_role as "oddRole", ${isPro} as "isPro", d.published, d.age_min as "ageMin",
  d.age_max as "ageMax", d.players_min as "playersMin", d.players_max as "playersMax", d.minutes,
  d.area, d.equipment, d.equipment_counting as "equipmentCounting",
  d.players_at_once as "playersAtOnce", d.area_sizes as "areaSizes",
  d.optional_kit as "optionalKit", d.prevents_injury as "preventsInjury",
  d.phase, d.involves_heading as "involvesHeading", d.version,
  d.created_at as "createdAt", d.updated_at as "updatedAt", d.published_at as "publishedAt",
  ${FIRST_PUBLISHED} as "firstPublishedAt", d.publish_at as "publishAt",
  json_build_object(
    'setup', d.setup <> '',
    'steps', jsonb_array_length(d.steps),
    'coachingPoints', jsonb_array_length(d.coaching_points),
    'keyWords', jsonb_array_length(d.key_words),
    'questions', jsonb_array_length(d.questions),
    'progressions', jsonb_array_length(d.progressions),
    'regressions', jsonb_array_length(d.regressions),
    'diagramSteps', d.diagram_steps
  ) as contents`;

/** From `drills d`. */
export const SUMMARY = summaryColumns();

/** A `DrillCoaching` as one column. */
export const COACHING = `
  json_build_object('setup', d.setup, 'steps', d.steps, 'coachingPoints', d.coaching_points,
    'keyWords', d.key_words, 'questions', d.questions,
    'progressions', d.progressions, 'regressions', d.regressions, 'diagram', d.diagram) as coaching`;

export const NEWEST_FIRST = 'd.created_at desc, d.uid desc';

export const TABLE_CONDITIONS = {
  published: 'd.published',
  draft: 'not d.published and d.publish_at is null',
  scheduled: 'd.publish_at is not null',
  pro: 'd.is_pro',
  free: 'not d.is_pro',
  pdf: `not ${HAS_PDF}`,
  facts:
    '(coalesce(d.age_min, d.age_max) is null or coalesce(d.players_min, d.players_max) is null)',
};

export const TABLE_ORDERS = {
  created: NEWEST_FIRST,
  updated: 'd.updated_at desc, d.uid desc',
  title: 'd.search_title, d.uid',
};

/** The drills that the member in $1 can have as favorites. */
export const LIKEABLE = `(
  select uid, id, search_title from drills where published union all
  select uid, id, search_title from own_drills where created_by = $1 and deleted_at is null)`;
