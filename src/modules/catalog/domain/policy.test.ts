import fc from 'fast-check';
import { ADMIN, anyMember, anyViewer, FREE, PRO, SEEDED } from '../../../../test/support/viewers';
import {
  collectionRefusal,
  drillAccess,
  isLocked,
  opensProDrills,
  ownDrillRefusal,
  seesDrafts,
} from './policy';

const VIEWERS = [null, FREE, PRO, ADMIN];

describe('a drill', () => {
  const anyDrill = fc.record({ published: fc.boolean(), isPro: fc.boolean() });
  const rank = (viewer, drill) =>
    ['none', 'teaser', 'whole', 'manage'].indexOf(drillAccess(viewer, drill));

  it.each([
    [{ published: true, isPro: false }, ['whole', 'whole', 'whole', 'manage']],
    [{ published: true, isPro: true }, ['teaser', 'teaser', 'whole', 'manage']],
    [{ published: false, isPro: false }, ['none', 'none', 'none', 'manage']],
    [{ published: false, isPro: true }, ['none', 'none', 'none', 'manage']],
  ])('%j is, to a guest, Free, Pro and an admin: %j', (drill, access) => {
    expect(VIEWERS.map((viewer) => drillAccess(viewer, drill))).toEqual(access);
    expect(VIEWERS.map((viewer) => isLocked(viewer, drill))).toEqual(
      access.map((it) => it === 'none' || it === 'teaser'),
    );
  });

  it('never shows less for signing in, getting Pro or becoming an admin', () => {
    fc.assert(
      fc.property(anyMember, anyDrill, (member, drill) => {
        const pro = { ...member, tier: 'pro' };
        const ranks = [null, member, pro, { ...pro, role: 'admin' }].map((it) => rank(it, drill));
        expect(ranks).toEqual(ranks.toSorted());
      }),
      SEEDED,
    );
  });

  it('is in a list exactly when it could be opened by itself', () => {
    fc.assert(
      fc.property(anyViewer, anyDrill, (viewer, drill) => {
        const isListed = drill.published || seesDrafts(viewer);
        expect(isListed).toBe(drillAccess(viewer, drill) !== 'none');
        expect(isListed && (!drill.isPro || opensProDrills(viewer))).toBe(!isLocked(viewer, drill));
      }),
      SEEDED,
    );
  });
});

describe('a collection', () => {
  const RULES = [
    ['create', ['pro_required', null, null]],
    ['rename', ['pro_required', null, null]],
    ['add-drill', ['pro_required', null, null]],
    ['remove-drill', [null, null, null]],
    ['delete', [null, null, null]],
  ] as const;

  it.each(RULES)('"%s" by its Free, Pro or admin owner is refused with %j', (action, refusals) => {
    expect([FREE, PRO, ADMIN].map((it) => collectionRefusal(it, action, it.id))).toEqual(refusals);
  });

  it("of somebody else's is refused exactly as one that does not exist", () => {
    const anyAction = fc.constantFrom(...RULES.map(([action]) => action));
    fc.assert(
      fc.property(anyMember, anyAction, (member, action) => {
        const refusal = collectionRefusal(member, action, `not ${member.id}`);
        expect(refusal).not.toBeNull();
        expect(refusal).toBe(collectionRefusal(member, action, null));
      }),
      SEEDED,
    );
  });
});

describe("a coach's own drill", () => {
  const anyOwn = fc.record({ published: fc.boolean(), isPro: fc.boolean(), own: fc.constant({}) });

  it('does not exist for anybody else, nor for an answer that is made for a whole tier', () => {
    fc.assert(
      fc.property(anyViewer, anyOwn, (viewer, drill) => {
        expect(drillAccess(viewer, drill, 'another coach')).toBe('none');
        expect(drillAccess(viewer && { role: viewer.role, tier: viewer.tier }, drill)).toBe('none');
      }),
      SEEDED,
    );
  });

  it('is as open to its coach as a published drill that is as Pro', () => {
    fc.assert(
      fc.property(anyMember, anyOwn, (coach, drill) => {
        const locked = isLocked(coach, { published: true, isPro: drill.isPro });
        expect(isLocked(coach, drill)).toBe(locked);
        expect(drillAccess(coach, drill, coach.id)).toBe(locked ? 'teaser' : 'whole');
      }),
      SEEDED,
    );
  });

  it.each([
    ['create', ['pro_required', null, null]],
    ['edit', ['pro_required', null, null]],
    ['delete', [null, null, null]],
    ['restore', [null, null, null]],
  ] as const)('"%s" by its Free, Pro or admin coach is refused with %j', (action, refusals) => {
    const members = [FREE, PRO, ADMIN];
    expect(members.map((it) => ownDrillRefusal(it, action, it.id))).toEqual(refusals);
    for (const it of members) expect(ownDrillRefusal(it, action, 'another')).toBe('not_found');
  });
});
