import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { findCategory } from '@shared/drills/categories';
import { ageGroup, topicPath } from '@shared/site/topics';
import type { Drill } from '@/api/drills';
import { useSite } from '@/api/site';
import { Badge } from '@/components/ui/badge';

const AGES_SHOWN = 4;

/** A wide range is thinned to U6, U8 and so on, from its young end. */
function agesToLink({ ageMin, ageMax }: Drill, withPages: number[]): number[] {
  if (ageMin === null && ageMax === null) return [];
  const ages = withPages.filter((age) => age >= (ageMin ?? age) && age <= (ageMax ?? age));
  return ages.filter((age) => ages.length <= AGES_SHOWN || age % 2 === 1).slice(0, AGES_SHOWN);
}

/** Links to the pages of a drill's categories and ages, and to the lists of its tags. */
export function DrillTopics({ drill }: { drill: Drill }): ReactNode {
  const ages = agesToLink(drill, useSite().topics.ages);
  const categories = drill.categories.flatMap((name) => findCategory(name) ?? []);
  const links = [
    ...categories.map((category) => ({
      name: category,
      to: topicPath({ category }),
      isTag: false,
    })),
    ...ages.map((age) => ({
      name: `${ageGroup(age)} drills`,
      to: topicPath({ age }),
      isTag: false,
    })),
    ...drill.tags.map((name) => ({
      name,
      to: `/drills?tag=${encodeURIComponent(name)}`,
      isTag: true,
    })),
  ];
  if (links.length === 0) return null;
  return (
    <nav aria-label="Categories and tags" className="flex flex-wrap gap-x-2">
      {links.map(({ name, to, isTag }) => (
        <Link
          key={to}
          to={to}
          className="flex min-h-11 max-w-full items-center rounded-xl hover:underline"
        >
          <Badge variant={isTag ? 'secondary' : 'default'} className="px-3 py-1.5 text-sm">
            {name}
          </Badge>
        </Link>
      ))}
    </nav>
  );
}
