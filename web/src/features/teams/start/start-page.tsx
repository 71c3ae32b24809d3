import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { Navigate, useSearchParams } from 'react-router-dom';
import { useUser } from '@/api/session';
import { Notice } from '@/components/notice';
import { teamQueries } from '../api';
import { Banner } from '../banner';
import { teamPath } from '../paths';
import { hasRoom, TeamLimitNotice } from '../team-limit';
import { blankDraft, draftInAddress } from './draft';
import { StartForm } from './start-form';
import { recallDraft } from './stored-draft';

export function StartPage(): ReactNode {
  const [params] = useSearchParams();
  const memberId = useUser()?.id;
  const teams = useQuery({
    ...teamQueries.list,
    enabled: !!memberId,
    refetchOnWindowFocus: false,
  }).data;
  const [{ initial, isResumed, isFromElsewhere, builtId }] = useState(() => {
    const { draft, built } = recallDraft(memberId);
    const asked = params.get('draft');
    const carried = draft ? null : draftInAddress(params);
    return {
      initial: draft ?? carried ?? blankDraft(),
      isResumed: draft?.id === asked,
      isFromElsewhere: carried !== null,
      builtId: built?.draftId === asked ? built.teamId : null,
    };
  });
  if (builtId) return <Navigate to={teamPath(builtId)} replace />;
  return (
    <>
      <Banner
        title={
          <>
            Enter the team once. <span className="block text-bib">Get the season.</span>
          </>
        }
        text="Topics that build from week to week, and practices that fit your players and your kit."
      />
      <StartForm
        initial={initial}
        buildsAtOnce={isResumed && !!memberId}
        notice={
          teams && !hasRoom(teams) ? (
            <TeamLimitNotice limit={teams.limit} />
          ) : (
            isFromElsewhere && (
              <Notice title="Your numbers and dates came with you.">
                Names stay in the browser where you typed them. Name the team again here, and add
                the players now or later.
              </Notice>
            )
          )
        }
      />
    </>
  );
}
