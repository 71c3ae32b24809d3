import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import type { TemplateStore } from '../domain/editable-templates';
import type { Template, TemplateKind } from '../domain/templates';

@Injectable()
export class SqlTemplateStore implements TemplateStore {
  constructor(private readonly db: Database) {}

  async edited(): Promise<Partial<Record<TemplateKind, Template>>> {
    const rows = await this.db.query<Template & { kind: TemplateKind }>(
      'select * from mail_templates',
    );
    return Object.fromEntries(rows.map(({ kind, ...template }) => [kind, template]));
  }

  async save(kind: TemplateKind, { subject, body, button }: Template): Promise<void> {
    await this.db.query(
      `insert into mail_templates (kind, subject, body, button) values ($1, $2, $3, $4)
       on conflict (kind) do update set subject = $2, body = $3, button = $4`,
      [kind, subject, body, button],
    );
  }

  async remove(kind: TemplateKind): Promise<void> {
    await this.db.query('delete from mail_templates where kind = $1', [kind]);
  }
}
