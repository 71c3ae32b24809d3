import { queryOptions, type DataTag, type UseQueryOptions } from '@tanstack/react-query';
import { api, unwrap, type Schemas } from './client';

export type TopicPage = Schemas['Topic'];

type TopicQuery = UseQueryOptions<TopicPage, Error, TopicPage, string[]> & {
  queryKey: DataTag<string[], TopicPage, Error>;
};

/** Its key starts with 'drills', because a change to a drill changes its topics. */
export function topicQuery(id: string): TopicQuery {
  return queryOptions({
    queryKey: ['drills', 'topic', id],
    queryFn: () => unwrap(api.GET('/api/topics/{id}', { params: { path: { id } } })),
  });
}
