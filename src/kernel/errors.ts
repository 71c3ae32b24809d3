/** Every error code with its HTTP status. Clients switch on the code, so codes are never renamed. */
export const ERROR_STATUS = {
  bad_request: 400,
  malformed_json: 400,
  validation_failed: 400,
  link_invalid: 400,
  bad_signature: 400,
  unauthenticated: 401,
  invalid_credentials: 401,
  code_required: 401,
  invalid_code: 401,
  forbidden: 403,
  bad_origin: 403,
  email_not_verified: 403,
  registration_closed: 403,
  wrong_password: 403,
  wrong_code: 403,
  two_factor_required: 403,
  link_expired: 403,
  pro_required: 403,
  download_limit: 403,
  plan_limit: 403,
  favorite_limit: 403,
  own_drill_limit: 403,
  team_limit: 403,
  assistant_limit: 403,
  not_found: 404,
  pdf_unavailable: 404,
  slug_taken: 409,
  edit_conflict: 409,
  name_taken: 409,
  email_taken: 409,
  already_subscribed: 409,
  payment_pending: 409,
  subscription_unrecognised: 409,
  no_billing_account: 409,
  not_a_subscriber: 409,
  last_admin: 409,
  two_factor_on: 409,
  two_factor_off: 409,
  already_in_plan: 409,
  plan_has_no_date: 409,
  too_many_plans: 409,
  plan_in_season: 409,
  too_many_seasons: 409,
  too_many_matches: 409,
  match_log_full: 409,
  too_many_invitations: 409,
  too_large: 413,
  unsupported_file: 415,
  range_not_satisfiable: 416,
  no_plan_fits: 422,
  no_rotation_fits: 422,
  write_id_reused: 422,
  rate_limited: 429,
  internal: 500,
  billing_not_configured: 503,
  billing_unavailable: 503,
  unavailable: 503,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUS;

export interface FieldError {
  field: string;
  message: string;
}

/** A refusal whose message is fit to show to the person who caused it. */
export class AppError extends Error {
  readonly fields?: FieldError[];
  /** Extra fields for the RFC 9457 problem. */
  readonly extensions?: object;
  /** In seconds. */
  readonly retryAfter?: number;

  constructor(
    readonly code: ErrorCode,
    message: string,
    options: {
      fields?: FieldError[];
      extensions?: object;
      retryAfter?: number;
      cause?: unknown;
    } = {},
  ) {
    super(message, options);
    this.name = 'AppError';
    this.fields = options.fields;
    this.extensions = options.extensions;
    this.retryAfter = options.retryAfter;
  }
}

export function invalidFields(fields: FieldError[]): AppError {
  const summary = fields.slice(0, 5).map(({ message }) => message);
  return new AppError('validation_failed', summary.join(' '), { fields });
}

export function invalidField(field: string, message: string): AppError {
  return invalidFields([{ field, message }]);
}

export function nothingHere(): AppError {
  return new AppError('not_found', 'There is nothing at this address.');
}

export function fileTooLarge(limit: { label: string }): AppError {
  return new AppError('too_large', `The file is too large. The limit is ${limit.label}.`);
}
