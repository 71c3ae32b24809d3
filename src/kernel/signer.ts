/** A token signed for one purpose is worthless for every other. */
export type TokenPurpose = 'access' | 'file' | 'setup' | 'unsubscribe' | 'video';

export type Claims = Record<string, string>;

/** Signs tokens with the site's secret. Their claims can be read by whoever holds them. */
export abstract class Signer {
  abstract sign(purpose: TokenPurpose, claims: Claims, lifetimeMs?: number): string;

  /** Null if the token is forged, expired or meant for something else. */
  abstract verify(purpose: TokenPurpose, token: string): Partial<Claims> | null;
}
