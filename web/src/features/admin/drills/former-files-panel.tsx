import { useMutation, useQuery } from '@tanstack/react-query';
import { FileText, Film, Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { toast } from 'sonner';
import { UPLOAD_LABELS } from '@shared/input/limits';
import { api, unwrap } from '@/api/client';
import { Thumbnail } from '@/components/thumbnail';
import { Button } from '@/components/ui/button';
import { formatAge, formatBytes } from '@/lib/format';
import { formerFilesQuery, type FormerFile } from '../former-files-api';
import { reportFailure } from '../report-failure';
import { Loaded, RowsSkeleton } from '../shared/loaded';
import { Panel } from '../shared/panel';
import { refreshDrills } from '../shared/queries';
import { useSiteTime } from '../shared/use-site-time';

const SHOWN_AT_FIRST = 5;

export function FormerFilesPanel(): ReactNode {
  const query = useQuery(formerFilesQuery);
  const [showsAll, setShowsAll] = useState(false);
  return (
    <Panel
      title="Removed Files"
      description="A video, PDF or thumbnail that you replace or remove is kept for a week. So are the files of a drill that you delete."
    >
      <Loaded query={query} what="the removed files" skeleton={<RowsSkeleton rows={1} />}>
        {(files) =>
          files.length === 0 ? (
            <p className="text-sm">There is nothing to bring back.</p>
          ) : (
            <>
              <ul className="divide-y border-t">
                {(showsAll ? files : files.slice(0, SHOWN_AT_FIRST)).map((file) => (
                  <Row key={file.id} file={file} />
                ))}
              </ul>
              {files.length > SHOWN_AT_FIRST && (
                <Button variant="ghost" size="sm" onClick={() => setShowsAll(!showsAll)}>
                  {showsAll ? 'Show fewer' : `Show all ${files.length}`}
                </Button>
              )}
            </>
          )
        }
      </Loaded>
    </Panel>
  );
}

function Row({ file }: { file: FormerFile }): ReactNode {
  const { id, key, kind, fileName, bytes, drillId, drillTitle, isReplaced } = file;
  const time = useSiteTime();
  const bringBack = useMutation({
    mutationFn: () =>
      unwrap(api.POST('/api/admin/former-files/{id}/bring-back', { params: { path: { id } } })),
    onSuccess: ({ drillTitle: title, isNewDraft }) => {
      const swapped = isReplaced ? `It replaces that drill’s ${UPLOAD_LABELS[kind]}.` : undefined;
      toast.success(`${fileName} is back on “${title}”`, {
        description: isNewDraft ? 'That is a new draft, with only the title and files.' : swapped,
      });
    },
    onError: (error) => reportFailure('Failed to bring the file back', error),
    onSettled: refreshDrills,
  });
  const Icon = kind === 'pdf' ? FileText : Film;
  const action = drillId === null ? 'Bring back in a draft' : 'Bring back';
  const fate = isReplaced ? 'replaced' : 'removed';
  return (
    <li className="flex flex-wrap items-center justify-end gap-x-3 gap-y-1 py-3 text-sm">
      {kind === 'thumbnail' ? (
        <Thumbnail src={key} loading="lazy" sizes="64px" className="w-16 shrink-0 rounded-lg" />
      ) : (
        <span className="grid aspect-video w-16 shrink-0 place-items-center rounded-lg bg-muted">
          <Icon className="size-4 text-muted-foreground" />
        </span>
      )}
      <div className="min-w-0 flex-1 basis-48 wrap-anywhere">
        <p>
          <span className="font-semibold">{fileName}</span>{' '}
          <span className="whitespace-nowrap text-muted-foreground">{formatBytes(bytes)}</span>
        </p>
        <p className="text-muted-foreground">
          The {UPLOAD_LABELS[kind]} of {drillId === null && 'the deleted drill '}“{drillTitle}”,{' '}
          {fate} {formatAge(file.removedAt)}. Kept until {time.dateTime(file.keptUntil)}.
        </p>
      </div>
      <Button
        variant="outline"
        size="sm"
        aria-label={`${action}: ${fileName}`}
        busy={bringBack.isPending}
        onClick={() => bringBack.mutate()}
      >
        <Undo2 /> {action}
      </Button>
    </li>
  );
}
