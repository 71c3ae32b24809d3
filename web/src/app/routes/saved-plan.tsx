import { useQuery } from '@tanstack/react-query';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { hasCode } from '@/api/client';
import { useUser } from '@/api/session';
import { ButtonLink } from '@/components/button-link';
import { LoadError } from '@/components/load-error';
import { MessagePage } from '@/components/message-page';
import { PageMeta } from '@/components/page-meta';
import { planQueries } from '@/features/plans/api';
import { PlanEditor } from '@/features/plans/editor/plan-editor';
import { SaveAsNew } from '@/features/plans/editor/recover-edits';
import { readUnsaved } from '@/features/plans/editor/unsaved-edits';
import { SignInPrompt } from '@/features/plans/sign-in-prompt';
import { TeamPlan } from '@/features/plans/team-plan';
import { PlanSkeleton } from '@/features/plans/timeline/layout';

export default function SavedPlanRoute(): ReactNode {
  const { id = '' } = useParams();
  const user = useUser();
  const signedIn = user !== null;
  const query = useQuery({ ...planQueries.one(id), enabled: signedIn });

  // The editor stays open even if a refetch fails or finds the plan deleted, because it may hold
  // unsaved text.
  if (signedIn && query.data?.canEdit) return <PlanEditor key={id} plan={query.data} />;
  const isGone = hasCode(query.error, 'not_found', 'validation_failed');
  if (signedIn && query.data && !isGone) return <TeamPlan plan={query.data} />;
  const unsaved = readUnsaved(id);
  return (
    <>
      <PageMeta title="Practice Plan" />
      {!signedIn ? (
        <SignInPrompt />
      ) : isGone ? (
        <MessagePage
          icon={SearchX}
          title="Plan not found."
          text="It may have been deleted, or it belongs to another account."
        >
          {unsaved?.memberId === user.id && <SaveAsNew id={id} draft={unsaved.draft} />}
          <ButtonLink to="/plans">All plans</ButtonLink>
        </MessagePage>
      ) : (
        <div className="page-width pt-14">
          {query.isError ? <LoadError what="this plan" query={query} /> : <PlanSkeleton />}
        </div>
      )}
    </>
  );
}
