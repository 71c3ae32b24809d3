import { ShieldCheck } from 'lucide-react';
import { lazy, Suspense, useEffect, type ReactNode } from 'react';
import { Navigate, useLocation, useNavigate } from 'react-router-dom';
import { useUser } from '@/api/session';
import { SET_UP_FRAGMENT } from '@/api/two-factor';
import { ButtonLink } from '@/components/button-link';
import { MessagePage } from '@/components/message-page';
import { authPath } from '@/lib/auth-path';
import { UserMenuOnDemand } from '../layout/header';
import { LoadingScreen } from '../loading-screen';

const REDIRECT_DELAY_MS = 100;

const AdminArea = lazy(() => import('@/features/admin/layout/admin-area'));

function RedirectHome(): ReactNode {
  const navigate = useNavigate();
  useEffect(() => {
    const timer = setTimeout(() => void navigate('/', { replace: true }), REDIRECT_DELAY_MS);
    return () => clearTimeout(timer);
  }, [navigate]);
  return <LoadingScreen />;
}

function TwoFactorOwed(): ReactNode {
  return (
    <main>
      <MessagePage
        icon={ShieldCheck}
        title="Guard Your Account"
        text="This site requires two-step sign-in of its admins. The admin panel opens as soon as you have it."
      >
        <ButtonLink to={`/account${SET_UP_FRAGMENT}`} size="lg">
          Set It Up
        </ButtonLink>
        <ButtonLink to="/" variant="link">
          Back to the site
        </ButtonLink>
      </MessagePage>
    </main>
  );
}

/** Turns away everyone but admins, before any of the admin area's code is loaded. */
export default function AdminRoute(): ReactNode {
  const user = useUser();
  const { pathname, search } = useLocation();
  if (!user) return <Navigate to={authPath(pathname + search)} replace />;
  if (user.owesSecondFactor) return <TwoFactorOwed />;
  if (user.role !== 'admin') return <RedirectHome />;
  return (
    <Suspense fallback={<LoadingScreen />}>
      <AdminArea userMenu={<UserMenuOnDemand user={user} />} />
    </Suspense>
  );
}
