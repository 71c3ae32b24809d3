import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { LIMITS } from '@shared/input/limits';
import { parseWebLink } from '@shared/input/links';
import { completeVideoLink, parseVideo } from '@shared/media/video-links';
import { Card } from '@/components/ui/card';
import {
  DescriptionField,
  InstructionFields,
  ObjectivesField,
  TeachingFields,
} from '@/features/drill-form/coaching-fields';
import { DIAGRAM_USES, DiagramField } from '@/features/drill-form/diagram-field';
import { EquipmentField } from '@/features/drill-form/equipment-field';
import {
  FACT_GRID,
  HeadingField,
  MainFactFields,
  OddRoleField,
  PreventsInjuryField,
  WhoPlaysFields,
} from '@/features/drill-form/fact-fields';
import { TextField } from '@/features/drill-form/fields';
import type { DrillValues } from '@/features/drill-form/form-values';
import { all, atMost, TITLE_RULE } from '@/features/drill-form/rules';
import { SetupSizeNote } from '@/features/drill-form/setup-size-note';
import { SizesField } from '@/features/drill-form/sizes-field';
import { CategoriesField, TagsField } from '@/features/drill-form/topic-fields';
import { UnprintableNote } from '@/features/drill-form/unprintable-note';
import { FormUnits } from '@/features/units/typed-length';
import { useUnits } from '@/features/units/use-units';
import { PlannerCheck } from './planner-check';

/** The title, the drawing and the planner's facts, with all else folded away. */
export function OwnDrillFields({ saved }: { saved: DrillValues }): ReactNode {
  const { units } = useUnits();
  return (
    <FormUnits value={units}>
      <Card className="flex flex-col gap-4 max-sm:p-4">
        <TextField name="title" label="Title" rule={TITLE_RULE} required />
        <PartTitle title="Diagram" text={DIAGRAM_USES} />
        <DiagramField settled={saved.diagram} />
      </Card>
      <Card className="flex flex-col gap-4 max-sm:p-4">
        <PartTitle
          title="Facts"
          text="Count the players in one group. An oldest age of 99 means “and up”."
        />
        <div className={FACT_GRID}>
          <MainFactFields />
          <HeadingField />
          <div className="col-span-2">
            <CategoriesField />
          </div>
        </div>
        <SetupSizeNote />
        <PlannerCheck />
      </Card>
      <Fold title="Instructions" text="Description, setup, steps and coaching points">
        <DescriptionField />
        <InstructionFields />
      </Fold>
      <Fold title="Equipment" text={<ListedKit />}>
        <EquipmentField />
      </Fold>
      <Fold title="More" text="Video link, easier and harder, questions, tags">
        <VideoLinkField />
        <ObjectivesField />
        <TeachingFields />
        <TagsField known={[]} />
        <div className={FACT_GRID}>
          <WhoPlaysFields />
          <OddRoleField />
        </div>
        <PreventsInjuryField />
        <SizesField />
      </Fold>
      <UnprintableNote remedy="Reword it if you will print it." className="empty:sr-only" />
    </FormUnits>
  );
}

function PartTitle({ title, text }: { title: string; text: ReactNode }): ReactNode {
  return (
    <div className="min-w-0">
      <h2 className="text-lg">{title}</h2>
      <p className="text-sm wrap-anywhere text-muted-foreground">{text}</p>
    </div>
  );
}

interface FoldProps {
  title: string;
  text: ReactNode;
  children: ReactNode;
}

function Fold({ title, text, children }: FoldProps): ReactNode {
  return (
    <Card className="p-0 sm:p-0">
      <details className="group">
        <summary className="flex cursor-pointer list-none items-center justify-between gap-3 rounded-2xl px-4 py-3 sm:px-6 [&::-webkit-details-marker]:hidden">
          <PartTitle title={title} text={text} />
          <ChevronDown className="size-5 shrink-0 text-muted-foreground group-open:rotate-180" />
        </summary>
        <div className="flex flex-col gap-5 px-4 pt-1 pb-5 sm:px-6">{children}</div>
      </details>
    </Card>
  );
}

function ListedKit(): ReactNode {
  const rows = useWatch<DrillValues, 'equipment'>({ name: 'equipment' });
  const items = rows.map(({ item }) => item.trim()).filter(Boolean);
  const text = items.join(', ') || 'None listed yet';
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function webLink(text: string): string | undefined {
  const link = completeVideoLink(text.trim());
  return !link || parseWebLink(link) ? undefined : 'Enter a full link that starts with https://.';
}

function VideoLinkField(): ReactNode {
  const link = useWatch<DrillValues, 'video'>({ name: 'video' });
  const opensElsewhere = parseVideo(completeVideoLink(link.trim()))?.kind === 'page';
  return (
    <TextField
      name="video"
      label="Video link"
      inputMode="url"
      autoCapitalize="none"
      hint={
        opensElsewhere
          ? 'This link will open in a new tab instead of playing on the drill’s page.'
          : 'From YouTube, Vimeo, Google Drive or Dropbox.'
      }
      rule={all(atMost(LIMITS.link), webLink)}
    />
  );
}
