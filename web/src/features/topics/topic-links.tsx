import type { ReactNode } from 'react';
import { NavLink } from 'react-router-dom';
import { ageGroup, type Topic, topicHeading, topicPath } from '@shared/site/topics';
import { cn } from '@/lib/cn';

interface TopicLinksProps {
  label: string;
  /** Their ages are shown in place of their headings. */
  byAge?: boolean;
  topics: Topic[];
}

/** Links to topic pages, as chips. */
export function TopicLinks({ label, byAge, topics }: TopicLinksProps): ReactNode {
  if (topics.length === 0) return null;
  const nameOf = (topic: Topic): string => {
    if (!byAge) return topicHeading(topic);
    return topic.age === undefined ? 'All ages' : ageGroup(topic.age);
  };
  return (
    <nav
      aria-label={label}
      className={cn(
        // On the list, so that fifty links don't each repeat it in the page.
        'flex flex-wrap gap-2 text-sm font-medium *:flex *:min-h-11 *:min-w-11 *:shrink-0 *:items-center *:justify-center *:rounded-full *:border *:bg-card *:px-3.5 *:hover:border-primary *:aria-[current=page]:border-primary *:aria-[current=page]:bg-primary *:aria-[current=page]:text-primary-foreground',
        byAge
          ? 'max-sm:-mx-4 max-sm:-my-1 max-sm:flex-nowrap max-sm:overflow-x-auto max-sm:mask-r-from-85% max-sm:py-1 max-sm:pr-12 max-sm:pl-4 max-sm:*:aria-[current=page]:-order-1'
          : 'max-sm:grid max-sm:grid-cols-2 max-sm:leading-tight max-sm:*:justify-start max-sm:*:rounded-xl max-sm:*:py-1',
      )}
    >
      {topics.map((topic) => (
        <NavLink key={topicPath(topic)} to={topicPath(topic)} end className={() => undefined}>
          {nameOf(topic)}
        </NavLink>
      ))}
    </nav>
  );
}
