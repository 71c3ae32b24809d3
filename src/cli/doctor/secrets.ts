import { unescape } from 'node:querystring';
import { codeOf } from './finding';

const LONGEST_REASON = 300;

function secretsIn(env: NodeJS.ProcessEnv): string[] {
  const named = Object.entries(env).filter(([name]) => /SECRET|PASSWORD|ACCESS_KEY/.test(name));
  const inAddresses = [env.DATABASE_URL, env.SMTP_URL].flatMap((address) => {
    const url = URL.parse(address?.trim() ?? '');
    return url ? [url.password, unescape(url.password), url.searchParams.get('password')] : [];
  });
  return [...named.map(([, value]) => value?.trim()), ...inAddresses]
    .flatMap((secret) => (secret ? [secret] : []))
    .sort((a, b) => b.length - a.length);
}

function wordsOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.cause ? wordsOf(error.cause) : error.message || codeOf(error);
}

/** A server's refusal may quote what it was sent, or hold codes that the terminal would obey. */
export function safeReasons(env: NodeJS.ProcessEnv): (error: unknown) => string {
  const secrets = secretsIn(env);
  return (error) =>
    secrets
      .reduce((text, secret) => text.replaceAll(secret, '…'), wordsOf(error))
      .replace(/\b([sr]k_(?:test|live)|whsec)_\S+/g, '$1_…')
      .replace(/\p{Cc}+/gu, ' ')
      .trim()
      .slice(0, LONGEST_REASON);
}
