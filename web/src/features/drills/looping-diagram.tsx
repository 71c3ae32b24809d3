import { useMemo, type ReactNode } from 'react';
import { readDiagram } from '@shared/diagram/validate';
import type { Drill } from '@/api/drills';
import { DiagramPlayer } from '@/features/diagram/diagram-player';
import { VideoPlayer } from './video-player';

/** Plays a drill's diagram in a loop. It needs the full drill, not a list's summary. */
export default function LoopingDiagram({ drill }: { drill: Drill }): ReactNode {
  const diagram = useMemo(() => readDiagram(drill.diagram), [drill.diagram]);
  // The diagram may have been removed since the list was loaded.
  if (!diagram) return <VideoPlayer drill={drill} />;
  return <DiagramPlayer diagram={diagram} title={drill.title} area={drill.area} autoPlay loop />;
}
