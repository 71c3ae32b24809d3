// What can be checked of the starter library's data files without reading them as a coach would.
import { readdirSync, readFileSync } from 'node:fs';
import { areaFor, areaInWords } from '../../shared/drills/area';
import { drillsOn, MAIN_TOPICS, range } from '../../shared/planning/coverage';
import { countFor, kitEntries } from '../../shared/planning/drill-kit';
import { CATEGORIES } from '../../shared/drills/categories';
import { factsOf } from '../../shared/diagram/facts';
import { reviewDiagram } from '../../shared/diagram/review';
import { checkDiagram } from '../../shared/diagram/validate';
import { PHASES } from '../../shared/drills/terms';
import { checkForDuplicates } from './domain/duplicate-titles';
import { SAMPLE_IDS } from '../../shared/drills/sample-ids';
import { checkDrill } from './http/check-drill';

const ids = readdirSync('samples/drills');
const drills = ids.map((id) => JSON.parse(readFileSync(`samples/drills/${id}/drill.json`, 'utf8')));

const FILTER_FIELDS =
  'level isPro ageMin ageMax playersMin playersMax playersAtOnce minutes area equipment phase involvesHeading oddRole'.split(
    ' ',
  );
const FILLED =
  'description categories tags objectives setup steps coachingPoints keyWords progressions regressions'.split(
    ' ',
  );

const suits = (drill, age: number) => drill.ageMin <= age && age <= drill.ageMax;
const takes = (drill, players: number) =>
  drill.playersMin <= players && players <= drill.playersMax;
const broken = (rules: Record<string, boolean>) => Object.keys(rules).filter((it) => !rules[it]);

/** Whether four of a diagram's cones are the corners of this area. */
function isMarkedOut({ elements }, { length, width }) {
  const cones = elements.filter(({ kind }) => kind === 'cone');
  const hasCone = (x, y) => cones.some((it) => Math.hypot(it.x - x, it.y - y) < 0.01);
  const isCorner = ({ x, y }, across, down) =>
    hasCone(x + across, y) && hasCone(x, y + down) && hasCone(x + across, y + down);
  return cones.some((cone) => isCorner(cone, length, width) || isCorner(cone, width, length));
}

