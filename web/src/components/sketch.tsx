import { useMemo, type ReactNode } from 'react';
import { sceneAt } from '@shared/diagram/scene';
import { readDiagram } from '@shared/diagram/validate';
import { ScenePicture } from './scene-picture';

/** The start of a diagram, as a thumbnail. */
export function Sketch({ drawing, label }: { drawing: object; label?: string }): ReactNode {
  const scene = useMemo(() => {
    const diagram = readDiagram(drawing);
    return diagram && sceneAt(diagram, 0, { aspect: 16 / 9 });
  }, [drawing]);
  const name = label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true };
  return scene && <ScenePicture scene={scene} className="size-full" {...name} />;
}
