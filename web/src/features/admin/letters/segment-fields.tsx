import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { SEGMENTS, type Segment, type SegmentKind } from '@shared/letters/terms';
import { ageGroup, TOPIC_AGES } from '@shared/site/topics';
import { Notice } from '@/components/notice';
import { Field } from '@/components/ui/field';
import { Select } from '@/components/ui/select';
import { formatNumber } from '../shared/format';
import { Loaded, RowsSkeleton } from '../shared/loaded';
import { audienceQuery } from './letter-api';
import { membersInWords, SEGMENT_LABELS } from './letter-words';

interface SegmentFieldsProps {
  value: Segment;
  onChange: (changes: Partial<Segment>) => void;
}

function AudienceCount({ value }: Pick<SegmentFieldsProps, 'value'>): ReactNode {
  const audience = useQuery(audienceQuery(value));
  return (
    <Loaded query={audience} what="the count" skeleton={<RowsSkeleton rows={1} />}>
      {({ members, recipients, notAgreed, unverified }) => (
        <Notice title={`${recipients === 0 ? 'Nobody' : membersInWords(recipients)} would get it`}>
          This segment has {membersInWords(members)}.
          {notAgreed > 0 &&
            ` ${formatNumber(notAgreed)} ${notAgreed === 1 ? 'has' : 'have'} not agreed to news.`}
          {unverified > 0 &&
            ` ${formatNumber(unverified)} agreed, but ${unverified === 1 ? 'has' : 'have'} not confirmed their address.`}
        </Notice>
      )}
    </Loaded>
  );
}

export function SegmentFields({ value, onChange }: SegmentFieldsProps): ReactNode {
  const { segment, ageMin, ageMax } = value;

  // The other end moves along, so that the range is never upside down.
  const setMin = (min: number | null): void =>
    onChange({ ageMin: min, ageMax: ageMax === null ? null : Math.max(ageMax, min ?? 0) });
  const setMax = (max: number | null): void =>
    onChange({ ageMax: max, ageMin: ageMin === null ? null : Math.min(ageMin, max ?? ageMin) });

  const ageField = (label: string, age: number | null, set: typeof setMin): ReactNode => (
    <Field label={label}>
      {(control) => (
        <Select
          {...control}
          value={age ?? ''}
          onChange={({ target }) => set(target.value ? Number(target.value) : null)}
        >
          <option value="">Any</option>
          {[...new Set([...TOPIC_AGES, ...(age === null ? [] : [age])])].map((it) => (
            <option key={it} value={it}>
              {ageGroup(it)}
            </option>
          ))}
        </Select>
      )}
    </Field>
  );

  return (
    <>
      <Field label="Send to">
        {(control) => (
          <Select
            {...control}
            value={segment}
            onChange={({ target }) => onChange({ segment: target.value as SegmentKind })}
          >
            {SEGMENTS.map((it) => (
              <option key={it} value={it}>
                {SEGMENT_LABELS[it]}
              </option>
            ))}
          </Select>
        )}
      </Field>
      {segment === 'age' && (
        <div className="grid grid-cols-2 gap-4">
          {ageField('Youngest', ageMin, setMin)}
          {ageField('Oldest', ageMax, setMax)}
        </div>
      )}
      <AudienceCount value={value} />
    </>
  );
}
