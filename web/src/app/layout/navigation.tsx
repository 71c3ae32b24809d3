import type { ReactNode } from 'react';
import { useQuery } from '@tanstack/react-query';
import { Crown } from 'lucide-react';
import { NavLink, useLocation } from 'react-router-dom';
import { localRedirect } from '@shared/input/links';
import { PAGES } from '@shared/site/pages';
import { useHasTeam } from '@/api/has-team';
import { membershipQuery } from '@/api/membership';
import { useIsAdmin, useUser } from '@/api/session';
import { useSite } from '@/api/site';
import { ButtonLink } from '@/components/button-link';
import { Button } from '@/components/ui/button';
import { authPath } from '@/lib/auth-path';

export const navLinkClasses =
  'flex min-h-11 items-center rounded-xl px-3 font-medium whitespace-nowrap text-muted-foreground hover:text-foreground aria-[current=page]:bg-accent aria-[current=page]:text-accent-foreground md:max-lg:px-1.5';

export function PageLinks(): ReactNode {
  const signedIn = useUser() !== null;
  const hasTeam = useHasTeam();
  return (
    <>
      {/* A tablet has no room for it, and the logo leads there too. */}
      <NavLink to="/" end className={`${navLinkClasses} md:max-lg:hidden`}>
        Home
      </NavLink>
      <NavLink to="/drills" className={navLinkClasses}>
        Drill Library
      </NavLink>
      <NavLink to={signedIn ? '/plans' : '/plan'} className={navLinkClasses}>
        Plans
      </NavLink>
      <NavLink to={signedIn ? '/teams' : '/teams/new'} className={navLinkClasses}>
        Teams
      </NavLink>
      {/* On a tablet, the team's page and the home page lead there. */}
      <NavLink
        to={hasTeam ? '/matches' : '/match-day'}
        className={`${navLinkClasses} md:max-lg:hidden`}
      >
        {hasTeam ? 'Matches' : 'Match Day'}
      </NavLink>
      {signedIn && (
        <NavLink to="/saved" className={navLinkClasses}>
          Favorites
        </NavLink>
      )}
    </>
  );
}

export function GuestLinks(): ReactNode {
  const { allowRegistration } = useSite();
  const { pathname, search } = useLocation();
  const worthReturningTo =
    pathname === '/checkout' || (PAGES[pathname]?.indexed ?? pathname.startsWith('/drill/'));
  const back = worthReturningTo
    ? pathname + search
    : localRedirect(new URLSearchParams(search).get('redirect'));
  return (
    <>
      <ButtonLink to={authPath(back)} variant="outline">
        Login
      </ButtonLink>
      {allowRegistration && <ButtonLink to={authPath(back, 'signup')}>Sign Up</ButtonLink>}
    </>
  );
}

/** For members only. */
export function PlanLink(): ReactNode {
  const { data: membership, isPending } = useQuery(membershipQuery);
  const isAdmin = useIsAdmin();
  if (membership?.tier === 'pro') {
    return (
      // A tablet has no room for it, and the member's menu leads there too.
      <ButtonLink to="/account" variant="outline" className="md:max-lg:hidden">
        Manage Subscription
      </ButtonLink>
    );
  }
  // An admin opens everything already.
  if (isAdmin) return null;
  if (isPending)
    return (
      <Button variant="outline" disabled>
        Loading...
      </Button>
    );
  return (
    <ButtonLink to="/checkout">
      <Crown /> Upgrade to Pro
    </ButtonLink>
  );
}
