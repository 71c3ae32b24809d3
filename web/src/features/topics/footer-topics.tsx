import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { type Topic, topicHeading, topicPath } from '@shared/site/topics';
import { useSite } from '@/api/site';

const CATEGORIES_SHOWN = 4;
/** U6, U8, U10 and U12, which most volunteers coach. */
const AGES_SHOWN = [5, 7, 9, 11];

export function FooterTopics(): ReactNode {
  const { ages, categories } = useSite().topics;
  const topics: Topic[] = [
    ...categories.slice(0, CATEGORIES_SHOWN).map((category) => ({ category })),
    ...ages.filter((age) => AGES_SHOWN.includes(age)).map((age) => ({ age })),
  ];
  if (topics.length === 0) return null;
  return (
    <nav
      aria-label="Drills by topic"
      className="page-width -mb-4 grid grid-flow-col grid-rows-[repeat(4,auto)] gap-x-6 pt-6 *:py-3 *:hover:text-foreground *:hover:underline sm:flex sm:flex-wrap"
    >
      {topics.map((topic) => (
        <Link key={topicPath(topic)} to={topicPath(topic)}>
          {topicHeading(topic)}
        </Link>
      ))}
    </nav>
  );
}
