import { countOf } from '../../../shared/format/count-of';
import { drillPath } from '../../../shared/site/pages';
import type { PracticeBrief } from '../../teams';
import type { MailContent } from '../domain/layout';

/** For the owner's preview of the template. */
export const SAMPLE_BRIEF: PracticeBrief = {
  teamName: 'Example Team',
  time: '17:30',
  minutes: 60,
  topic: 'Passing',
  aim: 'Pass with the inside of the foot, and move.',
  kit: '12 balls and 20 cones',
  drills: [],
  path: '/teams',
};

export function valuesOfBrief(brief: PracticeBrief): Record<string, string> {
  const { teamName, time, minutes, topic, aim, kit } = brief;
  const bring = kit ? `Bring ${kit}.` : 'Its plan lists no kit.';
  return {
    ...{ teamName, time, topic, aim },
    minutes: String(minutes),
    whatToBring: kit === null ? 'It has no plan yet, so there is no list of what to bring.' : bring,
  };
}

export function itemsOfBrief(
  { drills, path }: PracticeBrief,
  siteUrl: string,
): MailContent['items'] {
  return drills.map(({ id, title, minutes }) => ({
    label: title,
    note: countOf(minutes, 'minute'),
    url: siteUrl + (id ? drillPath(id) : path),
  }));
}
