import { Injectable } from '@nestjs/common';
import { isAdmin, type Visitor } from '../../../kernel/current-user';
import { AppError } from '../../../kernel/errors';
import type { Diagram } from '../../../shared/diagram/document';
import { readDiagram } from '../../../shared/diagram/validate';
import { picturedPart, PicturePainter, PictureRecords } from '../domain/picture';

export interface Picture {
  audience: 'everyone' | 'admins';
  content: Buffer | string;
}

/** The thumbnails that are drawn from diagrams. */
@Injectable()
export class Pictures {
  private readonly rendering = new Map<string, Promise<Buffer>>();
  private lastInLine: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly records: PictureRecords,
    private readonly painter: PicturePainter,
  ) {}

  /** A name that no drill has any longer is gone: the drill may have become Pro since. */
  async open(fileName: string, visitor: Visitor): Promise<Picture> {
    const [, name, format] = /^([0-9a-f]{32})\.(png|svg)$/.exec(fileName) ?? [];
    const drill = name ? await this.records.drillShowing(name) : null;
    const diagram = drill && (drill.published || isAdmin(visitor)) && readDiagram(drill.diagram);
    if (!name || !diagram) throw new AppError('not_found', 'There is nothing at this address.');
    const shown = picturedPart(diagram, drill.isPro);
    return {
      audience: drill.published ? 'everyone' : 'admins',
      content: format === 'svg' ? this.painter.svg(shown) : await this.png(drill.uid, name, shown),
    };
  }

  /** Each is rendered once and kept, so no number of requests can cause more work than that. */
  private png(uid: number, name: string, shown: Diagram): Promise<Buffer> {
    let png = this.rendering.get(name);
    if (!png) {
      png = this.keptOrRendered(uid, name, shown).finally(() => this.rendering.delete(name));
      this.rendering.set(name, png);
    }
    return png;
  }

  private async keptOrRendered(uid: number, name: string, shown: Diagram): Promise<Buffer> {
    const kept = await this.records.png(uid, name);
    if (kept) return kept;
    // One at a time, so that a crawler leaves the other cores to everyone else.
    const rendered = this.lastInLine.then(() => this.painter.png(shown));
    this.lastInLine = rendered.catch(() => undefined);
    const png = await rendered;
    await this.records.keepPng(uid, name, png);
    return png;
  }
}
