/** How the names of the videos that the site takes end. */
export const VIDEO_ENDING = /\.(mp4|m4v|mov|webm|3gp|mkv|avi|mts|m2ts)$/i;

export function isVideoName(name: string): boolean {
  return VIDEO_ENDING.test(name);
}