describe.each(ids.map((id, at) => [id, drills[at]]))('%s', (id, drill) => {
  it('is a whole drill that the API would take as it is', async () => {
    expect(drill.id).toBe(id);
    expect(JSON.parse(JSON.stringify(await checkDrill(structuredClone(drill))))).toEqual(drill);
    expect(FILTER_FIELDS.filter((field) => (drill[field] ?? null) === null)).toEqual([]);
    // A drill for all positions says so with null.
    expect(drill).toHaveProperty('position');
    expect(FILLED.filter((field) => !drill[field]?.length)).toEqual([]);
    const others = drills.filter((other) => other !== drill);
    expect(checkForDuplicates(drill.title, others).similar.map(({ title }) => title)).toEqual([]);
  });

  it('keeps the rules of the starter library', () => {
    const { playersMin, playersMax, playersAtOnce, coachingPoints, questions, phase } = drill;
    const words = JSON.stringify([FILLED.map((it) => drill[it]), questions, drill.diagram]);
    const sizes = drill.areaSizes ?? [];
    expect(
      broken({
        'has ages in order': drill.ageMin <= drill.ageMax,
        'has no heading at 10 and under': !drill.involvesHeading || drill.ageMin > 10,
        'has at most four categories': drill.categories.length <= 4,
        'takes every squad that is as large as one group': playersMax >= 2 * playersMin - 1,
        'has no more playing at once than a group holds': playersAtOnce <= playersMax,
        'is a game only if two thirds of its largest group play at once':
          phase !== 'game' || 3 * playersAtOnce >= 2 * playersMax,
        'prevents injury only as a warm-up': !drill.preventsInjury || phase === 'warm-up',
        'has three or four coaching points': [3, 4].includes(coachingPoints.length),
        'has coaching points that fit a phone': coachingPoints.every((it) => it.length <= 90),
        'has two to four key words': [2, 3, 4].includes(drill.keyWords.length),
        'has two questions with answers':
          questions?.length === 2 &&
          questions.every((it) => it.question.endsWith('?') && it.answer),
        'names its area first in its setup':
          /[\d.]+ m by [\d.]+ m/.exec(drill.setup)?.[0] === areaInWords(drill.area),
        'has sizes that each apply to some group': sizes.every((size, at) =>
          range(drill.ageMin, drill.ageMax).some((age) =>
            range(playersMin, playersMax).some(
              (players) =>
                !areaFor({ area: null, areaSizes: sizes.slice(0, at) }, age, players) &&
                areaFor({ area: null, areaSizes: [size] }, age, players),
            ),
          ),
        ),
        'writes every distance as "5 m", which can be shown in yards':
          !/adult steps|\d ?(cm|met(er|re)s?|y(ar)?ds?|ft|feet)\b|\dm\b|\d-m\b/.test(words),
        'does without only kit that it lists': (drill.optionalKit ?? []).every(
          (item) => item in drill.equipment && !['balls', 'cones'].includes(item),
        ),
      }),
    ).toEqual([]);
  });

  it('has a sound diagram that agrees with its facts', () => {
    const { diagram, fault } = checkDiagram(drill.diagram);
    expect(fault).toBeUndefined();
    expect(reviewDiagram(diagram)).toEqual([]);
    expect(diagram.steps.length).toBeGreaterThanOrEqual(2);
    expect(diagram.steps.filter(({ caption }) => !caption.trim())).toEqual([]);

    const { players, equipment } = factsOf(diagram);
    const { length, width } = diagram.pitch;
    if (!isMarkedOut(diagram, drill.area)) expect(drill.area).toEqual({ length, width });
    expect(range(drill.playersMin, drill.playersMax)).toContain(players);
    const listed = Object.fromEntries(
      kitEntries(drill).map((it) => [it.item, countFor(it, [players])]),
    );
    for (const item of ['cones', 'poles', 'goals', 'mini-goals'])
      expect([item, listed[item] ?? 0]).toEqual([item, equipment[item] ?? 0]);
    expect(listed.balls ?? 0).toBeGreaterThanOrEqual(equipment.balls ?? 0);
  });
});

describe('the starter library', () => {
  it('has at least 160 drills, the samples among them, and about a third are free', () => {
    expect(ids.length).toBeGreaterThanOrEqual(160);
    expect(ids).toEqual(expect.arrayContaining(SAMPLE_IDS));
    const free = drills.filter(({ isPro }) => !isPro).length / drills.length;
    expect(free).toBeGreaterThanOrEqual(0.3);
    expect(free).toBeLessThanOrEqual(0.37);
  });

  it('has three drills in every category', () => {
    expect(CATEGORIES.filter((it) => drillsOn(drills, it).length < 3)).toEqual([]);
  });

  it.each([...range(4, 18), 30])('has enough on each main topic for age %i', (age) => {
    const thin = MAIN_TOPICS.filter((topic) => {
      const phases = drillsOn(drills, topic, age).map(({ phase }) => phase);
      if (age <= 6) return phases.length < 3;
      return phases.length < 6 || !phases.includes('warm-up') || !phases.includes('game');
    });
    expect(thin).toEqual([]);
  });

  it.each<[string, readonly unknown[], (drill, value) => boolean]>([
    ['phase', PHASES, (drill, phase) => drill.phase === phase],
    ['group from 2 to 22, odd ones too', range(2, 22), takes],
  ])('covers every %s', (_, values, covers) => {
    expect(values.filter((value) => !drills.some((drill) => covers(drill, value)))).toEqual([]);
  });

  it('has drills for goalkeepers, with one in the diagram', () => {
    const forKeepers = drills.filter(({ position }) => position === 'Goalkeeper');
    expect(forKeepers).not.toEqual([]);
    for (const { diagram } of forKeepers)
      expect(diagram.elements).toContainEqual(expect.objectContaining({ team: 'keeper' }));
  });

  it.each([...range(4, 18), 30])(
    'has a free drill for each phase of a practice at age %i',
    (age) => {
      const free = drills.filter((drill) => !drill.isPro && suits(drill, age));
      expect(PHASES.filter((phase) => !free.some((drill) => drill.phase === phase))).toEqual([]);
    },
  );
});
