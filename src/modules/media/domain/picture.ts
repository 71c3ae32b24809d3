import type { Diagram } from '../../../shared/diagram/document';

export interface PictureAddress {
  /** Of what the picture shows. */
  digest: string;
  /** Null for an address from before Pro drills had a look of their own. */
  isPro: boolean | null;
  format: 'png' | 'svg';
}

/** An address of an earlier design is read too, because shared links and saved pages still have it. */
export function readPictureAddress(fileName: string): PictureAddress | null {
  const [, digest, tier, format] =
    /^([0-9a-f]{32})(?:-(free|pro)\d{1,3})?\.(png|svg)$/.exec(fileName) ?? [];
  if (!digest) return null;
  return { digest, isPro: tier ? tier === 'pro' : null, format: format === 'svg' ? 'svg' : 'png' };
}

/** A picture of a diagram, as the module that owns the diagram describes it. */
export interface Picture {
  /** Its name in today's design. Pictures of one name look the same. */
  name: string;
  isPro: boolean;
  isPublic: boolean;
  /** What to draw. It is a function because checking a diagram is slow and seldom needed. */
  diagram: () => Diagram;
  storedPng: () => Promise<Buffer | null>;
  storePng: (png: Buffer) => Promise<void>;
}

export abstract class PicturePainter {
  abstract svg(diagram: Diagram, isPro: boolean): string;
  abstract png(diagram: Diagram, isPro: boolean): Promise<Buffer>;
}
