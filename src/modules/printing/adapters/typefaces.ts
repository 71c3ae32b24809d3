// Reading a font's tables and choosing a word's glyphs cost more than the rest of a card, and come
// out the same in every PDF. So the process that draws them keeps both from one PDF to the next.
import { type Font, openSync } from 'fontkit';

/** src/shared/printing/printable.ts lists what these can print. */
export const FONT_FILES = {
  regular: 'dejavu-fonts-ttf/ttf/DejaVuSansCondensed.ttf',
  bold: 'dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Bold.ttf',
};

/** Room for a whole library's words. With no limit, a long document's take most of a gigabyte. */
const MOST_LETTERS_KEPT = 300_000;
/** What keeping a word costs besides its letters. */
const LETTERS_PER_WORD = 8;

const noWords = (): object => Object.create(null) as object;

class Typeface {
  readonly font: Font;
  /** At size 1. Trying layouts asks for the same words many times. */
  readonly widths = new Map<string, number>();
  /** In the form of the `layoutCache` that PDFKit gives each font of each document. */
  words = noWords();
  private letters = 0;

  constructor(file: string) {
    this.font = openSync(require.resolve(file)) as Font;
    const layout = this.font.layout.bind(this.font);
    // PDFKit calls this for each word that it adds to the cache. No text here asks for font features.
    this.font.layout = (text: string) => {
      this.letters += text.length + LETTERS_PER_WORD;
      return layout(text);
    };
  }

  noteWidth(text: string, width: number): void {
    this.letters += text.length;
    this.widths.set(text, width);
  }

  forgetWordsIfMany(): void {
    if (this.letters <= MOST_LETTERS_KEPT) return;
    this.widths.clear();
    this.words = noWords();
    this.letters = 0;
  }
}

export const TYPEFACES = {
  regular: new Typeface(FONT_FILES.regular),
  bold: new Typeface(FONT_FILES.bold),
};
