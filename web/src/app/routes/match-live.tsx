import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { TeamLive } from '@/features/match-live/team-live';
import { VisitorLive } from '@/features/match-live/visitor-live';
import { LoadingScreen } from '../loading-screen';

export default function MatchLiveRoute(): ReactNode {
  const { id, matchId } = useParams();
  if (!id || !matchId) return <VisitorLive />;
  return <TeamLive key={matchId} teamId={id} matchId={matchId} loading={<LoadingScreen />} />;
}
