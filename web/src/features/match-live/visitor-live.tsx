import { useQuery } from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { siteQuery } from '@/api/site';
import { useVisitorMatch } from '@/features/match/data/use-visitor-match';
import { VISITOR_PATH } from '@/features/match/paths';
import { readDevice, writeDevice } from '@/features/offline/device';
import { useAppFiles } from '@/features/offline/use-app-files';
import { LiveScreen } from './live-screen';

export function VisitorLive(): ReactNode {
  const match = useVisitorMatch();
  const hasPlayers = match.roster.length > 0;
  const siteName = useQuery(siteQuery).data?.name;
  // With the app's files and the device's record, a reload with no signal finds the match.
  useAppFiles(hasPlayers);
  useEffect(() => {
    if (hasPlayers && siteName !== undefined && !readDevice()) writeDevice(siteName, null);
  }, [hasPlayers, siteName]);

  if (!hasPlayers) return <Navigate to={VISITOR_PATH} replace />;
  return (
    <LiveScreen
      source={{ title: 'Match', path: VISITOR_PATH, match }}
      status={<p>This match is on this device only.</p>}
    />
  );
}
