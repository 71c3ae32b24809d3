/** As a player shows it, such as "1:05". */
function clockTime(seconds: number): string {
  const whole = Math.max(1, Math.round(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

interface Length {
  seconds: number | null;
  wholeSeconds: number | null;
  isPreview: boolean;
}

/** "1:05", or "Preview: 0:10 of 1:05". Null if the length is not known. */
export function describeLength({ seconds, wholeSeconds, isPreview }: Length): string | null {
  if (seconds === null) return null;
  return isPreview && wholeSeconds !== null
    ? `Preview: ${clockTime(seconds)} of ${clockTime(wholeSeconds)}`
    : clockTime(seconds);
}
