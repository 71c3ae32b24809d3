import type { ComponentProps, ReactNode } from 'react';
import type { Scene } from '@shared/diagram/scene';
import { SCENE_STYLE, viewBox } from '@shared/diagram/svg';

type Props = ComponentProps<'svg'> & { scene: Pick<Scene, 'view' | 'shapes'> };

/** Draws a diagram's shapes. Children go on top, in the same picture units. */
export function ScenePicture({ scene, children, ...svg }: Props): ReactNode {
  return (
    <svg viewBox={viewBox(scene)} {...SCENE_STYLE} {...svg}>
      {scene.shapes.map((shape, index) => {
        if ('d' in shape) return <path key={index} {...shape} />;
        const { text, ...place } = shape;
        return (
          <text key={index} {...place}>
            {text}
          </text>
        );
      })}
      {children}
    </svg>
  );
}
