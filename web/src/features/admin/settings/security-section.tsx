import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useFormState } from 'react-hook-form';
import { SET_UP_FRAGMENT, twoFactorQuery } from '@/api/two-factor';
import { ButtonLink } from '@/components/button-link';
import { Notice } from '@/components/notice';
import { SettingsCard, ToggleSetting } from './fields';
import type { SettingsValues } from './settings-values';

export function SecuritySection(): ReactNode {
  const own = useQuery(twoFactorQuery).data;
  const refusal = useFormState<SettingsValues>().errors.requireAdminTwoFactor?.message;
  return (
    <SettingsCard title="Security" description="An admin’s password opens every member’s address.">
      {own?.enabled === false ? (
        <>
          <p className="text-[0.9375rem]">
            Turn on two-step sign-in for your own account. Then you can require it of every admin
            here.
          </p>
          <ButtonLink to={`/account${SET_UP_FRAGMENT}`} variant="outline" className="self-start">
            Set Up Two-Step Sign-In
          </ButtonLink>
        </>
      ) : (
        <ToggleSetting
          name="requireAdminTwoFactor"
          label="Require two-step sign-in of admins"
          hint="An admin who doesn’t have it loses the admin panel at once, until they set it up."
        />
      )}
      {refusal && <Notice tone="error">{refusal}</Notice>}
    </SettingsCard>
  );
}
