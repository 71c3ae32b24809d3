import { ApiProperty, ApiPropertyOptional, ApiSchema } from '@nestjs/swagger';
import { Nullable } from '../../../platform/http/answers';
import type { Playback } from '../../media';

@ApiSchema({ name: 'SmallVideo' })
class SmallVideoDto {
  @ApiProperty() url!: string;
  @ApiProperty() bytes!: number;
}

@ApiSchema({ name: 'Playback', description: 'How this viewer plays an uploaded video.' })
export class PlaybackDto implements Playback {
  @ApiProperty({ description: 'Signed for 12 hours, where only Pro members may have it.' })
  url!: string;
  @Nullable(Number, { description: 'Null if the file plays as it was uploaded.' })
  seconds!: number | null;
  @ApiProperty() isPreview!: boolean;
  @Nullable(Number, { description: 'Of the whole video.' }) wholeSeconds!: number | null;
  @Nullable(SmallVideoDto, { description: 'For slow connections.' }) small!: SmallVideoDto | null;
  @Nullable(String) poster!: string | null;
  @Nullable(String, { description: 'The address of WebVTT.' }) captions!: string | null;
  @ApiPropertyOptional({ description: "The team's practice that opens the video to an assistant." })
  planId?: string;
}

@ApiSchema({ name: 'DrillPlayback' })
export class DrillPlaybackDto {
  @Nullable(PlaybackDto) playback!: PlaybackDto | null;
}
