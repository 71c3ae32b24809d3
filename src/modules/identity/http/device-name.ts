import type { Request } from 'express';

const LONGEST_AGENT = 400;
const LONGEST_NAME = 60;

/** Such as "Safari on iPhone". Only this is kept, never the header itself. */
export async function deviceNameOf(request: Request): Promise<string | null> {
  const agent = request.get('User-Agent')?.slice(0, LONGEST_AGENT);
  if (!agent) return null;
  const { default: bowser } = await import('bowser');
  const { browser, os, platform } = bowser.parse(agent);
  const system = os.name === 'iOS' ? (platform.model ?? os.name) : os.name;
  return [browser.name, system].filter(Boolean).join(' on ').slice(0, LONGEST_NAME) || null;
}
