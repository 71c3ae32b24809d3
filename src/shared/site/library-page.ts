import type { DrillFilters } from '../drills/filters';
import { type Page, PAGES } from './pages';
import { TOPIC_AGES, topicPath, topicTitle } from './topics';

/**
 * The library's tags under its filters. A list that a topic page also shows points search engines to
 * that page. Other filters can be combined without end, so their lists are not indexed.
 */
export function libraryPage(filters: DrillFilters): Page {
  const { category, age, q, tag } = filters;
  const library = { title: null, ...PAGES['/drills'] };
  // A sort shows the same drills.
  const given = Object.entries(filters).filter(([name, it]) => it !== undefined && name !== 'sort');
  if (given.length === 0) return library;

  const topic = { category, age: TOPIC_AGES.find((it) => it === age) };
  const topicParts = Object.values(topic).filter(Boolean).length;
  if (topicParts === given.length)
    return { ...library, title: topicTitle(topic), canonical: topicPath(topic) };

  const title = [
    q && `“${q}”`,
    topicParts > 0 ? topicTitle(topic) : q || tag ? 'Soccer Drills' : 'Filtered Soccer Drills',
  ].filter(Boolean);
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return {
    title: title.join(' in ') + (tag ? ` Tagged “${tag}”` : ''),
    description: library.description,
    canonical: `/drills?${query.toString()}`,
  };
}
