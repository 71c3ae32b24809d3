import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';

const SPEEDS = [
  { speed: 1, label: '1×', name: 'normal speed' },
  { speed: 0.5, label: '½×', name: 'half speed' },
  { speed: 0.25, label: '¼×', name: 'quarter speed' },
];
const pressedClasses =
  'aria-pressed:border-primary aria-pressed:bg-primary aria-pressed:text-primary-foreground';

export function SpeedChoice({
  value,
  onChange,
}: {
  value: number;
  onChange: (speed: number) => void;
}): ReactNode {
  return (
    <div role="group" aria-label="Speed" className="mr-auto flex">
      {SPEEDS.map(({ speed, label, name }) => (
        <Button
          key={speed}
          variant="outline"
          size="icon"
          aria-label={`${label}, ${name}`}
          aria-pressed={speed === value}
          className={`${pressedClasses} text-base not-first:-ml-px not-first:rounded-l-none not-last:rounded-r-none focus-visible:z-10`}
          onClick={() => onChange(speed)}
        >
          {label}
        </Button>
      ))}
    </div>
  );
}

interface ToggleProps {
  icon: LucideIcon;
  label: string;
  isOn: boolean;
  onChange: (isOn: boolean) => void;
}

export function PlayerToggle({ icon: Icon, label, isOn, onChange }: ToggleProps): ReactNode {
  return (
    <Button
      variant="outline"
      size="sm"
      aria-pressed={isOn}
      className={`${pressedClasses} min-w-11 flex-col gap-0 px-1 py-0 text-xs @md:flex-row @md:gap-2 @md:px-3 @md:text-sm`}
      onClick={() => onChange(!isOn)}
    >
      <Icon /> {label}
    </Button>
  );
}
