import { Unlink } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/button-link';
import { MessagePage } from '@/components/message-page';
import { Skeleton } from '@/components/ui/skeleton';

export function CheckingLink(): ReactNode {
  return (
    <div role="status" className="mx-auto max-w-lg px-4 py-8 sm:py-16">
      <span className="sr-only">Checking the link...</span>
      <Skeleton className="h-72" />
    </div>
  );
}

export function DeadLink({ text, children }: { text: string; children: ReactNode }): ReactNode {
  return (
    <MessagePage icon={Unlink} title="This link no longer works" text={text}>
      {children}
    </MessagePage>
  );
}

/** Leads a signed-in member on to checkout if their link did, and otherwise shows its children. */
export function CarryOn({
  redirect,
  children,
}: {
  redirect: string;
  children: ReactNode;
}): ReactNode {
  return redirect.startsWith('/checkout') ? (
    <ButtonLink to={redirect}>Continue to Checkout</ButtonLink>
  ) : (
    children
  );
}
