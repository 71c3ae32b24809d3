import type { ReactNode } from 'react';
import { Heart, LogOut } from 'lucide-react';
import { Navigate } from 'react-router-dom';
import { useUser } from '@/api/session';
import { ButtonLink } from '@/components/button-link';
import { Button } from '@/components/ui/button';
import { DataCard } from '@/features/account/data-card';
import { DevicesCard } from '@/features/account/devices-card';
import { MailCard } from '@/features/account/mail-card';
import { ProfileCard } from '@/features/account/profile-card';
import { SecurityCard } from '@/features/account/security-card';
import { TwoFactorCard } from '@/features/account/two-factor/two-factor-card';
import { ResetPassword } from '@/features/auth/reset-password';
import { DownloadAgainList } from '@/features/downloads/download-again-list';
import { DownloadsLeft } from '@/features/downloads/downloads-left';
import { MembershipCard } from '@/features/membership/membership-card';
import { authPath } from '@/lib/auth-path';
import { useFragment } from '@/lib/use-fragment';
import { forgetUnsentWork, signOut, signOutEverywhere } from '../sign-out';

export default function AccountRoute(): ReactNode {
  const user = useUser();
  const resetToken = useFragment('reset');
  if (resetToken) return <ResetPassword key={resetToken} token={resetToken} />;
  if (!user) return <Navigate to={authPath('/account')} replace />;
  return (
    <div className="page-width pt-6 sm:pt-10">
      <div className="flex items-center justify-between gap-4">
        <h1 className="text-3xl sm:text-5xl">Account</h1>
        <Button variant="outline" onClick={() => void signOut()}>
          <LogOut /> Sign out
        </Button>
      </div>
      <p className="mt-2 mb-6 text-muted-foreground">Signed in as {user.email}</p>
      <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[24rem_minmax(0,1fr)] lg:gap-6">
        <div className="flex flex-col gap-5">
          <MembershipCard>
            <DownloadsLeft detailed />
          </MembershipCard>
          <DownloadAgainList />
          <ButtonLink to="/saved" variant="secondary">
            <Heart /> View saved drills
          </ButtonLink>
        </div>
        <div className="flex flex-col gap-5">
          <ProfileCard user={user} />
          <MailCard />
          <SecurityCard user={user} />
          <TwoFactorCard />
          <DevicesCard signOut={signOut} signOutEverywhere={signOutEverywhere} />
          <DataCard onDeleted={() => void forgetUnsentWork(user.id)} />
        </div>
      </div>
    </div>
  );
}
