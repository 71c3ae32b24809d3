import { randomBytes, randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { givenFields } from '../../../kernel/changes';
import { Clock } from '../../../kernel/clock';
import { AppError, invalidField } from '../../../kernel/errors';
import { Transactions } from '../../../kernel/transactions';
import type { MemberViewer } from '../../../kernel/viewer';
import { type Write, Writes } from '../../../kernel/writes';
import { minutesFor, placeFor } from '../../../shared/planning/place';
import { PLAN_LIMITS, UNTITLED_PLAN } from '../../../shared/planning/terms';
import { PracticeDrills } from '../../catalog';
import { Journeys } from '../../identity';
import { type BlockInput, lockedDrill, reviseBlocks, withoutItsDrill } from '../domain/blocks';
import {
  BLANK_DETAILS,
  type Block,
  drillUidsOf,
  type Plan,
  type PlanDetails,
  PlanStore,
} from '../domain/plan';
import { planLimit } from '../domain/policy';
import { PlanTeams } from './plan-teams';
import { type PlanView, PlanViews } from './plan-views';

/** A detail that is absent is left as it is. */
export type PlanInput = Partial<PlanDetails> &
  Pick<PlanDetails, 'age' | 'players'> & { blocks: BlockInput[] };

/**
 * Changing plans. Only making one more depends on Pro, so nothing is lost when Pro ends. A write that
 * is sent again changes nothing, and is answered with the plan as it is by then.
 */
@Injectable()
export class Plans {
  constructor(
    private readonly store: PlanStore,
    private readonly views: PlanViews,
    private readonly teams: PlanTeams,
    private readonly drills: PracticeDrills,
    private readonly transactions: Transactions,
    private readonly writes: Writes,
    private readonly journeys: Journeys,
    private readonly clock: Clock,
  ) {}

  create(
    viewer: MemberViewer,
    { blocks, ...details }: PlanInput,
    write: Write | null,
  ): Promise<PlanView> {
    return this.add(viewer, write, async () => ({
      ...BLANK_DETAILS,
      ...givenFields(details),
      age: details.age,
      players: details.players,
      blocks: await this.revise([], blocks, viewer),
    }));
  }

  copy(viewer: MemberViewer, id: string, write: Write | null): Promise<PlanView> {
    return this.add(viewer, write, async () => {
      const { plan } = await this.views.readable(viewer, id);
      const coaches = await this.drills.coachesOf(drillUidsOf(plan.blocks));
      const blocks = plan.blocks.map((block) => {
        const coachId = coaches.get(block.drillUid ?? -1);
        return coachId && coachId !== viewer.id ? withoutItsDrill(block) : block;
      });
      return { ...plan, blocks, title: titleOfCopy(plan.title), date: null };
    });
  }

  update(
    viewer: MemberViewer,
    id: string,
    { version, blocks, ...details }: PlanInput & { version?: number },
    write: Write | null,
  ): Promise<PlanView> {
    return this.edit(viewer, id, write, async (plan) => {
      if (version !== undefined && version !== plan.version) {
        const message = 'This plan was changed somewhere else. Reload it to see that version.';
        throw new AppError('edit_conflict', message);
      }
      return { ...givenFields(details), blocks: await this.revise(plan.blocks, blocks, viewer) };
    });
  }

  addDrill(
    viewer: MemberViewer,
    id: string,
    drillId: string,
    write: Write | null,
  ): Promise<PlanView> {
    return this.edit(viewer, id, write, async ({ blocks }) => {
      const uid = (await this.drills.uidsOf([drillId], [viewer.id])).get(drillId) ?? -1;
      const drill = (await this.drills.byUids([uid], viewer)).get(uid);
      if (!drill) throw new AppError('not_found', 'Drill not found.');
      const { title, phase } = drill;
      if (drillUidsOf(blocks).includes(uid))
        throw new AppError('already_in_plan', `"${title}" is in this plan already.`);
      if (drill.locked) throw lockedDrill(title);
      if (blocks.length >= PLAN_LIMITS.blocks)
        throw invalidField('drillId', `A plan can have at most ${PLAN_LIMITS.blocks} blocks.`);

      const minutes = minutesFor(drill);
      const subject = { drillUid: uid, isFreeText: false, title, phase };
      const block = { ...subject, key: randomUUID(), minutes, notes: '', reason: '', variation: 0 };
      return { blocks: blocks.toSpliced(placeFor(blocks, phase), 0, block) };
    });
  }

  /** A link that exists stays. Sharing is no edit, so an open editor can go on saving. */
  share(viewer: MemberViewer, id: string, write: Write | null): Promise<PlanView> {
    return this.save(viewer, write, async () => {
      const plan = await this.hold(viewer, id);
      const shareToken = plan.shareToken ?? randomBytes(24).toString('base64url');
      return this.put({ ...plan, shareToken });
    });
  }

  stopSharing(viewer: MemberViewer, id: string, write: Write | null): Promise<PlanView> {
    return this.save(viewer, write, async () =>
      this.put({ ...(await this.hold(viewer, id)), shareToken: null }),
    );
  }

  async delete(viewer: MemberViewer, id: string, write: Write | null): Promise<void> {
    await this.withMemberLock(viewer, () =>
      this.writes.once(write, async () => {
        const plan = await this.views.owned(viewer, id);
        if (plan.teamId) {
          const message =
            'This plan is one of a team’s practices. Cancel the practice in the season instead.';
          throw new AppError('plan_in_season', message);
        }
        await this.store.deleteAll([plan.id]);
      }),
    );
  }

  private add(
    viewer: MemberViewer,
    write: Write | null,
    content: () => Promise<PlanDetails & Pick<Plan, 'blocks'>>,
  ): Promise<PlanView> {
    return this.save(viewer, write, async () => {
      const plan = await content();
      await this.assertRoom(viewer);
      const now = this.clock.now();
      const identity = { id: randomUUID(), userId: viewer.id, teamId: null, shareToken: null };
      const added = await this.put({
        ...plan,
        ...identity,
        version: 1,
        createdAt: now,
        updatedAt: now,
      });
      await this.journeys.reach(viewer.id, 'practice');
      return added;
    });
  }

  private async assertRoom(viewer: MemberViewer): Promise<void> {
    const limit = planLimit(viewer);
    const count = await this.store.count(viewer.id);
    if (count >= PLAN_LIMITS.plans) {
      const message = `An account holds at most ${PLAN_LIMITS.plans.toLocaleString('en-US')} plans. Delete some that you no longer need.`;
      throw new AppError('too_many_plans', message);
    }
    if (limit !== null && count >= limit) {
      const message = `Free members can keep ${limit} plans. Delete a plan you no longer need, or upgrade to Pro to keep more.`;
      throw new AppError('plan_limit', message);
    }
  }

  private edit(
    viewer: MemberViewer,
    id: string,
    write: Write | null,
    changesTo: (plan: Plan) => Promise<Partial<Plan>>,
  ): Promise<PlanView> {
    return this.save(viewer, write, async () => {
      const plan = await this.hold(viewer, id);
      const changes = await changesTo(plan);
      const version = plan.version + 1;
      const edited = await this.put({ ...plan, ...changes, version, updatedAt: this.clock.now() });
      await this.teams.edited(plan, edited);
      return edited;
    });
  }

  /** The season rewrites a team's practices too, so one is read again under the team's lock. */
  private async hold(viewer: MemberViewer, id: string): Promise<Plan> {
    const plan = await this.views.owned(viewer, id);
    // The lock lasts until the outer transaction ends.
    return plan.teamId
      ? this.teams.withLock(plan.teamId, () => this.views.owned(viewer, id))
      : plan;
  }

  private async put(plan: Plan): Promise<Plan> {
    const titled = { ...plan, title: plan.title || UNTITLED_PLAN };
    await this.store.saveAll([titled]);
    return titled;
  }

  private save(
    viewer: MemberViewer,
    write: Write | null,
    work: () => Promise<Plan>,
  ): Promise<PlanView> {
    return this.withMemberLock(viewer, async () => {
      const id = await this.writes.once(write, async () => (await work()).id);
      if (write?.isRepeat && !(await this.store.find(id)))
        throw new AppError('not_found', 'This plan was saved earlier, and has since been deleted.');
      return this.views.open(viewer, id);
    });
  }

  /** One change at a time for each member, or parallel requests could all take the last place. */
  private withMemberLock<T>(viewer: MemberViewer, work: () => Promise<T>): Promise<T> {
    return this.transactions.runExclusive(`plans ${viewer.id}`, work);
  }

  private async revise(
    before: Block[],
    inputs: BlockInput[],
    viewer: MemberViewer,
  ): Promise<Block[]> {
    const ids = inputs.flatMap(({ drillId }) => drillId ?? []);
    const uids = await this.drills.uidsOf(ids, [viewer.id]);
    const drills = await this.drills.byUids([...uids.values(), ...drillUidsOf(before)], viewer);
    // After a hand-over, a practice may keep the drills of its former head coach.
    for (const [uid, { id, own }] of drills) if (own) uids.set(id, uid);
    const named = [...uids].flatMap(([id, uid]) => {
      const drill = drills.get(uid);
      return drill ? [[id, { ...drill, uid }] as const] : [];
    });
    return reviseBlocks(before, inputs, { named: new Map(named), byUid: drills });
  }
}

function titleOfCopy(title: string): string {
  const mark = ' (copy)';
  const start = Array.from(title.endsWith(mark) ? title.slice(0, -mark.length) : title);
  return start.slice(0, PLAN_LIMITS.title - mark.length).join('') + mark;
}
