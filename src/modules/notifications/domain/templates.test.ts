import { fill } from './templates';

test.each([
  ['Hi {{name}}, {{ name }}', 'Ana', 'Hi Ana, Ana'],
  ['Hi {{name}}', '{{email}}', 'Hi {{email}}'],
  ['Hi {{name}}', "$& $' $1", "Hi $& $' $1"],
  ['{{unknown}} {{constructor}}', 'Ana', '{{unknown}} {{constructor}}'],
])('%j with the name %j reads %j', (text, name, filled) => {
  expect(fill(text, { name, email: 'ana@example.com' })).toBe(filled);
});
