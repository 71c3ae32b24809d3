import { useMemo, type ReactNode } from 'react';
import { readDiagram } from '@shared/diagram/validate';
import { parseVideo } from '@shared/media/video-links';
import type { Drill } from '@/api/drills';
import { Tabs, TabsContent, TabsList, TabsTrigger } from '@/components/ui/tabs';
import { DiagramPlayer } from '@/features/diagram/diagram-player';
import { LockedDiagram } from './locked-diagram';
import { VideoPlayer } from './video-player';

/** A drill page's main picture: its diagram, its video, or a choice of the two. */
export function DrillMedia({ drill }: { drill: Drill }): ReactNode {
  const diagram = useMemo(() => readDiagram(drill.diagram), [drill.diagram]);
  const video = <VideoPlayer drill={drill} />;
  const hasVideo = parseVideo(drill.video) !== null;

  if (!diagram)
    return drill.locked && drill.hasDiagram && !hasVideo ? <LockedDiagram drill={drill} /> : video;
  const player = <DiagramPlayer diagram={diagram} title={drill.title} area={drill.area} />;
  if (!hasVideo) return player;
  return (
    <Tabs defaultValue="diagram">
      <TabsList aria-label="Ways to watch" className="sm:w-72">
        <TabsTrigger value="diagram">Diagram</TabsTrigger>
        <TabsTrigger value="video">Video</TabsTrigger>
      </TabsList>
      <TabsContent value="diagram" className="mt-3 rounded-2xl">
        {player}
      </TabsContent>
      <TabsContent value="video" className="mt-3 rounded-2xl">
        {video}
      </TabsContent>
    </Tabs>
  );
}
