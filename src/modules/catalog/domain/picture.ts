import { createHash } from 'node:crypto';
import { type Diagram, startingPositions } from '../../../shared/diagram/document';

/** Stored names were made with this. A change would end a picture's address at its drill's next save. */
const NAMING = 3;

/** The part of a diagram that its picture is drawn from. It is the same for every visitor. */
export function picturedPart(diagram: Diagram, isPro: boolean): Diagram {
  if (isPro) return startingPositions(diagram);
  const steps = diagram.steps.map(({ moves }) => ({ caption: '', moves }));
  return { ...diagram, steps };
}

/** A hash of only what the picture shows, so it reveals nothing about a locked diagram. */
export function pictureName(diagram: Diagram, isPro: boolean): string {
  const shown = JSON.stringify([NAMING, picturedPart(diagram, isPro)]);
  return createHash('sha256').update(shown).digest('hex').slice(0, 32);
}
