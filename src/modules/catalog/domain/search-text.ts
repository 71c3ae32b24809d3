// Letters that Unicode does not decompose, and the quotes that phones put in by themselves.
const PLAIN: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  đ: 'd',
  ð: 'd',
  ł: 'l',
  ı: 'i',
  þ: 'th',
  ς: 'σ',
  '’': "'",
  '‘': "'",
};

/** Text without case or accents. Done here, not in SQL, where it would depend on the locale. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
    .replace(/[^ -~]/gu, (letter) => PLAIN[letter] ?? letter)
    .normalize('NFC');
}

/** The words that a drill must all contain to match. */
export function searchTerms(query: string): string[] {
  return [...new Set(fold(query).split(/[\s,"“”]+/))].filter(Boolean);
}
