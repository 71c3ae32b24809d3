import { useQuery, useQueryClient } from '@tanstack/react-query';
import { ChevronLeft, ChevronRight, CircleCheck } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { EmptyState } from '@/components/empty-state';
import { Button } from '@/components/ui/button';
import type { Drill } from '../admin-api';
import { useIsSending } from '../import/file-queue';
import { SendingProgress } from '../import/sending-progress';
import { Loaded } from '../shared/loaded';
import { PageHeading } from '../shared/page-heading';
import { Panel } from '../shared/panel';
import { ClipForm } from './clip-form';
import { ClipList } from './clip-list';
import { type ClipDraft, clipDrillQuery, clipsQuery } from './clips-api';
import { KeyLegend } from './review-keys';
import { type Review, type ReviewedClip, useReview } from './use-review';

export default function ReviewPage(): ReactNode {
  const clips = useQuery(clipsQuery);
  return (
    <>
      <PageHeading title="Review clips" />
      <SendingProgress />
      <Loaded query={clips} what="the clips">
        {(waiting) => <Reviewing waiting={waiting} />}
      </Loaded>
    </>
  );
}

function Reviewing({ waiting }: { waiting: ClipDraft[] }): ReactNode {
  const review = useReview(waiting);
  const { clips, current, open } = review;
  const [last, setLast] = useState<Drill | null>(null);

  return (
    <>
      {/* Always there, so that a screen reader hears of each save. */}
      <p role="status" className="sr-only">
        {last && `${last.published ? 'Published' : 'Kept as a draft'}: ${last.title}`}
      </p>
      {current ? (
        <>
          <Position review={review} clip={current} />
          <CurrentClip
            key={current.uid}
            clip={current}
            review={review}
            last={last}
            onSaved={setLast}
          />
          <KeyLegend />
        </>
      ) : (
        <AllDone clips={clips} />
      )}
      {clips.length > 0 && (
        <Panel title="All clips">
          <ClipList clips={clips} current={current} onOpen={open} />
        </Panel>
      )}
    </>
  );
}

function Position({ review, clip }: { review: Review; clip: ReviewedClip }): ReactNode {
  const { clips, previous, next, open } = review;
  const left = clips.filter(({ verdict }) => !verdict).length;
  const verdict =
    clip.verdict && (clip.verdict === 'published' ? ', published' : ', kept as a draft');
  return (
    <div className="-my-2 flex items-center gap-2">
      <div role="status" className="min-w-0 flex-1">
        <p className="font-semibold">
          Clip {clips.indexOf(clip) + 1} of {clips.length}
          {verdict} <span className="font-normal text-muted-foreground">· {left} left</span>
        </p>
        <p className="truncate text-sm text-muted-foreground">{clip.path}</p>
      </div>
      <Button
        variant="outline"
        size="icon"
        aria-label="Previous clip"
        disabled={!previous}
        onClick={() => open(previous)}
      >
        <ChevronLeft />
      </Button>
      <Button variant="outline" disabled={!next} onClick={() => open(next)}>
        Skip <ChevronRight />
      </Button>
    </div>
  );
}

interface CurrentClipProps {
  clip: ClipDraft;
  review: Review;
  last: Drill | null;
  onSaved: (drill: Drill) => void;
}

function CurrentClip(props: CurrentClipProps): ReactNode {
  const queryClient = useQueryClient();
  const drill = useQuery(clipDrillQuery(props.clip));
  const { next } = props.review;

  useEffect(() => {
    window.scrollTo(0, 0);
  }, []);
  // So that the next form is there at once, and no key that is typed into it is lost.
  useEffect(() => {
    if (next) queryClient.query(clipDrillQuery(next)).catch(() => undefined);
  }, [next, queryClient]);

  return (
    <Loaded query={drill} what="this clip’s drill">
      {(loaded) => <ClipForm {...props} drill={loaded} />}
    </Loaded>
  );
}

function AllDone({ clips }: { clips: ReviewedClip[] }): ReactNode {
  const isSending = useIsSending();
  const published = clips.filter(({ verdict }) => verdict === 'published').length;
  const tally = clips.length > 0 ? `You published ${published} of ${clips.length}. ` : '';
  return (
    <EmptyState
      icon={CircleCheck}
      title="No clips are waiting."
      text={
        tally +
        (isSending ? 'New drafts appear here as they arrive.' : 'Drafts are on the Drills page.')
      }
    >
      <Button asChild>
        <Link to="/admin/drills">Go to Drills</Link>
      </Button>
      <Button asChild variant="outline">
        <Link to="/admin/clips">Add more clips</Link>
      </Button>
    </EmptyState>
  );
}
