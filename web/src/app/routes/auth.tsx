import type { ReactNode } from 'react';
import { Navigate, useMatch, useSearchParams } from 'react-router-dom';
import { localRedirect } from '@shared/input/links';
import { useUser } from '@/api/session';
import { AuthPanel, type AuthMode } from '@/features/auth/auth-panel';
import { isSavingPath } from '@/features/plans/suggestion/save-id';
import { JOIN_PATH, NEW_TEAM_PATH } from '@/features/teams/paths';
import { NEW_DRILL_PATH } from '@/lib/own-drill-paths';

function purposeOf(redirect: string): { signin: string; signup: string } | null {
  const around = (before: string, after: string): { signin: string; signup: string } => ({
    signin: `${before}Sign in${after}`,
    signup: `${before}Create a free account${after}`,
  });
  if (isSavingPath(redirect))
    return around('Your practice is kept. ', ', and it is saved to your plans.');
  if (redirect.startsWith(`${NEW_TEAM_PATH}?`))
    return around('One step left. ', ', and your season is built.');
  if (redirect.startsWith(NEW_DRILL_PATH))
    return around('Your drill waits on this device. ', ' first. Saving it takes Pro.');
  return redirect === JOIN_PATH ? around('', ' to join the team.') : null;
}

export default function AuthRoute(): ReactNode {
  const [params] = useSearchParams();
  const atSignUp = useMatch('/signup');
  const atLogin = useMatch('/login');
  const redirect = localRedirect(params.get('redirect'));
  if (useUser()) return <Navigate to={redirect} replace />;

  const asked = atSignUp ? 'signup' : atLogin ? 'signin' : params.get('mode');
  const pathTo = (mode: AuthMode): string =>
    `/auth?${new URLSearchParams({ ...Object.fromEntries(params), mode }).toString()}`;
  return (
    <AuthPanel
      mode={asked === 'signup' || asked === 'reset' ? asked : 'signin'}
      redirect={redirect}
      purpose={purposeOf(redirect)}
      pathTo={pathTo}
    />
  );
}
