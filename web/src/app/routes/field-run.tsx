import { ClipboardList, LogIn, SearchX, WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation, useParams, useSearchParams } from 'react-router-dom';
import { ButtonLink } from '@/components/button-link';
import { MessagePage } from '@/components/message-page';
import { Button } from '@/components/ui/button';
import { Practice } from '@/features/field/practice';
import { ReviewScreen } from '@/features/field/review-screen';
import { useFieldPlan, type FieldPlan } from '@/features/field/use-field-plan';
import { useSharedFieldPlan } from '@/features/field/use-shared-field-plan';
import { goOnline } from '@/features/offline/connection';
import { useDocumentTitle } from '@/features/offline/use-document-title';
import { NoLongerShared } from '@/features/plans/no-longer-shared';
import { authPath } from '@/lib/auth-path';
import { LoadingScreen } from '../loading-screen';

export default function FieldRunRoute(): ReactNode {
  const { id = '' } = useParams();
  const token = useLocation().hash.slice(1);
  return id === 'shared' ? <SharedRun key={token} token={token} /> : <OwnRun key={id} id={id} />;
}

function OwnRun({ id }: { id: string }): ReactNode {
  return <FieldRun found={useFieldPlan(id)} />;
}

function SharedRun({ token }: { token: string }): ReactNode {
  return <FieldRun found={useSharedFieldPlan(token)} />;
}

function FieldRun({ found }: { found: FieldPlan }): ReactNode {
  useDocumentTitle(found.state === 'ready' ? found.plan.title : 'Field Mode');
  const [query] = useSearchParams();

  if (found.state === 'loading') return <LoadingScreen />;
  if (found.state === 'ready' && found.plan.team && query.has('review'))
    return <ReviewScreen plan={found.plan} />;
  if (found.state === 'ready' && found.plan.blocks.length > 0)
    return <Practice plan={found.plan} />;
  return (
    <main>
      <CannotRun state={found.state} />
    </main>
  );
}

function CannotRun({ state }: { state: FieldPlan['state'] }): ReactNode {
  const { pathname } = useLocation();
  switch (state) {
    case 'signed-out':
      return (
        <MessagePage icon={LogIn} title="Sign in to run this plan.">
          <ButtonLink to={authPath(pathname)}>Sign In</ButtonLink>
        </MessagePage>
      );
    case 'missing':
      return (
        <MessagePage
          icon={SearchX}
          title="Plan not found."
          text="It may have been deleted, or you are no longer on its team."
        >
          <ButtonLink to="/plans">My plans</ButtonLink>
        </MessagePage>
      );
    case 'unshared':
      return <NoLongerShared />;
    case 'unreachable':
      return (
        <MessagePage
          icon={WifiOff}
          title="This plan needs a connection."
          text="It isn't kept on this device, and the site can't be reached."
        >
          <ButtonLink to="/field">See what is kept</ButtonLink>
          <Button variant="outline" onClick={goOnline}>
            Try again
          </Button>
        </MessagePage>
      );
    default:
      return (
        <MessagePage icon={ClipboardList} title="This plan has no blocks yet.">
          <ButtonLink to="/plans">My plans</ButtonLink>
        </MessagePage>
      );
  }
}
