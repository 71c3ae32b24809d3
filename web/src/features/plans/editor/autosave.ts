import { toast } from 'sonner';
import { describeExcess, mergePlans } from '@shared/plan-merge';
import { api, ApiError, errorMessage, hasCode, unwrap } from '@/api/client';
import { setUser } from '@/api/session';
import { at, cachePlan, fetchPlan, type Plan } from '../api';
import { draftOf, inputOf, withDrillsOf, withTrueReasons, type Draft, type Edit } from './draft';
import { readUnsaved, writeUnsaved } from './unsaved';

const PAUSE_MS = 700;
const RETRY_MS = 10_000;
/** A request that outlives its page may carry 64 KB, and a character may take three bytes. */
const KEEPALIVE_CHARACTERS = 20_000;

/** Only an edit can mend it, so it is not tried again by itself. */
class TooBig extends Error {}

export interface SaveState {
  draft: Draft;
  /** The server's latest. */
  saved: Plan;
  isSaved: boolean;
  /** Why the last try failed. */
  error: unknown;
}

/**
 * Saves a plan's edits one request at a time. It lives outside React so that it carries on after
 * the page is left, and keeps each edit on the device until the server has it.
 */
export class Autosave {
  private static readonly open = new Map<string, Autosave>();

  private state: SaveState;
  private readonly listeners = new Set<() => void>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private edits = 0;
  private running: Promise<boolean> | null = null;

  private constructor(saved: Plan) {
    const unsaved = readUnsaved(saved.id);
    const draft = unsaved
      ? mergePlans(unsaved.base, unsaved.draft, draftOf(saved))
      : draftOf(saved);
    this.state = { draft, saved, isSaved: !unsaved, error: null };
    window.addEventListener('online', () => void this.flush());
  }

  static of(plan: Plan): Autosave {
    const autosave = Autosave.open.get(plan.id) ?? new Autosave(plan);
    Autosave.open.set(plan.id, autosave);
    return autosave;
  }

  /** For a plan that is gone. */
  static discard(id: string): void {
    Autosave.open.get(id)?.set({ isSaved: true, error: null });
    Autosave.open.delete(id);
    writeUnsaved(id, null);
  }

  readonly current = (): SaveState => this.state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  readonly edit: Edit = (change) => {
    const { draft } = this.state;
    this.edits += 1;
    this.set({ draft: withTrueReasons(draft, { ...draft, ...change(draft) }), isSaved: false });
    this.saveIn(PAUSE_MS);
  };

  /** Saves now, and says whether the server has everything. */
  readonly flush = (): Promise<boolean> => {
    clearTimeout(this.timer);
    this.running ??= this.saveAll().finally(() => (this.running = null));
    return this.running;
  };

  /** Takes in the plan as the server has it, which another device may have changed. */
  receive(plan: Plan): void {
    // A save on its way finds out for itself.
    const isSaving = this.running !== null && !this.state.isSaved;
    if (plan.version === this.state.saved.version || !isSaving) this.takeIn(plan);
  }

  private takeIn(plan: Plan): void {
    const { saved, draft, isSaved } = this.state;
    if (plan === saved || plan.version < saved.version) return;
    const [base, theirs] = [draftOf(saved), draftOf(plan)];
    if (plan.version === saved.version)
      this.set({ saved: plan, draft: withDrillsOf(plan, base, draft) });
    else this.set({ saved: plan, draft: isSaved ? theirs : mergePlans(base, draft, theirs) });
  }

  private async saveAll(): Promise<boolean> {
    try {
      while (!this.state.isSaved) await this.saveOnce();
      return true;
    } catch (error) {
      this.fail(error);
      return false;
    }
  }

  private async saveOnce(): Promise<void> {
    const { draft: sent, saved } = this.state;
    const excess = describeExcess(sent);
    if (excess) throw new TooBig(excess);
    const editsSent = this.edits;
    const body = { ...inputOf(sent), version: saved.version };
    const keepalive = JSON.stringify(body).length < KEEPALIVE_CHARACTERS;
    try {
      const answer = await unwrap(api.PUT('/api/plans/{id}', { ...at(saved.id), body, keepalive }));
      const { draft } = this.state;
      const isSaved = this.edits === editsSent;
      this.set({ saved: answer, draft: withDrillsOf(answer, sent, draft), isSaved, error: null });
      cachePlan(answer);
    } catch (error) {
      if (!hasCode(error, 'edit_conflict')) throw error;
      const theirs = await fetchPlan(saved.id);
      if (theirs.version <= saved.version) throw error;
      this.takeIn(theirs);
      toast.info('This plan was also changed somewhere else', {
        id: 'plan-merged',
        description: 'Both sets of changes are in it now.',
      });
    }
  }

  private fail(error: unknown): void {
    const isNews = this.state.error === null;
    this.set({ error });
    if (hasCode(error, 'unauthenticated')) setUser(null);
    const isRefusal =
      error instanceof TooBig || (error instanceof ApiError && error.problem.status < 500);
    if (!isRefusal || hasCode(error, 'rate_limited')) this.saveIn(RETRY_MS);
    if (isNews && this.listeners.size === 0)
      toast.error('Your plan is not saved yet', {
        description: `${errorMessage(error)} Your changes are kept on this device.`,
      });
  }

  private saveIn(milliseconds: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.flush(), milliseconds);
  }

  private set(change: Partial<SaveState>): void {
    const wasSaved = this.state.isSaved;
    this.state = { ...this.state, ...change };
    const { draft, saved, isSaved } = this.state;
    if (!isSaved || !wasSaved)
      writeUnsaved(saved.id, isSaved ? null : { base: draftOf(saved), draft });
    for (const listener of this.listeners) listener();
  }
}
