import { TOPIC_AGES, type Topic } from '../../shared/site/topics';

interface CountedDrill {
  categories: string[];
  ageMin: number | null;
  ageMax: number | null;
  isPro: boolean;
}

export interface TopicCount {
  total: number;
  free: number;
}

/** As the library's filter reads it: a drill that states no age is in no age group. */
function agesOf({ ageMin, ageMax }: CountedDrill): number[] {
  if (ageMin === null && ageMax === null) return [];
  return TOPIC_AGES.filter((age) => age >= (ageMin ?? age) && age <= (ageMax ?? age));
}

/** How many drills each topic has. One pass counts them all, since the sitemap needs every one. */
export class TopicCounts {
  private readonly counts = new Map<string | undefined, Map<number | undefined, TopicCount>>();

  constructor(drills: readonly CountedDrill[]) {
    for (const drill of drills) {
      const ages = [undefined, ...agesOf(drill)];
      for (const category of [undefined, ...new Set(drill.categories)]) {
        const byAge = this.counts.get(category) ?? new Map<number | undefined, TopicCount>();
        this.counts.set(category, byAge);
        for (const age of ages) {
          const { total = 0, free = 0 } = byAge.get(age) ?? {};
          byAge.set(age, { total: total + 1, free: drill.isPro ? free : free + 1 });
        }
      }
    }
  }

  of({ category, age }: Topic): TopicCount {
    return this.counts.get(category)?.get(age) ?? { total: 0, free: 0 };
  }
}
