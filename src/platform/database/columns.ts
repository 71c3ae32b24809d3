// Column definitions that the modules' entity schemas share.
export const uuid = { type: 'uuid' } as const;
export const text = { type: 'text' } as const;
export const integer = { type: 'integer' } as const;
export const decimal = { type: 'double' } as const;
export const boolean = { type: 'boolean' } as const;
export const time = { type: 'datetime' } as const;
export const json = { type: 'json' } as const;

export function optional<Column extends object>(column: Column): Column & { nullable: true } {
  return { ...column, nullable: true };
}

/** The column that holds a property, as the ORM names it. */
export function columnOf(property: string): string {
  return property.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
}
