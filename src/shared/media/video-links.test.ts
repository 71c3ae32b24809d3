import fc from 'fast-check';
import { EMBED_ORIGINS, parseVideo } from './video-links';

const ID = 'aB3_x-9ZkQw';

it.each([
  [`https://www.youtube.com/watch?v=${ID}`, 0],
  [`  http://youtube.com/watch?feature=share&v=${ID}&list=PL1&index=2 `, 0],
  [`https://m.youtube.com/watch?v=${ID}`, 0],
  [`www.youtube.com/watch?v=${ID}`, 0],
  [`YouTu.be/${ID}`, 0],
  [`https://youtu.be/${ID}?si=abc123`, 0],
  [`https://youtube.com/shorts/${ID}?feature=share`, 0],
  [`https://www.youtube.com/live/${ID}`, 0],
  [`https://www.youtube-nocookie.com/embed/${ID}?start=45`, 45],
  [`https://youtu.be/${ID}?si=abc&t=90`, 90],
  [`https://youtu.be/${ID}&t=90`, 90],
  [`https://www.youtube.com/watch?v=${ID}?t=90`, 90],
  [`https://www.youtube.com/watch?v=${ID}&t=90s`, 90],
  [`https://www.youtube.com/watch?v=${ID}&t=1h2m3s`, 3723],
  [`https://www.youtube.com/watch?v=${ID}#t=1:30`, 90],
  [`https://www.youtube.com/watch?v=${ID}&t=soon`, 0],
])('plays %s on YouTube from second %d', (link, start) => {
  expect(parseVideo(link)).toEqual({
    kind: 'youtube',
    embedUrl: `https://www.youtube-nocookie.com/embed/${ID}?autoplay=1&playsinline=1&rel=0${start ? `&start=${start}` : ''}`,
    watchUrl: `https://www.youtube.com/watch?v=${ID}${start ? `&t=${start}s` : ''}`,
  });
});

it.each([
  ['https://vimeo.com/123456', '', ''],
  ['vimeo.com/123456/', '', ''],
  ['https://vimeo.com/123456?share=copy#t=1m5s', '', '#t=65s'],
  ['https://vimeo.com/123456/abcdef1234?share=copy', 'abcdef1234', ''],
  ['https://player.vimeo.com/video/123456?h=abcdef1234&badge=0', 'abcdef1234', ''],
  ['https://vimeo.com/manage/videos/123456/abcdef1234', 'abcdef1234', ''],
  ['https://vimeo.com/channels/coaching/123456', '', ''],
  ['https://vimeo.com/groups/coaching/videos/123456', '', ''],
  ['https://vimeo.com/showcase/777/video/123456', '', ''],
])('plays %s on Vimeo', (link, hash, time) => {
  expect(parseVideo(link)).toEqual({
    kind: 'vimeo',
    embedUrl: `https://player.vimeo.com/video/123456?${hash && `h=${hash}&`}autoplay=1&dnt=1${time}`,
    watchUrl: `https://vimeo.com/123456${hash && `/${hash}`}${time}`,
  });
});

it.each([
  ['/media/video/a.mp4', 'file'],
  ['https://cdn.example.com/clip.MP4?token=1', 'file'],
  ['https://cdn.example.com/clip.webm', 'file'],
  ['https://example.com/watch/clip', 'page'],
  ['https://www.youtube.com/playlist?list=PL1', 'page'],
  ['https://www.youtube.com/embed/videoseries?list=PL1', 'page'],
  ['https://www.youtube.com/watch?v=short', 'page'],
  [`https://youtube.com.other.example/watch?v=${ID}`, 'page'],
  ['https://vimeo.com/showcase/777', 'page'],
])('takes %s for a %s', (link, kind) => {
  expect(parseVideo(link)).toEqual({ kind, watchUrl: link });
});

it.each(['', 'a clip', 'javascript:alert(1)', 'data:video/mp4,x', '//example.com/a.mp4'])(
  'has nothing to play for %j',
  (text) => {
    expect(parseVideo(text)).toBeNull();
  },
);

it('embeds only the two players, whatever follows the id', () => {
  const starts = fc.constantFrom(`https://youtu.be/${ID}?t=`, 'https://vimeo.com/123456?h=');
  fc.assert(
    fc.property(starts, fc.string(), (start, rest) => {
      const { embedUrl } = parseVideo(start + rest) as { embedUrl: string };
      expect(Object.values(EMBED_ORIGINS)).toContain(new URL(embedUrl).origin);
      expect(embedUrl).not.toMatch(/["<>\s]/);
    }),
    { seed: 1 },
  );
});

test.each([
  ['https://drive.google.com/file/d/1a-B_c/view?usp=sharing', ''],
  ['drive.google.com/file/u/0/d/1a-B_c/edit', ''],
  ['https://drive.google.com/uc?export=download&id=1a-B_c', ''],
  ['https://drive.google.com/open?id=1a-B_c&resourcekey=0-x', '?resourcekey=0-x'],
])("%s plays in Google Drive's own player", (link, query) => {
  expect(parseVideo(link)).toEqual({
    kind: 'drive',
    embedUrl: `https://drive.google.com/file/d/1a-B_c/preview${query}`,
    watchUrl: `https://drive.google.com/file/d/1a-B_c/view${query}`,
  });
});

test.each([
  ['https://www.dropbox.com/scl/fi/a/IMG.MOV?rlkey=k&dl=0', '/scl/fi/a/IMG.MOV?rlkey=k&raw=1'],
  ['www.dropbox.com/s/a/drill.mp4?dl=1', '/s/a/drill.mp4?raw=1'],
])('%s plays as the file behind its page', (link, path) => {
  expect(parseVideo(link)).toMatchObject({
    kind: 'dropbox',
    fileUrl: `https://www.dropbox.com${path}`,
  });
});

test.each([
  'https://drive.google.com/drive/folders/1a-B_c',
  'https://www.dropbox.com/scl/fo/a/b?rlkey=k',
  'https://www.dropbox.com/scl/fi/a/drill.avi?rlkey=k',
  'https://www.dropbox.com/preview/drill.mp4',
])('%s does not play', (link) => {
  expect(parseVideo(link)?.kind).toBe('page');
});
