import type { UploadKind } from '../../../shared/limits';
import { UPLOAD_LABELS } from '../../../shared/limits';
import { isUploadKey } from '../../../shared/media';
import type { Upload } from '../../catalog';
import { comparable, fileNameOf, isOnOldHost } from '../files/file-names';
import { BLANK_NOTE, type FileNote } from '../files/file-notes';
import type { DrillRow } from './drill-row';

interface FileState {
  /** The drill's field. */
  value: string;
  note: FileNote | undefined;
}

/** What a row makes of one of a drill's files. It never undoes an upload that came after the same cell. */
export function applyFileCell(
  { row, changes, fileNames }: DrillRow,
  kind: UploadKind,
  before: FileState,
  uploads: ReadonlyMap<string, Upload>,
): FileState {
  const { value, note } = before;
  const cell = fileNames[kind] ?? changes[kind];
  if (cell === undefined || (cell !== '' && cell === value && (note || isUploadKey(cell))))
    return before;
  const hasUpload = isUploadKey(value);
  const noting = (standIn: string | null): FileNote => ({
    ...(note ?? BLANK_NOTE),
    source: cell,
    standIn,
  });

  if (cell === '') return hasUpload ? before : { value: '', note: note && noting(null) };

  if (fileNames[kind]) {
    if (note?.source === cell && value !== '') return before;
    const uploadedAs = comparable(uploads.get(value)?.fileName ?? '');
    return { value, note: noting(uploadedAs === comparable(fileNameOf(cell)) ? null : value) };
  }

  if (isUploadKey(cell)) {
    const upload = uploads.get(cell);
    if (upload && upload.kind !== kind)
      row.refuse(
        kind,
        `This is the key of a ${UPLOAD_LABELS[upload.kind]}, not of a ${UPLOAD_LABELS[kind]}.`,
      );
    if (hasUpload) return before;
    if (upload) return { value: cell, note };
    row.warn(kind, 'This file was uploaded to another site, or has been deleted. Supply it again.');
    return { value, note: noting(value) };
  }

  const isOutdated = hasUpload && (note?.source === cell || isOnOldHost(cell));
  return { value: isOutdated ? value : cell, note: noting(null) };
}
