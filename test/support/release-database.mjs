import { rm } from 'node:fs/promises';

export default async function releaseDatabase() {
  await globalThis.testContainer?.stop();
  const template = process.env.TEST_PGLITE_TEMPLATE;
  if (template) await rm(template, { recursive: true, force: true });
}
