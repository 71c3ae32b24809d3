import type { ReactNode } from 'react';
import { isHeadCoach, type Team } from '../api';
import { Banner } from '../banner';
import { describeTeam } from '../format';
import { teamPath } from '../paths';
import { CoachesCard } from './coaches-card';
import { DetailsCard } from './details-card';
import { EndCard } from './end-card';
import { NeverAgainCard } from './never-again-card';
import { PlayersCard } from './players-card';

export function SettingsPage({ team }: { team: Team }): ReactNode {
  return (
    <>
      <Banner
        back={{ to: teamPath(team.id), label: 'The season' }}
        title={team.name}
        text={
          isHeadCoach(team)
            ? describeTeam(team)
            : `${describeTeam(team)} · Only the head coach can change the team`
        }
      />
      <div className="page-width relative -mt-8 grid grid-cols-1 items-start gap-4 lg:grid-cols-2 lg:gap-6">
        <PlayersCard team={team} />
        <div className="flex flex-col gap-4 lg:gap-6">
          <CoachesCard team={team} />
          <DetailsCard team={team} />
          <NeverAgainCard team={team} />
          <EndCard team={team} />
        </div>
      </div>
    </>
  );
}
