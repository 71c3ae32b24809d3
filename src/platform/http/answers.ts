import { applyDecorators, HttpCode, type Type } from '@nestjs/common';
import { ApiProperty, ApiResponse } from '@nestjs/swagger';

/** Sets a route's status and documents its body. */
export function Answers(type: Type, status = 200): MethodDecorator {
  return applyDecorators(HttpCode(status), ApiResponse({ status, type }));
}

export function AnswersNothing(): MethodDecorator {
  return applyDecorators(HttpCode(204), ApiResponse({ status: 204, description: 'Done' }));
}

/** A response field that may be null. Reflection can't see the type inside such a union. */
export function Nullable(type: Type, options: { description?: string } = {}): PropertyDecorator {
  return ApiProperty({ type, nullable: true, ...options });
}
