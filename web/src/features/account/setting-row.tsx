import type { ReactNode } from 'react';
interface SettingRowProps {
  title: string;
  text: string;
  children: ReactNode;
}

export function SettingRow({ title, text, children }: SettingRowProps): ReactNode {
  return (
    <div className="flex flex-col gap-x-6 gap-y-3 border-b py-4 last:border-0 last:pb-0 sm:flex-row sm:items-center sm:justify-between">
      <div className="min-w-0">
        <p className="font-semibold">{title}</p>
        <p className="text-[0.9375rem] text-muted-foreground">{text}</p>
      </div>
      {children}
    </div>
  );
}
