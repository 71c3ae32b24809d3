import type { ReactNode } from 'react';
import { Unsubscribe } from '@/features/account/unsubscribe';
import { IncompleteLink } from '@/features/auth/incomplete-link';
import { useFragment } from '@/lib/use-fragment';

export default function UnsubscribeRoute(): ReactNode {
  const token = useFragment('token');
  const list = useFragment('list');
  return token ? <Unsubscribe key={token} token={token} list={list} /> : <IncompleteLink />;
}
