import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { drillPath } from '@shared/pages';
import { ApiError } from '@/api/client';
import type { Drill } from '@/api/drills';
import { useSite } from '@/api/site';
import { ButtonLink } from '@/components/button-link';
import { FormDialog } from '@/components/form-dialog';
import { Tabs, TabsContent, TabsList, TabsTrigger } from '@/components/ui/tabs';
import { CHECK_EMAIL, resendVerification, type Credentials } from './credentials';
import { SignInForm } from './sign-in-form';
import { SignUpForm } from './sign-up-form';

interface AuthDialogProps {
  drill: Drill;
  onSignedIn: () => void;
  onClose: () => void;
}

function announceError(error: unknown): void {
  if (error instanceof ApiError)
    toast.error('Authentication failed', { description: error.message });
  else toast.error('Something went wrong', { description: 'Please try again later.' });
}

/** Asks a guest who wants a drill's PDF to join or sign in. */
export default function AuthDialog({ drill, onSignedIn, onClose }: AuthDialogProps): ReactNode {
  const { allowRegistration } = useSite();

  function mailSent(credentials: Credentials): void {
    onClose();
    toast.success('Account created!', {
      description: CHECK_EMAIL,
      duration: 30_000,
      action: { label: 'Resend', onClick: () => void resendVerification(credentials) },
    });
  }

  function signedIn(greeting: string): void {
    toast.success(greeting);
    onSignedIn();
  }

  return (
    <FormDialog
      title={
        drill.isPro
          ? 'Sign up or sign in to unlock this Pro drill'
          : 'Unlock this free drill by creating a free account'
      }
      description={
        drill.isPro
          ? `${drill.title} needs a Pro membership, which you can add to a free account.`
          : drill.title
      }
      onClose={onClose}
    >
      <Tabs defaultValue={allowRegistration ? 'signup' : 'signin'}>
        <TabsList>
          <TabsTrigger value="signup">Sign Up</TabsTrigger>
          <TabsTrigger value="signin">Sign In</TabsTrigger>
        </TabsList>
        {/* Both stay mounted, so that a look at the other tab loses nothing. */}
        <TabsContent value="signup" forceMount className="data-[state=inactive]:hidden">
          <SignUpForm
            redirect={drillPath(drill.id)}
            onMailSent={mailSent}
            onSignedIn={() => signedIn('Account created!')}
            onError={announceError}
          />
        </TabsContent>
        <TabsContent value="signin" forceMount className="data-[state=inactive]:hidden">
          <SignInForm onSignedIn={() => signedIn('Welcome back!')} onError={announceError} />
          <ButtonLink to="/auth?mode=reset" variant="link" className="mt-2 w-full">
            Forgot your password?
          </ButtonLink>
        </TabsContent>
      </Tabs>
    </FormDialog>
  );
}
