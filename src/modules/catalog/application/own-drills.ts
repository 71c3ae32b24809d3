import { randomBytes } from 'node:crypto';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { givenFields } from '../../../kernel/changes';
import { after, Clock, DAY } from '../../../kernel/clock';
import { AppError } from '../../../kernel/errors';
import { hourly, Jobs } from '../../../kernel/jobs';
import type { PersonalData } from '../../../kernel/personal-data';
import { Transactions } from '../../../kernel/transactions';
import type { Entitlement, MemberViewer } from '../../../kernel/viewer';
import { type Write, Writes } from '../../../kernel/writes';
import { OWN_DRILL_PREFIX, RESTORABLE_DAYS } from '../../../shared/drills/own';
import { LIMITS } from '../../../shared/input/limits';
import { Viewers } from '../../access';
import { Drill } from '../domain/drill';
import {
  assertFits,
  contentOf,
  type DeletedDrill,
  type OwnContent,
  OwnDrillReader,
  OwnDrillStore,
  type StoredOwnDrill,
} from '../domain/own-drill';
import { isLocked, type OwnDrillAction, ownDrillRefusal } from '../domain/policy';
import { DrillListeners } from './drill-listeners';
import { drillNotFound, type DrillView, Library } from './library';

/** A field that is absent is left as it is, or as it is in the drill that is copied. */
type Changes = Partial<OwnContent>;

const RESTORABLE_FOR = RESTORABLE_DAYS * DAY;
const RESTORABLE_MOST = 100;

/**
 * Changes a coach's own drills. A write that is sent again changes nothing, and is answered with the
 * drill as it is by then.
 */
@Injectable()
export class OwnDrills implements OnModuleInit, PersonalData {
  readonly tables = { own_drills: 'deleted' } as const;

  constructor(
    private readonly store: OwnDrillStore,
    private readonly reader: OwnDrillReader,
    private readonly library: Library,
    private readonly listeners: DrillListeners,
    private readonly viewers: Viewers,
    private readonly transactions: Transactions,
    private readonly writes: Writes,
    private readonly jobs: Jobs,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.jobs.repeat('own-drills.forget-deleted', hourly, () =>
      this.store.forgetDeleted(after(this.clock.now(), -RESTORABLE_FOR)),
    );
  }

  create(
    viewer: MemberViewer,
    { copyOf, copyOfPro = false, ...changes }: Changes & { copyOf?: string; copyOfPro?: boolean },
    write: Write | null,
  ): Promise<DrillView> {
    return this.save(viewer, write, async () => {
      assertAllowed(viewer, 'create', viewer.id);
      const source = copyOf === undefined ? null : await this.library.get(copyOf, viewer);
      await this.assertRoom(viewer.id);
      const drill = new Drill(viewer.id, this.clock.now());
      drill.revise(
        {
          ...(source && contentOf({ ...source.summary, ...source.coaching })),
          ...givenFields(changes),
          id: OWN_DRILL_PREFIX + randomBytes(12).toString('hex'),
          published: false,
          isPro: source?.summary.isPro ?? copyOfPro,
        },
        drill.createdAt,
      );
      assertFits(drill);
      await this.store.add(drill, source);
      return drill.id;
    });
  }

  /** With `version`, the save is refused if the drill has been saved since that version was read. */
  update(
    viewer: MemberViewer,
    id: string,
    { version, ...changes }: Changes & { version?: number },
    write: Write | null,
  ): Promise<DrillView> {
    return this.save(viewer, write, async () => {
      const { drill } = await this.stored(viewer, 'edit', id);
      if (version !== undefined && version !== drill.version) {
        const message = 'This drill was changed somewhere else since you opened it.';
        throw new AppError('edit_conflict', message);
      }
      drill.revise(changes, this.clock.now());
      assertFits(drill);
      await this.store.update(drill);
      await this.listeners.notifyOwn(drill, 'saved');
      return id;
    });
  }

  /** Its hearts, collections and places in plans stay out of sight, and come back with it. */
  async delete(viewer: MemberViewer, id: string, write: Write | null): Promise<void> {
    await this.change(viewer, write, async () => {
      const { drill } = await this.stored(viewer, 'delete', id);
      await this.store.setDeleted(drill.uid, this.clock.now());
      await this.store.trimDeleted(viewer.id, RESTORABLE_MOST);
      await this.listeners.notifyOwn(drill, 'deleted');
    });
  }

  deleted(viewer: MemberViewer): Promise<DeletedDrill[]> {
    return this.reader.deletedOf(viewer.id);
  }

  restore(viewer: MemberViewer, id: string, write: Write | null): Promise<DrillView> {
    return this.save(viewer, write, async () => {
      const { drill, isDeleted } = await this.stored(viewer, 'restore', id);
      if (!isDeleted) return id;
      await this.assertRoom(viewer.id);
      await this.store.setDeleted(drill.uid, null);
      await this.listeners.notifyOwn(drill, 'restored');
      return id;
    });
  }

  /** A copy of a Pro drill is as locked here as on its page. */
  async exportFor(userId: string): Promise<Record<string, unknown>> {
    return { ownDrills: this.exported(userId, await this.viewers.entitlementOf(userId)) };
  }

  private async *exported(userId: string, member: Entitlement | null): AsyncGenerator<object> {
    for await (const drill of this.reader.allOf(userId)) {
      const { own, ...summary } = drill.summary;
      const locked = isLocked(member, drill.summary);
      yield { ...summary, source: own?.source, locked, ...(!locked && drill.coaching) };
    }
  }

  private async stored(
    viewer: MemberViewer,
    action: OwnDrillAction,
    id: string,
  ): Promise<StoredOwnDrill> {
    const stored = await this.store.byId(id);
    if (!stored || (stored.isDeleted && action !== 'restore')) throw drillNotFound();
    assertAllowed(viewer, action, stored.drill.createdBy);
    return stored;
  }

  private async assertRoom(coachId: string): Promise<void> {
    if ((await this.store.count(coachId)) < LIMITS.ownDrills) return;
    throw new AppError(
      'own_drill_limit',
      `You can have at most ${LIMITS.ownDrills} drills of your own. Delete one to make room.`,
    );
  }

  /** The work resolves to the drill's id, which is all that its receipt holds. */
  private async save(
    viewer: MemberViewer,
    write: Write | null,
    work: () => Promise<string>,
  ): Promise<DrillView> {
    const id = await this.change(viewer, write, work);
    if (write?.isRepeat && !(await this.library.find(id, viewer)))
      throw new AppError('not_found', 'This drill was saved earlier, and has since been deleted.');
    return this.library.view(id, viewer);
  }

  /** One change at a time for each coach, or two requests could both take the last place. */
  private change<T>(viewer: MemberViewer, write: Write | null, work: () => Promise<T>): Promise<T> {
    return this.transactions.runExclusive(`own drills ${viewer.id}`, () =>
      this.writes.once(write, work),
    );
  }
}

function assertAllowed(viewer: MemberViewer, action: OwnDrillAction, coachId: string | null): void {
  const refusal = ownDrillRefusal(viewer, action, coachId);
  if (refusal === 'not_found') throw drillNotFound();
  if (refusal)
    throw new AppError(refusal, 'Pro membership required to make or change drills of your own.');
}
