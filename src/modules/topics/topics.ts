import { Injectable } from '@nestjs/common';
import { AppError } from '../../kernel/errors';
import { CATEGORIES, type Category } from '../../shared/drills/categories';
import { countOf, grouped } from '../../shared/format/count-of';
import type { PlannableDrill } from '../../shared/planning/terms';
import { relatedTo } from '../../shared/planning/topics';
import { summarize } from '../../shared/site/pages';
import {
  FEWEST_INDEXED,
  TOPIC_AGES,
  type Topic,
  topicHeading,
  topicId,
  topicKind,
  topicPath,
} from '../../shared/site/topics';
import { cachedByRevision, Library } from '../catalog';
import { builtInIntro } from './built-in-intros';
import { OwnIntros } from './own-intros';
import { type ReadyPractice, readyPractice } from './ready-practice';
import { type TopicCount, TopicCounts } from './topic-counts';

/** The categories and ages that have an indexed page. */
export interface TopicMenu {
  categories: Category[];
  ages: number[];
}

export interface TopicSummary extends TopicCount {
  id: string;
  path: string;
  heading: string;
  indexed: boolean;
  intro: string;
  hasOwnIntro: boolean;
}

export interface TopicView extends TopicSummary {
  description: string;
  practice: ReadyPractice | null;
  /** The other categories at this page's age, and the ages of its category. */
  related: TopicMenu;
}

/** What follows from the drills as they are at one revision. */
interface Shelf {
  counts: TopicCounts;
  freeDrills: PlannableDrill[];
  menu: TopicMenu;
  /** Planned when a page is first asked for. */
  practices: Map<string, Promise<ReadyPractice | null>>;
}

const ALL_TOPICS = new Map(
  [undefined, ...TOPIC_AGES]
    .flatMap((age) => [undefined, ...CATEGORIES].map((category): Topic => ({ category, age })))
    .slice(1)
    .map((topic) => [topicId(topic), topic]),
);

export function topicOf(id: string): Topic {
  const topic = ALL_TOPICS.get(id);
  if (!topic) throw new AppError('not_found', 'Topic not found.');
  return topic;
}

/** The nearest categories come first, and then those with the most drills. */
function menuAround({ category, age }: Topic, counts: TopicCounts): TopicMenu {
  const total = (it: Category): number => counts.of({ category: it, age }).total;
  const near = relatedTo(category ?? null, null);
  const categories = CATEGORIES.filter((it) => it !== category && total(it) >= FEWEST_INDEXED);
  return {
    categories: categories.sort(
      (a, b) => Number(near.includes(b)) - Number(near.includes(a)) || total(b) - total(a),
    ),
    ages: TOPIC_AGES.filter((it) => counts.of({ category, age: it }).total >= FEWEST_INDEXED),
  };
}

function summaryOf(
  topic: Topic,
  counts: TopicCounts,
  intros: ReadonlyMap<string, string>,
): TopicSummary {
  const id = topicId(topic);
  const count = counts.of(topic);
  return {
    id,
    path: topicPath(topic),
    heading: topicHeading(topic),
    ...count,
    indexed: count.total >= FEWEST_INDEXED,
    intro: intros.get(id) ?? builtInIntro(topic),
    hasOwnIntro: intros.has(id),
  };
}

/** What a search result says: what is on the page, and then how its introduction starts. */
function describe(
  topic: Topic,
  { total, free, intro }: TopicSummary,
  practice: ReadyPractice | null,
): string {
  if (total === 0) return summarize(intro);
  const facts = [
    countOf(total, `${topicKind(topic)} drill`),
    free > 0 && (free === total ? 'free to use' : `${grouped(free)} of them free`),
    practice && `and a ready ${practice.minutes}-minute practice`,
  ];
  const opening = /^.*?[.!?](?=\s)/s.exec(intro)?.[0] ?? intro;
  return summarize(`${facts.filter(Boolean).join(', ')}. ${opening}`);
}

/** The pages that gather a category's or an age's drills. They are the same for every viewer. */
@Injectable()
export class Topics {
  private readonly shelf: () => Promise<Shelf>;

  constructor(
    library: Library,
    private readonly intros: OwnIntros,
  ) {
    this.shelf = cachedByRevision(library, async () => {
      const drills = (await library.index()).published.map(({ summary }) => summary);
      const counts = new TopicCounts(drills);
      return {
        counts,
        freeDrills: drills.filter(({ isPro }) => !isPro),
        menu: menuAround({}, counts),
        practices: new Map(),
      };
    });
  }

  /** With the catalog's revision, it decides all that a topic page shows. */
  revision(): Promise<string> {
    return this.intros.revision();
  }

  async menu(): Promise<TopicMenu> {
    return (await this.shelf()).menu;
  }

  /** Every topic that has a drill or an introduction by the owner. */
  async list(): Promise<TopicSummary[]> {
    const { counts } = await this.shelf();
    const intros = await this.intros.all();
    return [...ALL_TOPICS.values()]
      .map((topic) => summaryOf(topic, counts, intros))
      .filter(({ total, hasOwnIntro }) => total > 0 || hasOwnIntro);
  }

  async view(topic: Topic): Promise<TopicView> {
    const { counts, freeDrills, practices } = await this.shelf();
    const summary = summaryOf(topic, counts, await this.intros.all());
    if (!practices.has(summary.id))
      practices.set(summary.id, readyPractice(topic, freeDrills, counts));
    const practice = (await practices.get(summary.id)) ?? null;
    return {
      ...summary,
      description: describe(topic, summary, practice),
      practice,
      related: menuAround(topic, counts),
    };
  }

  /** Null brings the built-in introduction back. */
  async setIntro(topic: Topic, intro: string | null): Promise<void> {
    if (intro === null || intro === builtInIntro(topic)) await this.intros.remove(topicId(topic));
    else await this.intros.save(topicId(topic), intro);
  }
}
