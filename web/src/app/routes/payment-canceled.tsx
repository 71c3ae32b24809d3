import type { ReactNode } from 'react';
import { CircleX } from 'lucide-react';
import { ButtonLink } from '@/components/button-link';
import { MessagePage } from '@/components/message-page';

export default function PaymentCanceledRoute(): ReactNode {
  return (
    <MessagePage
      icon={CircleX}
      title="Payment Canceled"
      text="You were not charged. You can upgrade whenever you're ready."
    >
      <ButtonLink to="/checkout">Try Again</ButtonLink>
      <ButtonLink to="/" variant="outline">
        Back Home
      </ButtonLink>
    </MessagePage>
  );
}
