import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { Button } from '@/components/ui/button';
import type { SettingsValues } from './settings-values';

interface PrivacyOfferProps {
  /** Matches a policy that speaks of the subject already. */
  covered: RegExp;
  section: string;
  label: string;
  /** Why the policy needs it. */
  children: ReactNode;
}

/** The policy is the owner's own text, so a section is offered and never added unasked. */
export function PrivacyOffer({ covered, section, label, children }: PrivacyOfferProps): ReactNode {
  const { setValue, setFocus } = useFormContext<SettingsValues>();
  const privacy = useWatch<SettingsValues, 'privacy'>({ name: 'privacy' });
  if (covered.test(privacy)) return null;

  function add(): void {
    setFocus('privacy');
    const text = `${privacy.trim()}\n\n${section}`.trim();
    setValue('privacy', text, { shouldDirty: true, shouldValidate: true });
  }

  return (
    <div className="flex flex-col items-start gap-3 rounded-xl bg-accent px-4 py-3 text-[0.9375rem] text-accent-foreground">
      <p>
        {children} Your privacy policy should say so. You can edit the suggested text before you
        save.
      </p>
      <Button variant="outline" onClick={add}>
        {label}
      </Button>
    </div>
  );
}
