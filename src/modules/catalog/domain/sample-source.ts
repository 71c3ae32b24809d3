import type { UploadKind } from '../../../shared/limits';
import type { DrillChanges } from './drill';

export interface Sample {
  content: DrillChanges;
  files: Record<UploadKind, { path: string; name: string }>;
}

export abstract class SampleSource {
  abstract load(): Promise<Sample[]>;
}
