// Reads a JSON list of base64 PDFs on standard input and writes their pages as JSON. It is a
// process of its own because Jest can't load the reader's ES module.
import { json } from 'node:stream/consumers';
import { getDocumentProxy } from 'unpdf';

async function pagesOf(base64) {
  const data = new Uint8Array(Buffer.from(base64, 'base64'));
  const pdf = await getDocumentProxy(data, { verbosity: 0 });
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number += 1) {
    const page = await pdf.getPage(number);
    const [, , width, height] = page.view;
    const runs = (await page.getTextContent()).items
      .filter(({ str }) => str.trim())
      .map(({ str, transform: [size, , , , x, y], width }) => ({
        text: str,
        x,
        baseline: height - y,
        width,
        size,
      }));
    pages.push({ width, height, runs });
  }
  return pages;
}

const read = [];
for (const file of await json(process.stdin)) read.push(await pagesOf(file));
process.stdout.write(JSON.stringify(read));
