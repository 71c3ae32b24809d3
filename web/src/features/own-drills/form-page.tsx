import { useQuery } from '@tanstack/react-query';
import { ArrowLeft, LockKeyhole, SearchX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link, Navigate, useLocation, useParams, useSearchParams } from 'react-router-dom';
import { localRedirect } from '@shared/input/links';
import { drillPath } from '@shared/site/pages';
import { hasCode } from '@/api/client';
import type { Drill } from '@/api/drills';
import { useIsKnownFree } from '@/api/membership';
import { useUser } from '@/api/session';
import { ButtonLink } from '@/components/button-link';
import { LoadError } from '@/components/load-error';
import { MessagePage } from '@/components/message-page';
import { PageMeta } from '@/components/page-meta';
import { Skeleton } from '@/components/ui/skeleton';
import { authPath } from '@/lib/auth-path';
import { checkoutPath } from '@/lib/checkout-path';
import { copyDrillPath, MY_DRILLS_PATH, SAVED_DRILL_PARAM } from '@/lib/own-drill-paths';
import { rememberWantedDrill } from '@/lib/wanted-drill';
import { fetchDrill } from './api';
import { findDraft, titleOf, type Slot } from './drafts';
import { OwnDrillForm } from './own-drill-form';
import { startOfCopy, startOfEdit, startOfNew } from './values';

/** The page that makes, copies or edits a drill, as its address says. */
export function FormPage(): ReactNode {
  const user = useUser();
  const { id } = useParams();
  const { pathname, search } = useLocation();
  const copyOf = useSearchParams()[0].get('copyOf') || undefined;
  // A member whose sign-in ends here must not be shown a guest's empty form.
  const [wasMember] = useState(user !== null);
  const slot: Slot = id ? `edit:${id}` : copyOf ? `copy:${copyOf}` : 'new';

  if (!user && (id || wasMember)) {
    return (
      <MessagePage
        icon={LockKeyhole}
        title="Sign In Required"
        text="Sign in to go on with your drill."
      >
        <PageMeta title="Sign In Required" />
        <ButtonLink to={authPath(pathname + search)}>Sign In</ButtonLink>
      </MessagePage>
    );
  }
  return <Loader key={`${user?.id} ${slot}`} slot={slot} editId={id} copyOf={copyOf} />;
}

function withSavedDrill(back: string, id: string): string {
  const { pathname, searchParams, hash } = new URL(back, window.location.origin);
  searchParams.set(SAVED_DRILL_PARAM, id);
  return `${pathname}?${searchParams.toString()}${hash}`;
}

interface LoaderProps {
  slot: Slot;
  editId: string | undefined;
  copyOf: string | undefined;
}

function Loader({ slot, editId, copyOf }: LoaderProps): ReactNode {
  const memberId = useUser()?.id;
  const lacksPro = useIsKnownFree();
  const asked = useSearchParams()[0].get('back');
  const back = asked ? localRedirect(asked) : undefined;
  const drillId = editId ?? copyOf;
  const [draft] = useState(() => findDraft(memberId, slot));
  // A cached copy may be stale, and a later answer must not change the form: fetch once per visit.
  const query = useQuery({
    queryKey: ['own-drill-form', memberId, drillId],
    queryFn: () => fetchDrill(drillId ?? ''),
    enabled: drillId !== undefined,
    staleTime: Infinity,
    gcTime: 0,
    refetchOnWindowFocus: false,
    refetchOnReconnect: draft === undefined,
  });
  const drill = query.data;
  const isGone = hasCode(query.error, 'not_found', 'validation_failed');
  const isWaiting = drillId !== undefined && !drill && !(draft && query.errorUpdateCount > 0);
  const cancelPath = back ?? (drillId && !isGone ? drillPath(drillId) : MY_DRILLS_PATH);
  const title = editId ? 'Edit Drill' : copyOf ? 'Copy and Adapt' : 'New Drill';

  if (drill?.locked)
    return (
      <Locked
        title={drill.title}
        isCopy={Boolean(drill.own)}
        wanted={drill}
        cancelPath={cancelPath}
      />
    );
  // Where the drill can't be fetched, its draft is as locked as the drill last was.
  if (!drill && !isWaiting && draft?.values.isPro && lacksPro)
    return <Locked title={titleOf(draft)} isCopy cancelPath={cancelPath} />;
  if (editId && drill && !drill.own) return <Navigate to={copyDrillPath(drill.id, back)} replace />;
  if (isGone && !draft) return <NotFound />;
  // With a draft, the work goes on though its drill can't be fetched.
  const start = !drill ? startOfNew() : editId ? startOfEdit(drill) : startOfCopy(drill);
  return (
    <div className="mx-auto w-full max-w-3xl px-4 pt-2 sm:pt-5">
      <PageMeta title={title} />
      <Link
        to={cancelPath}
        className="flex min-h-11 w-fit items-center gap-1.5 font-medium text-muted-foreground hover:text-foreground"
      >
        <ArrowLeft className="size-4" /> {cancelPath === MY_DRILLS_PATH ? 'My Drills' : 'Back'}
      </Link>
      <h1 className="text-3xl sm:text-4xl">{title}</h1>
      <p className="mt-1 mb-4 wrap-anywhere text-muted-foreground">
        {copyOf && drill
          ? `Your own version of “${drill.title}”. The original stays as it is.`
          : 'Only the title is needed. The drill stays out of the public library.'}
        {copyOf && drill?.isPro && ' As a copy of a Pro drill, it opens whole only with Pro.'}
      </p>
      {!isWaiting ? (
        <OwnDrillForm
          slot={slot}
          start={start}
          cancelPath={cancelPath}
          savedPath={({ id }) => (!back ? drillPath(id) : editId ? back : withSavedDrill(back, id))}
        />
      ) : query.isError ? (
        <LoadError what="this drill" query={query} />
      ) : (
        <div role="status" className="flex flex-col gap-4">
          <span className="sr-only">Loading drill...</span>
          <Skeleton className="h-72" />
          <Skeleton className="h-72" />
        </div>
      )}
    </div>
  );
}

interface LockedProps {
  title: string;
  isCopy: boolean;
  /** The drill to lead back to after the checkout. */
  wanted?: Drill;
  cancelPath: string;
}

function Locked({ title, isCopy, wanted, cancelPath }: LockedProps): ReactNode {
  return (
    <MessagePage
      icon={LockKeyhole}
      title="This takes Pro"
      text={`“${title}” is ${isCopy ? 'a copy of ' : ''}a Pro drill. With Pro you can open and adapt it.`}
    >
      <PageMeta title="This takes Pro" />
      <ButtonLink
        to={checkoutPath('own-drills', wanted)}
        onClick={() => wanted && rememberWantedDrill(wanted)}
      >
        Go Pro
      </ButtonLink>
      <ButtonLink to={cancelPath} variant="outline">
        Back
      </ButtonLink>
    </MessagePage>
  );
}

function NotFound(): ReactNode {
  return (
    <MessagePage
      icon={SearchX}
      title="Drill not found."
      text="It may have been deleted, or belong to another account."
    >
      <PageMeta title="Drill Not Found" />
      <ButtonLink to={MY_DRILLS_PATH}>My Drills</ButtonLink>
    </MessagePage>
  );
}
