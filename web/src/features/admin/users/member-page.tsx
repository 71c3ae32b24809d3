import { useQuery } from '@tanstack/react-query';
import { ArrowLeft, Mail } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useLocation, useNavigate, useParams } from 'react-router-dom';
import { hasCode } from '@/api/client';
import { ButtonLink } from '@/components/button-link';
import { Button } from '@/components/ui/button';
import { Loaded } from '../shared/loaded';
import { PageHeading } from '../shared/page-heading';
import { AccountPanel } from './account-panel';
import { EmailDialog } from './email-dialog';
import { MemberDownloads } from './member-downloads';
import { nameOf } from './member-labels';
import { MemberMail } from './member-mail';
import { memberQuery } from './members-api';
import { MembershipPanel } from './membership-panel';
import { SubscriptionHistory } from './subscription-history';

const gridClasses = 'grid grid-cols-1 gap-5 sm:gap-6 @3xl:grid-cols-2';

export default function MemberPage(): ReactNode {
  const { id = '' } = useParams();
  const query = useQuery(memberQuery(id));
  const navigate = useNavigate();
  const [writing, setWriting] = useState(false);
  // The list is returned to as it was left.
  const { state } = useLocation() as { state: { listSearch?: string } | null };
  const list = `/admin/users${state?.listSearch ?? ''}`;

  return (
    <>
      <ButtonLink to={list} variant="ghost" size="sm" className="-my-3 -ml-3 self-start">
        <ArrowLeft /> All users
      </ButtonLink>
      {hasCode(query.error, 'not_found', 'validation_failed') ? (
        <PageHeading title="Member not found" description="The account may have been deleted." />
      ) : (
        <Loaded query={query} what="this member">
          {(member) => (
            <>
              <PageHeading title={nameOf(member)} description={member.email}>
                <Button variant="outline" aria-haspopup="dialog" onClick={() => setWriting(true)}>
                  <Mail /> Email
                </Button>
              </PageHeading>
              <div className={gridClasses}>
                <MembershipPanel member={member} />
                <AccountPanel member={member} onDeleted={() => navigate(list, { replace: true })} />
              </div>
              <div className={`${gridClasses} items-start`}>
                <div className="flex flex-col gap-5 sm:gap-6">
                  <SubscriptionHistory id={id} />
                  <MemberMail id={id} />
                </div>
                <MemberDownloads id={id} />
              </div>
              {writing && <EmailDialog member={member} onClose={() => setWriting(false)} />}
            </>
          )}
        </Loaded>
      )}
    </>
  );
}
