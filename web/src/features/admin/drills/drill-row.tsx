import { Clock, Crown } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { drillPath } from '@shared/site/pages';
import { Thumbnail } from '@/components/thumbnail';
import { Badge } from '@/components/ui/badge';
import { TableCell, TableRow } from '@/components/ui/table';
import type { Drill } from '../admin-api';
import DrillActions from '../drill-actions';
import { useSiteTime } from '../shared/use-site-time';
import type { VideoStatus } from '../video-api';
import { Checkbox } from './checkbox';

interface DrillRowProps {
  drill: Drill;
  /** Absent unless its video has failed or is being converted. */
  video: VideoStatus | undefined;
  selected: boolean;
  onSelect: (selected: boolean) => void;
}

function gapsOf(drill: Drill): string[] {
  return [
    !drill.hasPdf && 'No PDF',
    drill.ageMin === null && drill.ageMax === null && 'No age',
    drill.playersMin === null && drill.playersMax === null && 'No player count',
  ].filter((gap) => gap !== false);
}

function VideoFlag({ video: { state, progress, problem } }: { video: VideoStatus }): ReactNode {
  if (state === 'failed')
    return (
      <p className="line-clamp-2 text-xs font-medium text-destructive">Video failed: {problem}</p>
    );
  return (
    <p className="text-xs text-muted-foreground">
      {state === 'converting' ? `Video converting, ${progress}%` : 'Video waiting to be converted'}
    </p>
  );
}

export function DrillRow({ drill, video, selected, onSelect }: DrillRowProps): ReactNode {
  const time = useSiteTime();
  const gaps = gapsOf(drill);
  return (
    <TableRow className="grid-cols-[auto_minmax(0,1fr)_auto] items-center gap-x-1.5 gap-y-0 @max-2xl/table:pt-3 @max-2xl/table:pb-1">
      <TableCell className="w-full max-w-0 @max-2xl/table:max-w-none">
        <div className="flex items-center">
          <Checkbox label={`Select ${drill.title}`} checked={selected} onChange={onSelect} />
          <Thumbnail
            src={drill.thumbnail}
            loading="lazy"
            sizes="80px"
            className="mr-3 w-16 shrink-0 rounded-lg sm:w-20"
          />
          <div className="min-w-0">
            <Link
              to={drillPath(drill.id)}
              className="line-clamp-2 py-0.5 text-[0.9375rem] font-semibold wrap-anywhere hover:underline"
            >
              {drill.title}
            </Link>
            {drill.tags.length > 0 && (
              <p className="truncate text-muted-foreground">{drill.tags.join(', ')}</p>
            )}
            {video && <VideoFlag video={video} />}
            {gaps.length > 0 && (
              <p className="text-xs font-medium text-warning">{gaps.join(' · ')}</p>
            )}
          </div>
        </div>
      </TableCell>
      <TableCell className="col-span-1 whitespace-nowrap @max-2xl/table:pl-8">
        {drill.isPro ? (
          <Badge variant="pro">
            <Crown /> PRO
          </Badge>
        ) : (
          <Badge variant="outline">FREE</Badge>
        )}
      </TableCell>
      <TableCell className="col-span-1 whitespace-nowrap @max-2xl/table:py-2">
        {drill.published ? (
          <Badge>Published</Badge>
        ) : drill.publishAt ? (
          <>
            <Badge variant="warning">
              <Clock /> Scheduled
            </Badge>{' '}
            <time
              dateTime={drill.publishAt}
              className="mt-1 block text-xs text-muted-foreground @max-2xl/table:whitespace-normal"
            >
              {time.dateTime(drill.publishAt)}
            </time>
          </>
        ) : (
          <Badge variant="secondary">Draft</Badge>
        )}
      </TableCell>
      <TableCell className="whitespace-nowrap text-muted-foreground @max-2xl/table:hidden">
        {time.date(drill.updatedAt)}
      </TableCell>
      <TableCell className="col-span-1 *:-mr-2">
        <DrillActions drill={drill} compact />
      </TableCell>
    </TableRow>
  );
}
