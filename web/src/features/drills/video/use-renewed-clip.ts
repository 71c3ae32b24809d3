import { useRef, useState } from 'react';
import { withTimeLimit } from '@/lib/time-limit';

const RENEWAL_MS = 15_000;
/** An error this soon after the last one is not about the link. */
const RENEW_AGAIN_MS = 20_000;

export interface Clip {
  url: string;
  small?: { url: string } | null;
  captions?: string | null;
  isPreview?: boolean;
}

interface RenewedClip {
  clip: Clip;
  /** Changes whenever the video is to be loaded again. */
  attempt: number;
  hasFailed: boolean;
  onError: () => void;
  retry: () => void;
}

/**
 * Keeps to the clip that it began with, because a new link would restart the video. When that stops
 * working, as after it has expired or the owner has edited the video, it asks for another.
 */
export function useRenewedClip(first: Clip, renew?: () => Promise<Clip | null>): RenewedClip {
  const [state, setState] = useState({ clip: first, attempt: 0, hasFailed: false });
  const renewedAt = useRef(-Infinity);
  const fail = (): void => setState((before) => ({ ...before, hasFailed: true }));
  const load = (clip: Clip | null): void =>
    clip ? setState(({ attempt }) => ({ clip, attempt: attempt + 1, hasFailed: false })) : fail();

  const retry = (): void => {
    renewedAt.current = Date.now();
    if (renew) withTimeLimit(RENEWAL_MS, renew()).then(load, fail);
    else load(state.clip);
  };
  const onError = (): void =>
    renew && Date.now() - renewedAt.current > RENEW_AGAIN_MS ? retry() : fail();
  return { ...state, onError, retry };
}
