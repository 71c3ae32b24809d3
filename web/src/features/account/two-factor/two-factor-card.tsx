import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useRef, useState, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import type { Schemas } from '@/api/client';
import { useIsAdmin } from '@/api/session';
import { SET_UP_FRAGMENT, twoFactorQuery } from '@/api/two-factor';
import { ButtonLink } from '@/components/button-link';
import { LoadError } from '@/components/load-error';
import { Notice } from '@/components/notice';
import { Button } from '@/components/ui/button';
import { Card, CardTitle } from '@/components/ui/card';
import { Skeleton } from '@/components/ui/skeleton';
import { countOf } from '@/lib/format';
import { SettingRow } from '../setting-row';
import { NewCodesDialog } from './new-codes-dialog';
import { RecoveryCodesDialog } from './recovery-codes-dialog';
import { SetUpDialog } from './set-up-dialog';
import { TurnOffDialog } from './turn-off-dialog';

type Status = Schemas['TwoFactorStatus'];

const FEW_CODES = 3;

export function TwoFactorCard(): ReactNode {
  const status = useQuery(twoFactorQuery);
  const card = useRef<HTMLDivElement>(null);
  return (
    <Card ref={card}>
      <CardTitle>Two-Step Sign-In</CardTitle>
      {status.data ? (
        <TwoFactorRows
          status={status.data}
          onClosed={() => card.current?.scrollIntoView({ block: 'center' })}
        />
      ) : status.isError ? (
        <LoadError what="this setting" query={status} />
      ) : (
        <Skeleton className="mt-4 h-16" />
      )}
    </Card>
  );
}

function warningOf(status: Status): string | null {
  if (!status.enabled)
    return status.required ? 'The admin panel is closed to you until you set this up.' : null;
  if (!status.recoveryCodesSaved)
    return 'You have not said that you saved your recovery codes. If you don’t have them, make new ones now.';
  return status.recoveryCodesLeft <= FEW_CODES
    ? 'Make new recovery codes before you need one.'
    : null;
}

interface TwoFactorRowsProps {
  status: Status;
  /** A link can open the set-up while the card is far down the page. */
  onClosed: () => void;
}

function TwoFactorRows({ status, onClosed }: TwoFactorRowsProps): ReactNode {
  const queryClient = useQueryClient();
  const isAdmin = useIsAdmin();
  const isSentToSetUp = useLocation().hash === SET_UP_FRAGMENT;
  const [dialog, setDialog] = useState<'set-up' | 'new-codes' | 'turn-off' | string[] | null>(
    isSentToSetUp && !status.enabled ? 'set-up' : null,
  );
  const warning = warningOf(status);

  function close(): void {
    setDialog(null);
    onClosed();
    // It also changes the devices, and what an admin may see anywhere.
    void queryClient.invalidateQueries();
  }

  return (
    <>
      {warning && (
        <Notice tone="warning" className="mt-3">
          {warning}
        </Notice>
      )}
      {status.enabled ? (
        <>
          <SettingRow title="On" text="Signing in takes a code from your authenticator app.">
            <Button variant="outline" onClick={() => setDialog('turn-off')}>
              Turn Off
            </Button>
          </SettingRow>
          <SettingRow
            title="Recovery codes"
            text={`${countOf(status.recoveryCodesLeft, 'code')} left, for when you don’t have your phone.`}
          >
            <Button variant="outline" onClick={() => setDialog('new-codes')}>
              New Recovery Codes
            </Button>
          </SettingRow>
          {isSentToSetUp && isAdmin && (
            <ButtonLink to="/admin" className="mt-4 max-sm:w-full">
              Back to the Admin Panel
            </ButtonLink>
          )}
        </>
      ) : (
        <SettingRow
          title="Off"
          text="Add a code from your phone, so that a stolen password is not enough."
        >
          <Button variant="outline" onClick={() => setDialog('set-up')}>
            Set Up
          </Button>
        </SettingRow>
      )}
      {dialog === 'set-up' && <SetUpDialog onCodes={setDialog} onClose={close} />}
      {dialog === 'new-codes' && <NewCodesDialog onCodes={setDialog} onClose={close} />}
      {dialog === 'turn-off' && <TurnOffDialog isRequired={status.required} onClose={close} />}
      {Array.isArray(dialog) && <RecoveryCodesDialog codes={dialog} onClose={close} />}
    </>
  );
}
