import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { Button } from '@/components/ui/button';
import { PRIVACY_SECTIONS, type PrivacySection } from './privacy-sections';
import type { SettingsValues } from './settings-values';

/** The policy is the owner's own text, so a section is offered and never added unasked. */
export function PrivacyOffer(): ReactNode {
  const { setValue, setFocus } = useFormContext<SettingsValues>();
  const privacy = useWatch<SettingsValues, 'privacy'>({ name: 'privacy' });
  const missing = PRIVACY_SECTIONS.filter(({ covered }) => !covered.test(privacy));
  if (missing.length === 0) return null;

  function add({ text }: PrivacySection): void {
    setFocus('privacy');
    const longer = [privacy.trim(), ...text].join('\n\n').trim();
    setValue('privacy', longer, { shouldDirty: true, shouldValidate: true });
  }

  return (
    <div className="flex flex-col gap-3 rounded-xl bg-accent px-4 py-3 text-[0.9375rem] text-accent-foreground">
      <p className="font-semibold">
        Your privacy policy should say what the site keeps. You can edit each suggested text before
        you save.
      </p>
      <ul className="flex flex-col gap-3">
        {missing.map((section) => (
          <li
            key={section.subject}
            className="flex flex-col items-start gap-x-4 gap-y-1.5 sm:flex-row sm:items-center sm:justify-between"
          >
            It keeps {section.kept}.
            <Button variant="outline" size="sm" onClick={() => add(section)}>
              Add a Section on {section.subject}
            </Button>
          </li>
        ))}
      </ul>
    </div>
  );
}
