import { Module } from '@nestjs/common';
import { ContentInspector } from './adapters/content-inspector';
import { OrmVideos } from './adapters/orm-videos';
import { SharpPainter } from './adapters/sharp-painter';
import { SqlUploadRecords } from './adapters/sql-upload-records';
import { MediaUses } from './application/media-uses';
import { Pictures } from './application/pictures';
import { UploadSweep } from './application/upload-sweep';
import { Uploads } from './application/uploads';
import { Videos } from './application/videos';
import { PicturePainter } from './domain/picture';
import { MediaInspector, UploadRecords } from './domain/upload';
import { VideoStore } from './domain/video';
import { PicturesController } from './http/pictures.controller';
import { UploadsController } from './http/uploads.controller';
import { VideosController } from './http/videos.controller';

@Module({
  // Pictures come first, because the route of uploads matches their addresses too.
  controllers: [PicturesController, UploadsController, VideosController],
  providers: [
    MediaUses,
    Pictures,
    Uploads,
    UploadSweep,
    Videos,
    { provide: VideoStore, useClass: OrmVideos },
    { provide: UploadRecords, useClass: SqlUploadRecords },
    { provide: MediaInspector, useClass: ContentInspector },
    { provide: PicturePainter, useClass: SharpPainter },
  ],
  exports: [MediaUses, Uploads, Videos],
})
export class MediaModule {}
