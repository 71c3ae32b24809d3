import { useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { ClipDraft } from './clips-api';

export type Verdict = 'published' | 'kept' | 'deleted';
export type ReviewedClip = ClipDraft & { verdict?: Verdict };

export interface Review {
  /** Those that wait, and those that were dealt with on this visit, so that Previous reaches them. */
  clips: ReviewedClip[];
  current: ReviewedClip | undefined;
  previous: ReviewedClip | undefined;
  next: ReviewedClip | undefined;
  open: (clip: ClipDraft | undefined) => void;
  /** Moves on to the next clip that waits. */
  decide: (clip: ClipDraft, verdict: Verdict) => void;
}

export function useReview(waiting: ClipDraft[]): Review {
  const [params, setParams] = useSearchParams();
  const [decided, setDecided] = useState<ReviewedClip[]>([]);
  // Held here, so that the clip on show stays even if the server's list drops it first.
  const [opened, setOpened] = useState(() =>
    waiting.find(({ uid }) => String(uid) === params.get('clip')),
  );

  const byUid = new Map<number, ReviewedClip>(
    [...(opened ? [opened] : []), ...waiting, ...decided].map((it) => [it.uid, it]),
  );
  const clips = [...byUid.values()]
    .filter(({ verdict }) => verdict !== 'deleted')
    .sort((a, b) => a.uid - b.uid);
  const current =
    clips.find((it) => it.uid === opened?.uid) ?? clips.find(({ verdict }) => !verdict);
  if (current && !opened) setOpened(current);
  const at = current ? clips.indexOf(current) : clips.length;

  function open(clip: ClipDraft | undefined): void {
    setOpened(clip);
    setParams(clip ? { clip: String(clip.uid) } : {}, { replace: true });
  }

  function decide(clip: ClipDraft, verdict: Verdict): void {
    setDecided((all) => [...all, { ...clip, verdict }]);
    const left = clips.filter((it) => !it.verdict && it.uid !== clip.uid);
    open(left.find((it) => it.uid > clip.uid) ?? left[0]);
  }

  return { clips, current, previous: clips[at - 1], next: clips[at + 1], open, decide };
}
