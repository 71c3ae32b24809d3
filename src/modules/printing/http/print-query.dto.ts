import type { MemberViewer } from '../../../kernel/viewer';
import { ChoiceField } from '../../../platform/http/fields';
import { DEFAULT_UNITS, type Units, UNITS } from '../../../shared/format/units';
import { DEFAULT_PAPER, type Paper, PAPERS } from '../../../shared/printing/paper';
import type { PrintFormat } from '../domain/generated-files';

export class PrintQuery {
  @ChoiceField(PAPERS, { optional: true, description: 'For a generated PDF. The default is a4.' })
  paper?: Paper;

  @ChoiceField(UNITS, {
    optional: true,
    description: "For a generated file. The default is the member's choice, or else metres.",
  })
  units?: Units;
}

export function formatOf({ paper, units }: PrintQuery, viewer: MemberViewer): PrintFormat {
  return { paper: paper ?? DEFAULT_PAPER, units: units ?? viewer.units ?? DEFAULT_UNITS };
}
