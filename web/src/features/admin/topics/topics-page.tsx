import { useQuery } from '@tanstack/react-query';
import { Pencil, Signpost } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { FEWEST_INDEXED } from '@shared/site/topics';
import { api, unwrap, type Schemas } from '@/api/client';
import { EmptyState } from '@/components/empty-state';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { countOf } from '@/lib/format';
import { Loaded } from '../shared/loaded';
import { PageHeading } from '../shared/page-heading';
import { Pager } from '../shared/pager';
import { TableSearch } from '../shared/table-search';
import { useTableParams } from '../shared/use-table-params';
import IntroDialog from './intro-dialog';

type Row = Schemas['TopicSummary'];

const PAGE_SIZE = 25;

/** The owner's own come first, then categories, ages and pairs of them, each with the fullest first. */
function matching(topics: Row[], words: string): Row[] {
  const wanted = words.toLowerCase().split(/\s+/);
  const rank = ({ id }: Row): number => (/^u\d/.test(id) ? 1 : /-u\d+$/.test(id) ? 2 : 0);
  return topics
    .filter(({ heading, id }) =>
      wanted.every((word) => `${heading} ${id}`.toLowerCase().includes(word)),
    )
    .sort(
      (a, b) =>
        Number(b.hasOwnIntro) - Number(a.hasOwnIntro) || rank(a) - rank(b) || b.total - a.total,
    );
}

export default function TopicsPage(): ReactNode {
  const { text, set, offset, setOffset } = useTableParams();
  const [editing, edit] = useState<string | null>(null);
  const topics = useQuery({
    queryKey: ['drills', 'topics'],
    queryFn: () => unwrap(api.GET('/api/admin/topics')),
    staleTime: 0,
  });

  return (
    <>
      <PageHeading
        title="Topic Pages"
        description={`Each category and age group has a page, which search engines may list once it has ${FEWEST_INDEXED} drills. Put its introduction in your own words here.`}
      />
      <Card className="flex flex-col gap-2 p-4 sm:p-6">
        <TableSearch
          label="Search topics"
          placeholder="Such as U10 passing"
          value={text('q')}
          onSearch={(q) => set({ q })}
        />
        <Loaded query={topics} what="the topic pages">
          {({ items }) => {
            const found = matching(items, text('q') ?? '');
            const shown = found.slice(offset, offset + PAGE_SIZE);
            return (
              <>
                {found.length === 0 ? (
                  <EmptyState
                    icon={Signpost}
                    title={items.length > 0 ? 'No topic matches.' : 'No topic has a drill yet.'}
                    text="A page is listed here once a published drill has its category or its age."
                  />
                ) : (
                  <ul aria-label="Topic pages" className="divide-y">
                    {shown.map((topic) => (
                      <TopicRow key={topic.id} topic={topic} onEdit={() => edit(topic.id)} />
                    ))}
                  </ul>
                )}
                <Pager
                  offset={offset}
                  limit={PAGE_SIZE}
                  count={shown.length}
                  total={found.length}
                  onChange={setOffset}
                />
              </>
            );
          }}
        </Loaded>
      </Card>
      {editing && <IntroDialog id={editing} onClose={() => edit(null)} />}
    </>
  );
}

function TopicRow({ topic, onEdit }: { topic: Row; onEdit: () => void }): ReactNode {
  return (
    <li className="flex items-center gap-3 pb-3">
      <div className="min-w-0 flex-1">
        <div className="flex flex-wrap items-center gap-x-2">
          <Link to={topic.path} className="py-2.5 font-semibold hover:underline">
            {topic.heading}
          </Link>
          <span className="text-sm text-muted-foreground">{countOf(topic.total, 'drill')}</span>
          {topic.hasOwnIntro && <Badge>Your words</Badge>}
          {!topic.indexed && <Badge variant="secondary">Too few for search engines</Badge>}
        </div>
        <p className="line-clamp-2 text-sm text-muted-foreground">{topic.intro}</p>
      </div>
      <Button variant="outline" size="sm" aria-label={`Edit ${topic.heading}`} onClick={onEdit}>
        <Pencil /> Edit
      </Button>
    </li>
  );
}
