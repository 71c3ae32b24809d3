import { useState, type ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { TextField } from '@/components/form';
import { Button } from '@/components/ui/button';

export function AppCodeField({ autoFocus }: { autoFocus?: boolean }): ReactNode {
  return (
    <TextField
      name="code"
      label="Code from your app"
      hint="The 6 digits that your authenticator app shows for this site."
      inputMode="numeric"
      autoComplete="one-time-code"
      autoFocus={autoFocus}
      rules={{ required: 'Please enter the code.', shouldUnregister: true }}
    />
  );
}

/** Either kind of code. They need different keyboards on a phone. */
export function CodeField({ autoFocus }: { autoFocus?: boolean }): ReactNode {
  const { resetField } = useFormContext();
  const [chosen, setChosen] = useState<'app' | 'recovery'>();
  const isRecovery = chosen === 'recovery';

  function switchKind(): void {
    resetField('code', { defaultValue: '' });
    setChosen(isRecovery ? 'app' : 'recovery');
  }

  return (
    <div className="flex flex-col">
      {isRecovery ? (
        <TextField
          name="code"
          label="Recovery code"
          hint="Each works once. If you have lost these too, ask the site’s owner to turn off two-step sign-in for you."
          autoComplete="off"
          autoCapitalize="none"
          autoCorrect="off"
          spellCheck={false}
          autoFocus
          rules={{ required: 'Please enter a recovery code.', shouldUnregister: true }}
        />
      ) : (
        <AppCodeField autoFocus={autoFocus === true || chosen === 'app'} />
      )}
      <Button variant="link" className="self-start px-0" onClick={switchKind}>
        {isRecovery ? 'Use my authenticator app' : 'Use a recovery code'}
      </Button>
    </div>
  );
}
