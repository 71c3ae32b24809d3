import { isUploadKey } from '@shared/media/addresses';
import type { Schemas } from '@/api/client';
import type { Drill } from '@/api/drills';
import { toInput, toValues, type DrillValues } from '@/features/drill-form/form-values';
import type { Start } from './use-draft-form';

export function startOfNew(): Start {
  return { values: toValues(), target: {} };
}

/** The library's uploaded files stay with the library. */
export function startOfCopy(source: Drill): Start {
  const video = isUploadKey(source.video) ? '' : source.video;
  return {
    values: toValues({ ...source, video, pdf: '', thumbnail: '' }),
    target: { copyOf: source.id },
  };
}

export function startOfEdit(drill: Drill): Start {
  const { id, version, own } = drill;
  return {
    values: toValues(drill),
    target: { drill: { id, version }, copyOf: own?.source?.id ?? undefined },
  };
}

/** Leaves out the fields that only the library's drills have. */
export function toOwnInput(values: DrillValues): Schemas['OwnDrillInput'] {
  const {
    id: _id,
    isPro: _isPro,
    published: _published,
    publishAt: _publishAt,
    thumbnail: _thumbnail,
    pdf: _pdf,
    ...input
  } = toInput(values);
  return input;
}
