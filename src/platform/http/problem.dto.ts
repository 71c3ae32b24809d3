import { ApiProperty, ApiPropertyOptional, ApiSchema } from '@nestjs/swagger';
import { ERROR_STATUS, type ErrorCode } from '../../kernel/errors';

@ApiSchema({ name: 'FieldError' })
class FieldErrorDto {
  @ApiProperty() field!: string;
  @ApiProperty() message!: string;
}

/** An RFC 9457 problem. */
@ApiSchema({ name: 'Problem' })
export class ProblemDto {
  @ApiProperty() type!: string;
  @ApiProperty() title!: string;
  @ApiProperty() status!: number;
  @ApiProperty({ type: String, enum: Object.keys(ERROR_STATUS) }) code!: ErrorCode;
  @ApiProperty() detail!: string;
  @ApiPropertyOptional({ type: [FieldErrorDto] }) errors?: FieldErrorDto[];
}
