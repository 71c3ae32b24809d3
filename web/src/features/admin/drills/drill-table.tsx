import { useState, type ReactNode } from 'react';
import { Table, TableBody, TableHead, TableHeader } from '@/components/ui/table';
import type { Drill } from '../admin-api';
import { useUnfinishedVideos } from '../video-api';
import { BulkBar } from './bulk-bar';
import { DrillRow } from './drill-row';

/**
 * Only rows on the current page count as selected, so that an action never changes a drill that the
 * admin can't see.
 */
export function DrillTable({ drills }: { drills: Drill[] }): ReactNode {
  const [ticked, setTicked] = useState<string[]>([]);
  const videos = useUnfinishedVideos();
  const selected = drills.filter(({ id }) => ticked.includes(id));
  if (selected.length < ticked.length) setTicked(selected.map(({ id }) => id));
  return (
    <div>
      <BulkBar
        selected={selected}
        allSelected={selected.length === drills.length}
        onSelectAll={(all) => setTicked(all ? drills.map(({ id }) => id) : [])}
      />
      <Table label="Drills" className="**:scroll-mt-20">
        <TableHeader>
          <TableHead className="first:pl-8">Drill</TableHead>
          <TableHead>Access</TableHead>
          <TableHead>Status</TableHead>
          <TableHead className="whitespace-nowrap @max-2xl/table:hidden">Last edited</TableHead>
          <TableHead>
            <span className="sr-only">Actions</span>
          </TableHead>
        </TableHeader>
        <TableBody>
          {drills.map((drill) => (
            <DrillRow
              key={drill.id}
              drill={drill}
              video={videos.get(drill.video)}
              selected={ticked.includes(drill.id)}
              onSelect={(on) =>
                setTicked(on ? [...ticked, drill.id] : ticked.filter((id) => id !== drill.id))
              }
            />
          ))}
        </TableBody>
      </Table>
    </div>
  );
}
