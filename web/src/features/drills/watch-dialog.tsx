import { useQuery } from '@tanstack/react-query';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { isUploadKey } from '@shared/media/addresses';
import { drillPath } from '@shared/site/pages';
import { drillQueries, type Drill } from '@/api/drills';
import { ButtonLink } from '@/components/button-link';
import {
  Dialog,
  DialogContent,
  DialogDescription,
  DialogHeader,
  DialogTitle,
} from '@/components/ui/dialog';
import { DrillPreview } from './drill-preview';
import { factLine } from './facts';
import { useBackToLibrary } from './use-back-to-library';
import { VideoPlayer } from './video-player';

export default function WatchDialog({
  drill,
  onClose,
}: {
  drill: Drill;
  onClose: () => void;
}): ReactNode {
  const isVideo = isUploadKey(drill.video) && (Boolean(drill.playback) || !drill.hasDiagram);
  const query = useQuery({ ...drillQueries.one(drill.id), enabled: !drill.locked && !isVideo });
  const visit = useBackToLibrary();
  // For a locked drill, the list already has everything that this visitor may see.
  const whole = drill.locked ? drill : query.data;
  return (
    <Dialog open onOpenChange={onClose}>
      <DialogContent className="max-w-2xl gap-3 p-3 *:shrink-0 sm:p-5">
        <DialogHeader className="gap-0.5 pr-12 pl-1 max-sm:pt-1">
          <DialogTitle>{drill.title}</DialogTitle>
          <DialogDescription className="text-sm">{factLine(drill)}</DialogDescription>
        </DialogHeader>
        {isVideo ? (
          <VideoPlayer drill={drill} autoPlay />
        ) : (
          <DrillPreview whole={whole} query={query} noun="diagram" />
        )}
        <ButtonLink to={drillPath(drill.id)} state={visit} variant="outline" onClick={onClose}>
          {whole?.locked ? 'About this drill' : 'See the whole drill'} <ArrowRight />
        </ButtonLink>
      </DialogContent>
    </Dialog>
  );
}
