import { useQuery } from '@tanstack/react-query';
import { Clapperboard } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { EmptyState } from '@/components/empty-state';
import { Button } from '@/components/ui/button';
import { countOf } from '@/lib/format';
import { FileDrop } from '../import/file-drop';
import { Loaded } from '../shared/loaded';
import { PageHeading } from '../shared/page-heading';
import { Panel } from '../shared/panel';
import { ClipList } from './clip-list';
import { clipsQuery } from './clips-api';

export default function ClipsPage(): ReactNode {
  const clips = useQuery(clipsQuery);
  const count = clips.data?.length ?? 0;
  return (
    <>
      <PageHeading title="Clips" description="Turn a folder of videos into drills." />
      <Panel
        title="Add clips"
        description="A clip that is named after a drill goes to that drill. Each other becomes a draft. Adding a folder twice is safe."
      >
        <FileDrop />
      </Panel>
      <Panel
        title="To review"
        action={
          count > 0 && (
            <Button asChild>
              <Link to="/admin/clips/review">Review {countOf(count, 'clip')}</Link>
            </Button>
          )
        }
      >
        <Loaded query={clips} what="the clips">
          {(items) =>
            items.length > 0 ? (
              <ClipList clips={items} />
            ) : (
              <EmptyState
                icon={Clapperboard}
                title="No clips are waiting."
                text="Add some above, and their drafts appear here."
              />
            )
          }
        </Loaded>
      </Panel>
    </>
  );
}
