import { useQuery } from '@tanstack/react-query';
import { ChevronRight } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import {
  ageGroup,
  type Topic,
  topicHeading,
  topicId,
  topicTitle,
  trailTo,
} from '@shared/site/topics';
import { topicQuery } from '@/api/topics';
import { LoadError } from '@/components/load-error';
import { PageMeta } from '@/components/page-meta';
import { Skeleton } from '@/components/ui/skeleton';
import { ReadyPractice } from './ready-practice';
import { TopicLinks } from './topic-links';

interface TopicOverviewProps {
  topic: Topic;
  /** Shown under the introduction. */
  tools: ReactNode;
  /** The topic's drills. */
  children: ReactNode;
}

/** All of a topic's page round its drills. */
export function TopicOverview({ topic, tools, children }: TopicOverviewProps): ReactNode {
  const { category, age } = topic;
  const query = useQuery(topicQuery(topicId(topic)));
  const page = query.data;
  const ages = page?.related.ages.map((it) => ({ category, age: it })) ?? [];
  const others = page?.related.categories.map((it) => ({ category: it, age })) ?? [];
  return (
    <div className="page-width pt-2 sm:pt-5">
      <PageMeta title={topicTitle(topic)} description={page?.description} indexed={page?.indexed} />
      <nav aria-label="Breadcrumb" className="flex items-center gap-1 text-muted-foreground">
        {trailTo(topic).map(({ name, path }) => (
          <Fragment key={path}>
            <Link to={path} className="truncate py-2.5 font-medium first:shrink-0 hover:underline">
              {name}
            </Link>
            <ChevronRight className="size-4 shrink-0" />
          </Fragment>
        ))}
      </nav>
      <div className="mb-6 grid grid-cols-1 items-start gap-x-10 gap-y-4 lg:mb-8 lg:grid-cols-[minmax(0,1fr)_23rem]">
        <div className="flex flex-col gap-3 sm:gap-4">
          <h1 className="text-3xl sm:text-5xl">{topicHeading(topic)}</h1>
          {page ? (
            <p className="whitespace-pre-line text-muted-foreground sm:text-lg">{page.intro}</p>
          ) : query.isError ? (
            <LoadError what="the introduction" query={query} />
          ) : (
            <Skeleton className="h-36" />
          )}
          {tools}
          <TopicLinks
            label="Age groups"
            byAge
            topics={category && ages.length > 0 ? [{ category }, ...ages] : ages}
          />
        </div>
        {page?.practice && <ReadyPractice practice={page.practice} />}
      </div>
      {children}
      {others.length > 0 && (
        <section className="mt-12">
          <h2 className="mb-4 text-2xl">
            {age === undefined ? 'More topics' : `More for ${ageGroup(age)}`}
          </h2>
          <TopicLinks
            label="Topics"
            topics={category && age !== undefined ? [{ age }, ...others] : others}
          />
        </section>
      )}
    </div>
  );
}
