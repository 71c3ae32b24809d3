import { ApiProperty, ApiSchema } from '@nestjs/swagger';
import { Nullable } from '../../../platform/http/answers';
import { BooleanField, DecimalField, TextField } from '../../../platform/http/fields';
import {
  VIDEO_LIMITS,
  VIDEO_STATES,
  type VideoEdits,
  type VideoState,
} from '../../../shared/media/videos';
import type { AsUploaded } from '../domain/as-uploaded';
import type { Captions, VideoFacts } from '../domain/video';

const TIME = { min: 0, max: 24 * 3600 };

@ApiSchema({ name: 'VideoEdits', description: 'Times are seconds into the uploaded file.' })
export class VideoEditsDto implements VideoEdits {
  @DecimalField(TIME) start!: number;
  @DecimalField({ ...TIME, nullable: true }) end!: number | null;
  @BooleanField() isMuted!: boolean;
  @DecimalField({ ...TIME, nullable: true, description: 'Null lets the site pick the frame.' })
  posterAt!: number | null;
}

@ApiSchema({ name: 'VideoCaptions' })
export class CaptionsDto implements Captions {
  @TextField({ min: 1, max: 255 }) fileName!: string;
  @TextField({
    min: 1,
    max: VIDEO_LIMITS.captionCharacters,
    description: 'WebVTT or SubRip, timed against the uploaded file. It is stored as WebVTT.',
  })
  text!: string;
}

@ApiSchema({ name: 'VideoFacts' })
class VideoFactsDto implements VideoFacts {
  @ApiProperty() seconds!: number;
  @ApiProperty() width!: number;
  @ApiProperty() height!: number;
  @ApiProperty() codec!: string;
  @ApiProperty() framesPerSecond!: number;
  @ApiProperty() isHdr!: boolean;
  @ApiProperty() hasSound!: boolean;
}

@ApiSchema({ name: 'VideoFiles', description: 'Addresses that work for admins only.' })
class VideoFilesDto {
  @ApiProperty({ description: 'After trimming.' }) seconds!: number;
  @ApiProperty() full!: string;
  @ApiProperty() small!: string;
  @ApiProperty({ description: 'Small, uncut and with its sound.' }) untrimmed!: string;
  @ApiProperty() poster!: string;
}

@ApiSchema({ name: 'VideoAsUploaded' })
class AsUploadedDto implements AsUploaded {
  @Nullable(String, { description: "What many browsers can't play in it, such as HEVC." })
  unplayableFormat!: string | null;
  @ApiProperty({ description: 'Whether the place of filming was found in it.' }) hasPlace!: boolean;
}

@ApiSchema({ name: 'VideoStatus' })
class VideoStatusDto {
  @ApiProperty() key!: string;
  @ApiProperty({ type: String, enum: VIDEO_STATES }) state!: VideoState;
  @ApiProperty({ description: 'From 0 to 100, while it is converting.' }) progress!: number;
  @Nullable(String, { description: 'Why it failed.' }) problem!: string | null;
}

@ApiSchema({ name: 'UnfinishedVideos' })
export class UnfinishedVideosDto {
  @ApiProperty({ description: 'False without ffmpeg.' }) canConvert!: boolean;
  @ApiProperty({ type: [VideoStatusDto] }) items!: VideoStatusDto[];
}

@ApiSchema({ name: 'AdminVideo' })
export class AdminVideoDto extends VideoStatusDto {
  @ApiProperty({ description: 'False without ffmpeg.' }) canConvert!: boolean;
  @ApiProperty() fileName!: string;
  @ApiProperty() bytes!: number;
  @ApiProperty({ description: 'Where an admin gets the file as it was uploaded.' })
  original!: string;
  @ApiProperty({ description: 'Whether members get that file, for want of a converted one.' })
  playsOriginal!: boolean;
  @Nullable(AsUploadedDto, { description: 'Only while members get that file for want of ffmpeg.' })
  asUploaded!: AsUploadedDto | null;
  @Nullable(VideoFactsDto) facts!: VideoFactsDto | null;
  @ApiProperty() edits!: VideoEditsDto;
  @Nullable(CaptionsDto) captions!: CaptionsDto | null;
  @Nullable(VideoFilesDto, { description: 'The last good ones, until newer edits are ready.' })
  files!: VideoFilesDto | null;
}
