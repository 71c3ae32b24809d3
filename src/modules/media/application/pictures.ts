import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { nothingHere } from '../../../kernel/errors';
import type { Viewer } from '../../../kernel/viewer';
import { type Picture, PicturePainter, readPictureAddress } from '../domain/picture';
import { type Audience, audienceOf } from '../domain/policy';
import { MediaUses } from './media-uses';

interface OpenedPicture {
  audience: Audience;
  content: Buffer | string;
}

const SVG_CHARACTERS_KEPT = 8_000_000;

/** The thumbnails that are drawn from diagrams. */
@Injectable()
export class Pictures {
  private readonly recentSvgs = new LRUCache<string, string>({
    maxSize: SVG_CHARACTERS_KEPT,
    sizeCalculation: (svg) => svg.length,
  });
  private readonly rendering = new Map<string, Promise<Buffer>>();
  /** A crawler that asks for every picture must leave the other cores to everyone else. */
  private readonly oneAtATime = pLimit(1);

  constructor(
    private readonly uses: MediaUses,
    private readonly painter: PicturePainter,
  ) {}

  /** Even a cached picture is looked up first: its drill may have become Pro or a draft since. */
  async open(fileName: string, viewer: Viewer): Promise<OpenedPicture> {
    const address = readPictureAddress(fileName);
    const picture = address && (await this.uses.findPicture(address));
    if (!address || !picture) throw nothingHere();
    const audience = audienceOf({ kind: 'picture', isPublic: picture.isPublic }, viewer);
    if (!audience) throw nothingHere();
    return {
      audience,
      content: address.format === 'svg' ? this.svg(picture) : await this.png(picture),
    };
  }

  /** Cached, because drawing the largest diagram each time would hold up other requests. */
  private svg({ name, isPro, diagram }: Picture): string {
    const svg = this.recentSvgs.get(name) ?? this.painter.svg(diagram(), isPro);
    this.recentSvgs.set(name, svg);
    return svg;
  }

  /** Requests that arrive together share one rendering, and later ones get the stored result. */
  private png(picture: Picture): Promise<Buffer> {
    const { name } = picture;
    let png = this.rendering.get(name);
    if (!png) {
      png = this.storedOrRendered(picture).finally(() => this.rendering.delete(name));
      this.rendering.set(name, png);
    }
    return png;
  }

  private async storedOrRendered(picture: Picture): Promise<Buffer> {
    const stored = await picture.storedPng();
    if (stored) return stored;
    const png = await this.oneAtATime(() => this.painter.png(picture.diagram(), picture.isPro));
    await picture.storePng(png);
    return png;
  }
}
