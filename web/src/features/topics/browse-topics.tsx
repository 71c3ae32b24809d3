import type { ReactNode } from 'react';
import { useSite } from '@/api/site';
import { TopicLinks } from './topic-links';

/** Links to the page of every age and category that has enough drills. */
export function BrowseTopics(): ReactNode {
  const { ages, categories } = useSite().topics;
  if (ages.length + categories.length === 0) return null;
  return (
    <section id="topics" className="mt-12 flex scroll-mt-20 flex-col gap-4">
      <h2 className="text-2xl">Browse by age and topic</h2>
      <TopicLinks label="Age groups" byAge topics={ages.map((age) => ({ age }))} />
      <TopicLinks label="Topics" topics={categories.map((category) => ({ category }))} />
    </section>
  );
}
