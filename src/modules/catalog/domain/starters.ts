import { SAMPLE_IDS } from '../../../shared/drills/sample-ids';
import type { DrillChanges, DrillContent } from './drill';

/** One of the drills that come with Drillbook. */
export interface Starter {
  content: DrillChanges;
  /** Changes when the drill's file does. */
  digest: string;
  video?: { path: string; name: string };
}

export abstract class StarterSource {
  abstract load(): Promise<Starter[]>;
}

export abstract class StarterRecords {
  /**
   * The digest of each starter drill that the site has. It is null for one whose content was edited,
   * and for each of `ids` that another drill uses or once used as its slug.
   */
  abstract present(ids: string[]): Promise<Map<string, string | null>>;
  /** The ids of the starters that came with the releases that have run on this site. */
  abstract shipped(): Promise<string[]>;
  abstract noteShipped(ids: string[]): Promise<void>;
  abstract oldestDrillTime(): Promise<Date | null>;
  /** Those of which the owner has changed neither the content nor who may see them. */
  abstract uneditedIds(): Promise<string[]>;
  /** Resolves to how many there were. */
  abstract deleteUnedited(): Promise<number>;
}

/**
 * What a starter drill has where its file says nothing, so that an update leaves no part of the
 * earlier version behind. An earlier PDF or thumbnail would hide those made from the diagram.
 */
export const UNSAID: Omit<DrillContent, 'id' | 'title' | 'isPro' | 'published' | 'publishAt'> = {
  ...{ description: '', setup: '', video: '', thumbnail: '', pdf: '', diagram: null },
  ...{ categories: [], tags: [], objectives: [], steps: [], coachingPoints: [] },
  ...{ keyWords: [], questions: [], progressions: [], regressions: [] },
  ...{ ageMin: null, ageMax: null, playersMin: null, playersMax: null, playersAtOnce: null },
  ...{ level: null, position: null, phase: null, minutes: null, oddRole: null },
  ...{ area: null, areaSizes: [], equipment: {}, equipmentCounting: {}, optionalKit: [] },
  ...{ involvesHeading: null, preventsInjury: false },
};

const AGE_BANDS = [7, 10, 13];

function groupOf({ content: { ageMin, isPro } }: Starter): number {
  const band = AGE_BANDS.filter((from) => (ageMin ?? 0) >= from).length;
  return 2 * band + Number(isPro ?? false);
}

/** The samples, then the rest with each age band's free and Pro drills spread evenly among them. */
export function inLibraryOrder(starters: Starter[]): Starter[] {
  const isSample = ({ content }: Starter): boolean => SAMPLE_IDS.includes(content.id);
  const place = (starter: Starter): number => {
    if (isSample(starter)) return SAMPLE_IDS.indexOf(starter.content.id) - SAMPLE_IDS.length;
    const group = starters.filter((it) => !isSample(it) && groupOf(it) === groupOf(starter));
    return group.indexOf(starter) / group.length;
  };
  return starters
    .map((starter) => ({ starter, place: place(starter) }))
    .sort((a, b) => a.place - b.place || groupOf(a.starter) - groupOf(b.starter))
    .map(({ starter }) => starter);
}
