import type { TableField } from '../tables';

const names = (list: string): string[] => list.split(', ');

const FIELDS = [
  {
    name: 'title',
    label: 'Title',
    required: true,
    unless: 'id',
    aliases: names(
      'drill name, drill title, name, drill, exercise, exercise name, activity, activity name, name of drill, name of activity, activity title, exercise title, drill/game, drill/activity, game/activity, activity/game, game name, practice name, practice title, session name, session title, game, practice, drills, activities',
    ),
  },
  { name: 'id', label: 'Slug', aliases: names('drill id, url slug') },
  {
    name: 'description',
    label: 'Description',
    aliases: names(
      'summary, overview, about, desc, short description, brief description, details, explanation',
    ),
  },
  {
    name: 'categories',
    label: 'Categories',
    joins: true,
    aliases: names(
      'category, topics, topic, themes, theme, focus, focus area, focus areas, main focus, skill focus, skill, skills, subject, subtopic, subcategory, type',
    ),
  },
  { name: 'tags', label: 'Tags', joins: true, aliases: names('tag, keywords, labels') },
  {
    name: 'level',
    label: 'Level',
    aliases: names(
      'difficulty, skill level, levels, difficulty level, ability, ability level, experience, standard',
    ),
  },
  { name: 'position', label: 'Position', aliases: names('positions, player position') },
  {
    name: 'age',
    label: 'Ages',
    aliases: names(
      'age range, age group, age groups, age band, age bands, age level, suitable for, division',
    ),
  },
  {
    name: 'ageMin',
    label: 'Youngest age',
    aliases: names('min age, minimum age, age from, from age, ages min, youngest'),
  },
  {
    name: 'ageMax',
    label: 'Oldest age',
    aliases: names('max age, maximum age, age to, to age, ages max, oldest'),
  },
  {
    name: 'players',
    label: 'Players',
    aliases: names(
      'number of players, no of players, # of players, no players, num players, player count, group size, player numbers, numbers, players per group, kids, # of kids, participants',
    ),
  },
  {
    name: 'playersMin',
    label: 'Fewest players',
    aliases: names('min players, minimum players, min # of players, min no of players'),
  },
  {
    name: 'playersMax',
    label: 'Most players',
    aliases: names('max players, maximum players, max # of players, max no of players'),
  },
  {
    name: 'minutes',
    label: 'Minutes',
    aliases: names(
      'duration, duration minutes, duration min, duration mins, time, mins, time minutes, time mins, time min, timing, how long, length',
    ),
  },
  {
    name: 'area',
    label: 'Area',
    aliases: names(
      'area size, pitch size, field size, grid size, grid, dimensions, space, playing area, pitch, field, size',
    ),
  },
  {
    name: 'areaLength',
    label: 'Area length',
    aliases: names('area length m, area length yd, pitch length, field length, grid length'),
    beside: ['length', 'width'],
  },
  {
    name: 'areaWidth',
    label: 'Area width',
    aliases: names(
      'area width m, area width yd, pitch width, field width, grid width, width, width m, width yd, width yds',
    ),
  },
  {
    name: 'equipment',
    label: 'Equipment',
    aliases: names('kit, materials, gear, kit list, equip, supplies, resources, what you need'),
  },
  {
    name: 'phase',
    label: 'Phase',
    aliases: names(
      'session phase, practice phase, phase of session, phase of practice, part of session, part of practice, session part, stage, segment, part, section',
    ),
  },
  { name: 'involvesHeading', label: 'Involves heading', aliases: names('heading, headers') },
  {
    name: 'objectives',
    label: 'Objectives',
    joins: true,
    aliases: names(
      'objective, goal, aims, aim, purpose, learning objectives, learning objective, learning outcomes, learning outcome, outcomes, outcome',
    ),
  },
  {
    name: 'setup',
    label: 'Setup',
    aliases: names('organization, organisation, how to set up, layout'),
  },
  {
    name: 'steps',
    label: 'Steps',
    joins: true,
    aliases: names(
      'instructions, how to play, how it works, how to run it, step, rules, directions, method, procedure, execution, what to do',
    ),
  },
  {
    name: 'coachingPoints',
    label: 'Coaching points',
    joins: true,
    aliases: names(
      'coaching point, key points, key point, coaching tips, tips, key coaching points, teaching points, coaching cues, cues, key factors, what to look for, points of emphasis, guided questions',
    ),
  },
  {
    name: 'progressions',
    label: 'Progressions',
    joins: true,
    aliases: names(
      'progression, make it harder, make harder, harder, too easy, more challenging, challenge, variations, variation, extensions, extension',
    ),
  },
  {
    name: 'regressions',
    label: 'Regressions',
    joins: true,
    aliases: names(
      'regression, make it easier, make easier, easier, too hard, less challenging, simplify',
    ),
  },
  {
    name: 'isPro',
    label: 'Pro',
    aliases: names(
      'pro only, premium, paid, access, tier, free/pro, pro/free, free or pro, free/paid, membership, members only, subscribers only, pro drill, locked, free, is free',
    ),
  },
  {
    name: 'published',
    label: 'Published',
    aliases: names('is published, publish, live, visible, status, draft, is draft'),
  },
  {
    name: 'video',
    label: 'Video',
    isLink: true,
    aliases: names(
      'video url, video link, video file, youtube, youtube link, youtube url, vimeo, link to video, clip',
    ),
  },
  {
    name: 'thumbnail',
    label: 'Thumbnail',
    isLink: true,
    aliases: names('thumbnail url, thumbnail file, image, image url, picture, photo'),
  },
  {
    name: 'pdf',
    label: 'PDF',
    isLink: true,
    aliases: names(
      'pdf url, pdf link, pdf file, pdf name, pdf file name, file, file name, handout',
    ),
  },
  { name: 'diagram', label: 'Diagram (JSON)' },
  { name: 'publishAt', label: 'Scheduled for', aliases: names('publish on') },
  { name: 'createdAt', label: 'Created', aliases: names('date created, created on, date added') },
  {
    name: 'updatedAt',
    label: 'Updated',
    aliases: names('last updated, updated on, last modified'),
  },
  { name: 'publishedAt', label: 'First published', aliases: names('published on, date published') },
  {
    name: 'oddRole',
    label: 'Odd player',
    aliases: names('odd number, odd numbers, odd player role, extra player, spare player'),
  },
  { name: 'formerIds', label: 'Former slugs' },
  { name: 'videoUploadedAs', label: 'Video uploaded as' },
  { name: 'thumbnailUploadedAs', label: 'Thumbnail uploaded as' },
  { name: 'pdfUploadedAs', label: 'PDF uploaded as' },
  {
    name: 'playersAtOnce',
    label: 'Playing at once',
    aliases: names(
      'at once, play at once, active players, players active, players at a time, playing at a time, active at once',
    ),
  },
  {
    name: 'areaSizes',
    label: 'Other sizes',
    aliases: names('sizes, sizes by age, size by age, area by age, areas by age, other areas'),
  },
  {
    name: 'optionalKit',
    label: 'Can do without',
    aliases: names('optional equipment, optional gear, optional items'),
  },
  {
    name: 'preventsInjury',
    label: 'Prevents injury',
    aliases: names('injury prevention, prevents injuries, injury prevention warm up'),
  },
  // "Key words" alone means tags, and "Guided questions" coaching points, as owners' sheets expect.
  {
    name: 'keyWords',
    label: 'Key words to say',
    joins: true,
    aliases: names(
      'words to say, what to say, call outs, calls, cue words, buzzwords, key phrases',
    ),
  },
  {
    name: 'questions',
    label: 'Questions',
    joins: true,
    aliases: names(
      'question, questions to ask, what to ask, ask the players, questions and answers, q&a, guiding questions, coaching questions',
    ),
  },
] as const satisfies TableField[];

export type DrillField = (typeof FIELDS)[number]['name'];

export const DRILL_FIELDS: readonly TableField<DrillField>[] = FIELDS;
