import type { ReactNode } from 'react';
import {
  InstructionFields,
  ObjectivesField,
  TeachingFields,
} from '@/features/drill-form/coaching-fields';
import { Section } from './section';

export function CoachingSection(): ReactNode {
  return (
    <Section
      title="Coaching"
      description="Everyone sees the objectives. On a Pro drill, only Pro members see the rest."
    >
      <ObjectivesField />
      <InstructionFields />
      <TeachingFields />
    </Section>
  );
}
