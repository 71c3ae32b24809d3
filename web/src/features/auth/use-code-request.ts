import { useState } from 'react';
import { hasCode } from '@/api/client';

/** For `fieldByCode`, in a form that may ask for a code. */
export const CODE_ERRORS = { invalid_code: 'code', code_required: 'code' } as const;

/**
 * A form shows its code field only once the server has asked, since few members have a code. Where
 * the form has an address, the field goes again when another one is typed.
 */
export function useCodeRequest(email = ''): {
  isCodeAsked: boolean;
  /** True if this error is the server's first request for a code, which is no failure. */
  asksForCode: (error: unknown) => boolean;
} {
  const [askedOf, setAskedOf] = useState<string>();
  const isCodeAsked = askedOf === email;
  return {
    isCodeAsked,
    asksForCode: (error) => {
      if (isCodeAsked || !hasCode(error, 'code_required')) return false;
      setAskedOf(email);
      return true;
    },
  };
}
