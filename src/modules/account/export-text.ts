function isAsyncIterable(value: unknown): value is AsyncIterable<unknown> {
  return typeof value === 'object' && value !== null && Symbol.asyncIterator in value;
}

function indented(value: unknown, by: string): string {
  return JSON.stringify(value ?? null, null, 2).replaceAll('\n', `\n${by}`);
}

/** The sections as indented JSON, in pieces. A section that arrives item by item is written so, as a list. */
export async function* exportText(sections: Record<string, unknown>): AsyncGenerator<string> {
  let opening = '{';
  for (const [name, section] of Object.entries(sections)) {
    yield `${opening}\n  ${JSON.stringify(name)}: `;
    opening = ',';
    if (!isAsyncIterable(section)) {
      yield indented(section, '  ');
      continue;
    }
    let before = '[';
    for await (const item of section) {
      yield `${before}\n    ${indented(item, '    ')}`;
      before = ',';
    }
    yield before === '[' ? '[]' : '\n  ]';
  }
  yield '\n}';
}
