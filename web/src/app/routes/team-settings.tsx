import type { ReactNode } from 'react';
import { SettingsPage } from '@/features/teams/settings/settings-page';
import { WithTeam } from '@/features/teams/with-team';

export default function TeamSettingsRoute(): ReactNode {
  return <WithTeam page={SettingsPage} />;
}
