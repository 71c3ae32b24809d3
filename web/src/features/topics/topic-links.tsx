import type { ReactNode } from 'react';
import { NavLink } from 'react-router-dom';
import { ageGroup, type Topic, topicHeading, topicPath } from '@shared/site/topics';
import { cn } from '@/lib/cn';

interface TopicLinksProps {
  label: string;
  /** Their ages are shown in place of their headings. */
  byAge?: boolean;
  topics: Topic[];
  className?: string;
}

/** Links to topic pages, as chips. */
export function TopicLinks({ label, byAge, topics, className }: TopicLinksProps): ReactNode {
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
        className,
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
