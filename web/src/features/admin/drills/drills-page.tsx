import { useQuery } from '@tanstack/react-query';
import { ClipboardList, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { EmptyState } from '@/components/empty-state';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import AddDrillButton from '../add-drill-button';
import { Loaded } from '../shared/loaded';
import { PageHeading } from '../shared/page-heading';
import { Pager } from '../shared/pager';
import { useTableParams } from '../shared/use-table-params';
import { DrillFilters } from './drill-filters';
import { DrillTable } from './drill-table';
import { FormerFilesPanel } from './former-files-panel';
import { isFiltered, PAGE_SIZE, readFilters, tableQuery } from './queries';
import { StarterPanel } from './starter-panel';

export default function DrillsPage(): ReactNode {
  const params = useTableParams();
  const filters = readFilters(params);
  const table = useQuery(tableQuery(filters));

  const nothing = isFiltered(filters) ? (
    <EmptyState
      icon={SearchX}
      title="No drills match your filters."
      text="Try other words or fewer filters."
    >
      <Button variant="outline" onClick={params.clear}>
        Show all drills
      </Button>
    </EmptyState>
  ) : (
    <EmptyState
      icon={ClipboardList}
      title="No drills yet."
      text="Press Add Drill to start your library, or add the starter drills below."
    />
  );

  return (
    <>
      <PageHeading title="Drills" description="Everything in your library, drafts included.">
        <Button asChild variant="outline">
          <Link to="/admin/clips">Add clips</Link>
        </Button>
        <AddDrillButton />
      </PageHeading>
      <Card className="flex flex-col gap-4 p-4 sm:p-6">
        <DrillFilters filters={filters} params={params} />
        <Loaded query={table} what="the drills">
          {({ items, total }) => (
            <>
              {items.length > 0 && <DrillTable drills={items} />}
              {total === 0 && nothing}
              <Pager
                offset={params.offset}
                limit={PAGE_SIZE}
                count={items.length}
                total={total}
                onChange={params.setOffset}
              />
            </>
          )}
        </Loaded>
      </Card>
      <FormerFilesPanel />
      <StarterPanel />
    </>
  );
}
