// Built at run time, since the compiler's target predates the `v` flag.
const EMOJI = new RegExp(String.raw`^(?:\p{RGI_Emoji}|\p{Regional_Indicator})$`, 'v');
const accepted = new Set<string>();

/** True for a fully qualified emoji: an arrow needs its U+FE0F. */
export function isEmoji(text: string): boolean {
  if (!accepted.has(text) && EMOJI.test(text)) accepted.add(text);
  return accepted.has(text);
}

export function bareEmoji(text: string): string {
  return text.replaceAll('\uFE0F', '');
}
