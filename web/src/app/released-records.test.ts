// What phones hold, as each release wrote it. backup-restore.test.ts sends their queued writes.
import { readdirSync, readFileSync } from 'node:fs';
import { readKept } from '@shared/field/kept';
import { readKeptMatches } from '@shared/field/kept-matches';
import { readKeptTeams } from '@shared/field/kept-teams';
import { formatTimeLeft, readRun, timeLeft } from '@shared/field/run';
import { matchState } from '@shared/match/state';
import { editionOf, videosOf } from '@/features/offline/videos/plan-videos';
import { draftsOf } from '@/features/own-drills/drafts';
import { readUnsaved, unsavedPlanIds } from '@/features/plans/editor/unsaved-edits';

const FILES = readdirSync('test/fixtures').filter((name) => /^kept-offline-\d+\.\d/.test(name));

describe.each(FILES)('%s', (name) => {
  const device = JSON.parse(readFileSync(`test/fixtures/${name}`, 'utf8'));
  const { localStorage: stored, drillbook: copies } = device;
  const { memberId } = stored.drillbook_device;

  it('opens its plans, favorites, teams and matches whole', () => {
    expect(Object.keys(copies)).toHaveLength(4);
    for (const copy of Object.values<object>(copies)) expect(readKept(copy)).toMatchObject(copy);
    expect(readKeptTeams(stored.drillbook_teams)).toMatchObject(stored.drillbook_teams);
    expect(readKeptMatches(stored.drillbook_matches)).toMatchObject(stored.drillbook_matches);
  });

  it('carries on its practice', () => {
    const record = stored[Object.keys(stored).find((key) => key.startsWith('drillbook_run:'))];
    const run = readRun(record);
    expect(run).toMatchObject(record);
    expect(formatTimeLeft(timeLeft(run, record.runningSince + 30_000))).toBe('14:30');
  });

  it("carries on a visitor's match", () => {
    const match = stored.drillbook_match_day;
    const now = match.events.at(-1).at + 90_000;
    const state = matchState(match, { now, device: stored.drillbook_match_device });
    expect(state).toMatchObject({ phase: 'running', period: 1, seconds: 90 });
    expect(Object.keys(state.lineup)).toHaveLength(7);
  });

  it("finds a kept plan's video", () => {
    const plan = Object.values<{ title?: string }>(copies).find((it) => it.title === 'Extra');
    const [{ key, playback }] = videosOf(readKept(plan));
    expect(device['drillbook-videos'][key]).toMatchObject({ edition: editionOf(playback) });
  });

  it('finds its unsaved plan and drill', () => {
    const getItem = (key: string) => JSON.stringify(stored[key] ?? null);
    Object.assign(globalThis, { localStorage: { ...stored, getItem } });
    try {
      const plans = unsavedPlanIds(memberId).map(readUnsaved);
      expect(plans).toMatchObject([{ draft: { title: 'Extra, on Friday' } }]);
      expect(draftsOf(memberId)).toMatchObject([{ values: { title: 'Half an idea' } }]);
    } finally {
      Reflect.deleteProperty(globalThis, 'localStorage');
    }
  });
});
