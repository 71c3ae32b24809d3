import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Notice } from '@/components/notice';
import { countOf } from '@/lib/format';
import { overviewQuery } from '../shared/queries';

export function PayingTwiceWarning(): ReactNode {
  const count = useQuery(overviewQuery).data?.payingTwice;
  if (!count) return null;
  return (
    <Notice
      tone="warning"
      title={`${countOf(count, 'member')} ${count === 1 ? 'is' : 'are'} paying twice`}
    >
      More than one subscription of theirs will be charged again.{' '}
      <Link to="/admin/users?filter=paying-twice" className="link text-inherit">
        See who
      </Link>
    </Notice>
  );
}
