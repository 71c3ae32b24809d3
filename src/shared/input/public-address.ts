/** An email address that can follow `mailto:` as it is, with nothing that would add a header to the link. */
export function isPublicAddress(text: string): boolean {
  return /^[\w.+'-]+@(?:[\p{L}\d-]+\.)+[\p{L}\d-]+$/u.test(text);
}
