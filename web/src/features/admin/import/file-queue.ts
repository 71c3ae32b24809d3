import { LIMITS } from '@shared/input/limits';
import { isVideoName } from '@shared/media/video-names';
import { useSyncExternalStore } from 'react';
import { api, errorMessage, hasCode, type Schemas, unwrap } from '@/api/client';
import { queryClient } from '@/api/query-client';
import { grouped } from '@/lib/format';
import { sendFile } from '../send-file';
import { fingerprintOfFile, sendVideo, type VideoProgress } from '../send-video';
import type { ChosenFile } from './dropped-files';

type Plan = Schemas['PlannedFile'];

export interface QueuedFile extends ChosenFile, Plan {
  outcome: 'added' | 'failed' | null;
  /** Of a video that has been uploaded, so that a retry need not send it again. */
  key?: string;
}

export interface Sending {
  name: string;
  number: number;
  of: number;
  sentBytes: number;
  bytes: number;
  isWaiting: boolean;
}

export interface FileQueue {
  files: QueuedFile[];
  /** Which kinds of unmatched clips become drafts. */
  wants: { draft: boolean; 'live-photo': boolean };
  isMatching: boolean;
  sending: Sending | null;
  error: string | null;
}

const EMPTY: FileQueue = {
  files: [],
  wants: { draft: true, 'live-photo': false },
  isMatching: false,
  sending: null,
  error: null,
};

// A folder can take hours. The queue lives outside any page, so the owner can review meanwhile.
let queue = EMPTY;
let stop = new AbortController();
const listeners = new Set<() => void>();

function change(changes: Partial<FileQueue>): void {
  queue = { ...queue, ...changes };
  for (const listener of listeners) listener();
}

function settle({ file }: ChosenFile, changes: Partial<QueuedFile>): void {
  change({ files: queue.files.map((it) => (it.file === file ? { ...it, ...changes } : it)) });
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function useFileQueue(): FileQueue {
  return useSyncExternalStore(subscribe, () => queue);
}

export function useIsSending(): boolean {
  return useSyncExternalStore(subscribe, () => queue.sending !== null);
}

/** Those that are ready, and those that failed before. */
export function toSend({ files, wants }: FileQueue): QueuedFile[] {
  return files.filter(({ action, outcome }) => {
    if (outcome === 'added' || action === 'known' || action === 'skip') return false;
    return action === 'attach' || wants[action];
  });
}

async function plan(chosen: ChosenFile[]): Promise<QueuedFile[]> {
  const files: Schemas['DroppedFile'][] = [];
  for (const { file, path } of chosen) {
    // One that can't be read says so when its turn comes.
    const fingerprint = isVideoName(path)
      ? await fingerprintOfFile(file).catch(() => undefined)
      : undefined;
    files.push({ path, bytes: file.size, fingerprint });
  }
  const plans = (await unwrap(api.POST('/api/admin/clips/plan', { body: { files } }))).files;
  return chosen.flatMap((it, at) => (plans[at] ? [{ ...it, ...plans[at], outcome: null }] : []));
}

/** Asks what would become of each file. Nothing is sent yet. */
export async function chooseFiles(chosen: ChosenFile[]): Promise<void> {
  if (queue.isMatching || queue.sending) return;
  if (chosen.length > LIMITS.droppedFiles) {
    const [count, most] = [grouped(chosen.length), grouped(LIMITS.droppedFiles)];
    change({ error: `These are ${count} files. Add at most ${most} at a time.` });
    return;
  }
  change({ ...EMPTY, isMatching: true });
  const inOrder = chosen.toSorted((a, b) => a.path.localeCompare(b.path, 'en', { numeric: true }));
  try {
    change({ files: await plan(inOrder), isMatching: false });
  } catch (error) {
    change({ error: errorMessage(error), isMatching: false });
  }
}

/** Resolves to the drills that have the file now, or to null if it was stopped. */
async function send(
  item: QueuedFile,
  signal: AbortSignal,
  show: (progress: VideoProgress) => void,
): Promise<{ id: string; title: string }[] | null> {
  const { file, path, kind, drills } = item;
  if (kind !== 'video') {
    const request = new XMLHttpRequest();
    signal.addEventListener('abort', () => request.abort());
    const answer = await sendFile<Schemas['SuppliedFile']>(
      request,
      'POST',
      '/api/admin/imports/files',
      file,
      (percent) => show({ percent, isWaiting: false }),
    );
    return answer && answer.body.drills;
  }
  const key = item.key ?? (await sendVideo(file, signal, show))?.key;
  if (!key) return null;
  settle(item, { key });
  const body = { key, path, drills: drills.map(({ id }) => id) };
  const added = await unwrap(api.POST('/api/admin/clips', { body }));
  for (const queryKey of [
    ['admin', 'clips'],
    ['drills', 'unfinished-videos'],
  ])
    void queryClient.invalidateQueries({ queryKey });
  return added.drills;
}

async function sendEach(items: QueuedFile[], signal: AbortSignal): Promise<void> {
  const bytes = items.reduce((sum, { file }) => sum + file.size, 0);
  let before = 0;
  for (const [at, item] of items.entries()) {
    if (signal.aborted) return;
    const show = ({ percent, isWaiting }: VideoProgress): void => {
      const sentBytes = before + (item.file.size * percent) / 100;
      const place = { name: item.file.name, number: at + 1, of: items.length };
      change({ sending: { ...place, sentBytes, bytes, isWaiting } });
    };
    show({ percent: 0, isWaiting: false });
    try {
      const drills = await send(item, signal, show);
      if (!drills) return;
      settle(item, {
        outcome: 'added',
        reason: null,
        drills: drills.map((it) => ({ ...it, replaces: false })),
      });
    } catch (error) {
      // Every other file would fail in the same way.
      if (hasCode(error, 'unauthenticated', 'forbidden', 'unavailable')) {
        change({ error: errorMessage(error) });
        return;
      }
      settle(item, { outcome: 'failed', reason: errorMessage(error) });
    }
    before += item.file.size;
  }
}

/** A PDF or picture that is named like a clip has a drill to go to once the clip is a draft. */
async function matchLeftovers(): Promise<void> {
  const left = queue.files.filter(
    ({ action, kind }) => action === 'skip' && kind && kind !== 'video',
  );
  if (left.length === 0) return;
  for (const item of await plan(left).catch(() => []))
    if (item.action === 'attach') settle(item, item);
}

export async function sendFiles(): Promise<void> {
  if (queue.sending) return;
  stop = new AbortController();
  const warn = (event: Event): void => event.preventDefault();
  window.addEventListener('beforeunload', warn);
  change({ error: null });
  await sendEach(toSend(queue), stop.signal);
  await matchLeftovers();
  window.removeEventListener('beforeunload', warn);
  change({ sending: null });
  // Not what is on show elsewhere: an open form must keep its drill.
  await queryClient.invalidateQueries({ refetchType: 'none' });
  await queryClient.invalidateQueries({ queryKey: ['admin', 'import'] });
}

export function stopSending(): void {
  stop.abort();
}

export function setWanted(action: keyof FileQueue['wants'], isWanted: boolean): void {
  change({ wants: { ...queue.wants, [action]: isWanted } });
}

export function clearFiles(): void {
  change(EMPTY);
}
