import { Injectable, type OnModuleInit } from '@nestjs/common';
import { after, Clock } from '../../../kernel/clock';
import { nothingHere } from '../../../kernel/errors';
import { readDiagram } from '../../../shared/diagram/validate';
import { pictureEnding } from '../../../shared/media/addresses';
import { type MediaUse, MediaUses, type Picture, type PictureAddress } from '../../media';
import { DrillMediaRecords } from '../domain/drill-media-records';
import { FORMER_FILES_KEPT, FormerFileStore } from '../domain/former-file';
import { picturedPart } from '../domain/picture';
import { CATALOG_LOCK } from './drill-editor';

/** Tells the media module which uploads and pictures the drills use. */
@Injectable()
export class DrillMediaUse implements MediaUse, OnModuleInit {
  readonly lock = CATALOG_LOCK;

  constructor(
    private readonly records: DrillMediaRecords,
    private readonly formerFiles: FormerFileStore,
    private readonly uses: MediaUses,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.uses.register(this);
  }

  /** With those that can still be brought back. */
  async uploadsInUse(): Promise<string[]> {
    const former = await this.formerFiles.forgetBefore(after(this.clock.now(), -FORMER_FILES_KEPT));
    return [...(await this.records.uploadsInUse()), ...former];
  }

  showsPublicly(key: string): Promise<boolean> {
    return this.records.isOnPublishedDrill(key);
  }

  keepsForPro(key: string): Promise<boolean> {
    return this.records.isOnlyOnProDrills(key);
  }

  async findPicture({ digest, isPro }: PictureAddress): Promise<Picture | null> {
    const drill = await this.records.drillShowing(digest, isPro);
    if (!drill) return null;
    const name = digest + pictureEnding(drill.isPro);
    return {
      name,
      isPro: drill.isPro,
      isPublic: drill.published,
      diagram: () => {
        const diagram = readDiagram(drill.diagram);
        if (!diagram) throw nothingHere();
        return picturedPart(diagram, drill.isPro);
      },
      storedPng: () => this.records.png(drill.uid, name),
      storePng: (png) => this.records.keepPng(drill.uid, digest, name, png),
    };
  }
}
