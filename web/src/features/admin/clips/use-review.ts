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
  // In state as well as in the address, because the router's change comes a moment later.
  const [uid, setUid] = useState(Number(params.get('clip')));

  const byUid = new Map<number, ReviewedClip>([...waiting, ...decided].map((it) => [it.uid, it]));
  const clips = [...byUid.values()]
    .filter(({ verdict }) => verdict !== 'deleted')
    .sort((a, b) => a.uid - b.uid);
  const current = clips.find((it) => it.uid === uid) ?? clips.find(({ verdict }) => !verdict);
  const at = current ? clips.indexOf(current) : clips.length;

  function open(clip: ClipDraft | undefined): void {
    setUid(clip?.uid ?? 0);
    setParams(clip ? { clip: String(clip.uid) } : {}, { replace: true });
  }

  function decide(clip: ClipDraft, verdict: Verdict): void {
    setDecided((all) => [...all, { ...clip, verdict }]);
    const left = clips.filter((it) => !it.verdict && it.uid !== clip.uid);
    open(left.find((it) => it.uid > clip.uid) ?? left[0]);
  }

  return { clips, current, previous: clips[at - 1], next: clips[at + 1], open, decide };
}
