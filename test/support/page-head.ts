/** A page's title, canonical address and meta tags, as they are written in its markup. */
export function tagsIn(text: string) {
  const tags = [
    ...text.matchAll(/<(?:meta (?:name|property)|link rel)="([^"]+)" (?:content|href)="([^"]*)"/g),
  ];
  return {
    ...Object.fromEntries(tags.map(([, name, value]) => [name, value])),
    title: /<title>(.*?)<\/title>/s.exec(text)![1],
  };
}

/** A page's JSON-LD, each up to where a browser would end it. */
export function thingsIn(text: string, type?: string) {
  return [...text.matchAll(/<script type="application\/ld\+json">(.*?)<\/script/gs)]
    .map(([, json]) => JSON.parse(json))
    .filter((thing) => !type || thing['@type'] === type);
}
