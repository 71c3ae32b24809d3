import type { Response } from 'express';
import type { SignedIn } from '../application/sign-ins';
import type { SignInCookies } from './cookies';
import { type SignedInDto, toOwnUserDto } from './user.dto';

/** Gives a browser its cookies and any other client its token. */
export function answerSignedIn(
  cookies: SignInCookies,
  response: Response,
  signedIn: SignedIn,
): SignedInDto {
  cookies.set(response, signedIn);
  return { accessToken: signedIn.accessToken, user: toOwnUserDto(signedIn.user, signedIn) };
}
