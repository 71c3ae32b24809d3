import { ApiSchema } from '@nestjs/swagger';
import { TextField } from './fields';

@ApiSchema({ name: 'Token' })
export class TokenDto {
  @TextField({ min: 1, max: 4000 }) token!: string;
}
