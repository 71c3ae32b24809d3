import { Module } from '@nestjs/common';
import { FileReceiver } from '../../platform/files/receive-file';
import { ContentInspector } from './adapters/content-inspector';
import { OrmVideos } from './adapters/orm-videos';
import { SharpPainter } from './adapters/sharp-painter';
import { SqlTransferRecords } from './adapters/sql-transfer-records';
import { SqlUploadRecords } from './adapters/sql-upload-records';
import { MediaUses } from './application/media-uses';
import { Pictures } from './application/pictures';
import { Transfers } from './application/transfers';
import { UploadSweep } from './application/upload-sweep';
import { Uploads } from './application/uploads';
import { Videos } from './application/videos';
import { PicturePainter } from './domain/picture';
import { ScratchFiles, TransferRecords } from './domain/transfer';
import { MediaInspector, UploadRecords } from './domain/upload';
import { VideoStore } from './domain/video';
import { PicturesController } from './http/pictures.controller';
import { TransfersController } from './http/transfers.controller';
import { UploadsController } from './http/uploads.controller';
import { VideosController } from './http/videos.controller';

@Module({
  // Pictures come first, because the route of uploads matches their addresses too.
  controllers: [PicturesController, TransfersController, UploadsController, VideosController],
  providers: [
    MediaUses,
    Pictures,
    Transfers,
    Uploads,
    UploadSweep,
    Videos,
    { provide: VideoStore, useClass: OrmVideos },
    { provide: TransferRecords, useClass: SqlTransferRecords },
    { provide: ScratchFiles, useExisting: FileReceiver },
    { provide: UploadRecords, useClass: SqlUploadRecords },
    { provide: MediaInspector, useClass: ContentInspector },
    { provide: PicturePainter, useClass: SharpPainter },
  ],
  exports: [MediaUses, Uploads, Videos],
})
export class MediaModule {}
