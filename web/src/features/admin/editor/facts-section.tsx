import type { ReactNode } from 'react';
import { EquipmentField } from '@/features/drill-form/equipment-field';
import {
  FACT_GRID,
  HeadingField,
  MainFactFields,
  OddRoleField,
  PreventsInjuryField,
  WhoPlaysFields,
} from '@/features/drill-form/fact-fields';
import { SetupSizeNote } from '@/features/drill-form/setup-size-note';
import { SizesField } from '@/features/drill-form/sizes-field';
import { Section } from './section';

export function FactsSection(): ReactNode {
  return (
    <Section
      title="Facts"
      description="Everyone sees these, and coaches filter by age and players. Count the players in one group."
    >
      <div className={FACT_GRID}>
        <MainFactFields />
        <WhoPlaysFields />
        <HeadingField />
        <OddRoleField />
      </div>
      <SetupSizeNote />
      <p className="text-sm text-muted-foreground">
        The practice planner uses these facts. It skips a drill whose ages, players, minutes or
        phase are blank. An oldest age of 99 means “and up”.
      </p>
      <PreventsInjuryField />
      <SizesField />
      <EquipmentField />
    </Section>
  );
}
