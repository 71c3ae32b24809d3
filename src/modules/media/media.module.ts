import { Module } from '@nestjs/common';
import { FileReceiver } from '../../platform/files/receive-file';
import { AccessModule } from '../access';
import { SettingsModule } from '../settings';
import { ContentInspector } from './adapters/content-inspector';
import { FfmpegConverter } from './adapters/ffmpeg/ffmpeg-converter';
import { OrmVideos } from './adapters/orm-videos';
import { SharpPainter } from './adapters/sharp-painter';
import { SqlTransferRecords } from './adapters/sql-transfer-records';
import { SqlConversionClaims } from './adapters/sql-conversion-claims';
import { SqlUploadRecords } from './adapters/sql-upload-records';
import { SqlVideoFileRecords } from './adapters/sql-video-file-records';
import { ConversionJob } from './application/conversion-job';
import { ConversionQueue } from './application/conversion-queue';
import { MediaUses } from './application/media-uses';
import { Pictures } from './application/pictures';
import { Transfers } from './application/transfers';
import { Playbacks } from './application/playbacks';
import { UploadSweep } from './application/upload-sweep';
import { Uploads } from './application/uploads';
import { VideoFileStore } from './application/video-file-store';
import { VideoAccess } from './application/video-access';
import { VideoLinks } from './application/video-links';
import { Videos } from './application/videos';
import { ConversionClaims, VideoFileRecords } from './domain/conversion-records';
import { PicturePainter } from './domain/picture';
import { ScratchFiles, TransferRecords } from './domain/transfer';
import { MediaInspector, UploadRecords } from './domain/upload';
import { VideoStore } from './domain/video';
import { VideoConverter } from './domain/video-converter';
import { PicturesController } from './http/pictures.controller';
import { TransfersController } from './http/transfers.controller';
import { PlayingController } from './http/playing.controller';
import { UploadsController } from './http/uploads.controller';
import { VideosController } from './http/videos.controller';

@Module({
  imports: [AccessModule, SettingsModule],
  // Pictures and playing come first, because the route of uploads matches their addresses too.
  controllers: [
    PicturesController,
    PlayingController,
    TransfersController,
    UploadsController,
    VideosController,
  ],
  providers: [
    ConversionJob,
    ConversionQueue,
    MediaUses,
    Pictures,
    Playbacks,
    Transfers,
    Uploads,
    UploadSweep,
    VideoFileStore,
    VideoAccess,
    VideoLinks,
    Videos,
    { provide: ConversionClaims, useClass: SqlConversionClaims },
    { provide: VideoConverter, useClass: FfmpegConverter },
    { provide: VideoFileRecords, useClass: SqlVideoFileRecords },
    { provide: VideoStore, useClass: OrmVideos },
    { provide: TransferRecords, useClass: SqlTransferRecords },
    { provide: ScratchFiles, useExisting: FileReceiver },
    { provide: UploadRecords, useClass: SqlUploadRecords },
    { provide: MediaInspector, useClass: ContentInspector },
    { provide: PicturePainter, useClass: SharpPainter },
  ],
  exports: [MediaUses, Playbacks, Uploads, VideoLinks, Videos],
})
export class MediaModule {}
