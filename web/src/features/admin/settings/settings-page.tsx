import { useSuspenseQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { PageHeading } from '../shared/page-heading';
import { settingsQuery } from '../shared/queries';
import { SettingsForm } from './settings-form';
import { SystemStatus } from './system-status';

export default function SettingsPage(): ReactNode {
  const { data } = useSuspenseQuery(settingsQuery);
  return (
    <>
      <PageHeading title="Settings" description="How your site looks and behaves." />
      <SettingsForm saved={data} />
      <SystemStatus />
    </>
  );
}
