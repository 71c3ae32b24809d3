import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { PageMeta } from '@/components/page-meta';
import { MatchPage } from '@/features/match/match-page';

export default function MatchRoute(): ReactNode {
  const { id = '', matchId = '' } = useParams();
  return (
    <>
      <PageMeta title="Match" />
      <MatchPage teamId={id} matchId={matchId} />
    </>
  );
}
