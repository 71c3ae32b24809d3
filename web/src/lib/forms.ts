import type { FieldValues, Path, UseFormReturn } from 'react-hook-form';
import { lacksDomainEnding, NEEDS_WHOLE_DOMAIN } from '@shared/input/email-domain';
import { LIMITS } from '@shared/input/limits';
import { ApiError, errorMessage } from '@/api/client';

const atMost = (value: number, what: string): { value: number; message: string } => ({
  value,
  message: `${what} must be at most ${value} characters long.`,
});

export const PASSWORD_TOO_SHORT = `Password must be at least ${LIMITS.passwordMin} characters long.`;

const EMAIL = {
  required: 'Please enter an email address',
  pattern: { value: /^\s*[^\s@]+@[^\s@]+\s*$/, message: 'Please enter a valid email address' },
  maxLength: atMost(LIMITS.email, 'Email'),
};

export const RULES = {
  name: {
    required: 'Please enter your name.',
    pattern: { value: /\S/, message: 'Please enter your name.' },
    maxLength: atMost(LIMITS.name, 'Name'),
  },
  email: EMAIL,
  newEmail: {
    ...EMAIL,
    validate: (email: string): string | boolean =>
      !lacksDomainEnding(email) || `This address ${NEEDS_WHOLE_DOMAIN}.`,
  },
  password: { required: 'Please enter your password.' },
  newPassword: {
    required: PASSWORD_TOO_SHORT,
    minLength: { value: LIMITS.passwordMin, message: PASSWORD_TOO_SHORT },
    maxLength: atMost(LIMITS.password, 'Password'),
  },
};

/**
 * Shows each of the server's errors beside its field. An error that names no field goes on the form
 * as a whole.
 */
export function showServerErrors<Values extends FieldValues>(
  form: UseFormReturn<Values>,
  error: unknown,
  fieldByCode: Partial<Record<string, Path<Values>>> = {},
): void {
  const problem = error instanceof ApiError ? error.problem : undefined;
  const field = problem && fieldByCode[problem.code];
  const faults = field
    ? [{ field, message: problem.detail }]
    : (problem?.errors ?? []).filter((fault) => fault.field in form.getValues());
  if (faults.length === 0) form.setError('root', { message: errorMessage(error) });
  faults.forEach((fault, index) => {
    form.setError(
      fault.field as Path<Values>,
      { message: fault.message },
      { shouldFocus: index === 0 },
    );
  });
}

/** For showing beside its field. The API's name for that, such as siteUrl, means nothing to the reader. */
export function faultText({ field, message }: { field: string; message: string }): string {
  return message.startsWith(`${field} `) ? `This${message.slice(field.length)}` : message;
}
