import { VIDEO_PREFIX } from '@shared/media/videos';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import {
  lazy,
  Suspense,
  useEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { Notice } from '@/components/notice';
import { Button } from '@/components/ui/button';
import { cardClasses } from '@/components/ui/card';
import { Skeleton } from '@/components/ui/skeleton';
import { cn } from '@/lib/cn';
import { deleteDrill, type Drill } from '../admin-api';
import { reportFailure } from '../report-failure';
import { Loaded } from '../shared/loaded';
import { videoQuery } from '../video-api';
import { type ClipValues, valuesOf } from './clip-facts';
import { ClipFields } from './clip-fields';
import { ClipView } from './clip-view';
import { type ClipDraft, clipDrillKey } from './clips-api';
import { useReviewKeys } from './review-keys';
import { type Intent, useClipForm } from './use-clip-form';
import type { Review } from './use-review';

const DrillDialog = lazy(() => import('../editor/drill-dialog'));

const FIELDS: (keyof ClipValues)[] = ['title', 'topics', 'ages', 'players', 'isPro'];

interface ClipFormProps {
  clip: ClipDraft;
  drill: Drill;
  review: Review;
  /** The drill that was saved last. */
  last: Drill | null;
  onSaved: (drill: Drill) => void;
}

export function ClipForm({ clip, drill, review, last, onSaved }: ClipFormProps): ReactNode {
  const queryClient = useQueryClient();
  const element = useRef<HTMLFormElement>(null);
  const player = useRef<HTMLVideoElement>(null);
  const [dialog, setDialog] = useState<'edit' | 'delete' | null>(null);
  const hasUpload = drill.video.startsWith(VIDEO_PREFIX);
  const video = useQuery({ ...videoQuery(drill.video), enabled: hasUpload });
  const isBroken = video.data?.state === 'failed' && !video.data.files;

  const form = useClipForm(clip, drill, (saved, intent) => {
    if (intent === 'edit') {
      setDialog('edit');
      return;
    }
    onSaved(saved);
    review.decide(
      { ...clip, id: saved.id, title: saved.title },
      saved.published ? 'published' : 'kept',
    );
  });

  useEffect(() => {
    // On a phone, the keyboard would cover the clip.
    if (matchMedia('(pointer: coarse)').matches) return;
    // After the layout's effect, which gives a new page's focus to its main element.
    queueMicrotask(() => focusOn(element.current, 'title'));
  }, []);

  function submit(intent: Intent): void {
    if (intent === 'publish' && isBroken) return;
    const wrong = form.submit(intent);
    if (wrong) focusOn(element.current, wrong);
  }

  function repeatLast(): void {
    if (last) form.change({ ...valuesOf(last), title: form.values.title });
  }

  useReviewKeys((command) => {
    if (dialog || form.isSaving) return;
    if (command === 'publish' || command === 'keep') submit(command);
    else if (command === 'repeat') repeatLast();
    else if (command !== 'watch') review.open(review[command] ?? clip);
    else if (document.activeElement === player.current) focusOn(element.current, 'title');
    else player.current?.focus();
  });

  function moveOn(event: KeyboardEvent): void {
    const { key, target, ctrlKey, metaKey, repeat, nativeEvent } = event;
    if (key !== 'Enter' || ctrlKey || metaKey || nativeEvent.isComposing) return;
    if (!(target instanceof HTMLInputElement)) return;
    event.preventDefault();
    if (repeat) return;
    const next = FIELDS[FIELDS.findIndex((name) => name === target.name) + 1];
    if (next) focusOn(element.current, next);
    else submit('publish');
  }

  function closeEditor(): void {
    setDialog(null);
    void queryClient.invalidateQueries({ queryKey: clipDrillKey(clip) });
    if (hasUpload) void video.refetch();
  }

  async function remove(): Promise<void> {
    await deleteDrill(drill.id);
    void queryClient.invalidateQueries({ queryKey: ['drills'], refetchType: 'none' });
    review.decide(clip, 'deleted');
  }

  return (
    <div className="grid items-start gap-4 @3xl:grid-cols-[minmax(0,1fr)_22rem] @3xl:gap-6">
      <div className="flex min-w-0 flex-col gap-3">
        {hasUpload ? (
          <Loaded
            query={video}
            what="the clip"
            skeleton={<Skeleton className="aspect-video rounded-2xl" />}
          >
            {(loaded) => <ClipView ref={player} video={loaded} />}
          </Loaded>
        ) : (
          <Notice>This drill no longer has an uploaded video.</Notice>
        )}
      </div>
      <form
        ref={element}
        aria-label="This clip’s drill"
        className={cn(cardClasses, 'flex min-w-0 flex-col gap-3 p-4')}
        onSubmit={(event) => event.preventDefault()}
      >
        <div role="presentation" className="contents" onKeyDown={moveOn}>
          <ClipFields form={form} drill={drill} />
        </div>
        {form.error && <Notice tone="error">{form.error}</Notice>}
        {isBroken && (
          <p className="text-sm text-muted-foreground">
            This can’t be published until its video plays.
          </p>
        )}
        <div className="grid grid-cols-2 gap-2">
          <Button
            disabled={isBroken}
            busy={form.isSaving}
            className={cn(drill.published && 'col-span-2')}
            onClick={() => submit('publish')}
          >
            {drill.published ? 'Save' : 'Publish'}
          </Button>
          {!drill.published && (
            <Button variant="outline" busy={form.isSaving} onClick={() => submit('keep')}>
              Keep as draft
            </Button>
          )}
        </div>
        <div className="-mx-2 -mb-2 flex flex-wrap justify-between *:px-2">
          <Button variant="ghost" size="sm" disabled={!last} onClick={repeatLast}>
            Same as last
          </Button>
          <Button
            variant="ghost"
            size="sm"
            aria-haspopup="dialog"
            busy={form.isSaving}
            onClick={() => submit('edit')}
          >
            Trim and more
          </Button>
          <Button
            variant="ghost"
            size="sm"
            aria-haspopup="dialog"
            className="text-destructive"
            onClick={() => setDialog('delete')}
          >
            Delete
          </Button>
        </div>
      </form>
      <Suspense>
        {dialog === 'edit' && <DrillDialog drillId={drill.id} onClose={closeEditor} />}
      </Suspense>
      {dialog === 'delete' && (
        <ConfirmDialog
          title={`Delete “${drill.title}”?`}
          description="Its video can be brought back for a week, from the Drills page."
          confirmLabel="Delete"
          busyLabel="Deleting..."
          destructive
          onConfirm={remove}
          onError={(error) => reportFailure('Failed to delete drill', error)}
          onClose={() => setDialog(null)}
        />
      )}
    </div>
  );
}

function focusOn(form: HTMLFormElement | null, name: keyof ClipValues): void {
  const input = form?.elements.namedItem(name);
  if (!(input instanceof HTMLInputElement)) return;
  input.focus();
  input.select();
}
