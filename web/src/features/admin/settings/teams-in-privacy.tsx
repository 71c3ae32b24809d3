import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { Button } from '@/components/ui/button';
import type { SettingsValues } from './settings-values';

const HEADING = '# Teams and children';

const SECTION = [
  HEADING,
  'A coach may enter a team. For each child we then keep what the coach gives us: a first name or nickname, a shirt number, which practices and matches they came to, and when and where on the pitch they played. Names are optional, and a team can be just a headcount.',
  'On this site, only the team’s head coach and the assistants they invite can see these. They are left out of share links, calendar feeds, emails, our statistics and our admin pages. The coaches’ own devices keep a copy for use without a signal.',
  'A child’s details are erased when the head coach takes them off the roster or deletes the team, or deletes their account without handing the team over. Our backups hold them until those are replaced. To have a child removed, ask the team’s head coach.',
].join('\n\n');

/** The policy is the owner's own text, so the words on teams are offered and never added unasked. */
export function TeamsInPrivacy(): ReactNode {
  const { setValue, setFocus } = useFormContext<SettingsValues>();
  const privacy = useWatch<SettingsValues, 'privacy'>({ name: 'privacy' });
  // Not "child": a stock policy has that word, to say that nothing is kept about one.
  if (/roster|attendance/i.test(privacy)) return null;

  function add(): void {
    setFocus('privacy');
    const text = `${privacy.trim()}\n\n${SECTION}`.trim();
    setValue('privacy', text, { shouldDirty: true, shouldValidate: true });
  }

  return (
    <div className="flex flex-col items-start gap-3 rounded-xl bg-accent px-4 py-3 text-[0.9375rem] text-accent-foreground">
      <p>
        Coaches can keep children’s first names, attendance and minutes in their teams. Your privacy
        policy should say so. You can edit the suggested text before you save.
      </p>
      <Button variant="outline" onClick={add}>
        Add a Section on Teams
      </Button>
    </div>
  );
}
