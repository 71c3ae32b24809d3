import { SECOND } from '../kernel/clock';
import { examine } from './doctor/examine';
import { describe, hasProblems } from './doctor/report';

export async function doctor(env: NodeJS.ProcessEnv, timeoutSeconds: number): Promise<never> {
  const sections = await examine(env, timeoutSeconds * SECOND);
  await new Promise((written) => process.stdout.write(describe(sections), written));
  // A check that was given up on may still hold its connection open.
  process.exit(hasProblems(sections) ? 1 : 0);
}
