import type { Translator } from './catalogue.js';

const GRAPHEMES = new Intl.Segmenter();
/** Control characters, line breaks, and the marks that reverse the direction of what follows. */
const INVISIBLE = /[\s\p{Cc}\u202A-\u202E\u2066-\u2069]+/gu;
/** What Discord reads as markup, a mention, or part of a link. */
const MARKUP = /[\\*_~`|<>[\]#@:/]|\.(?=\S)/g;

export const MEDALS = ['🥇', '🥈', '🥉'];

/** One line of at most `limit` UTF-16 units, cut between whole characters. For places that take no markup. */
export function clip(text: string, limit: number): string {
  const line = text.replaceAll(INVISIBLE, ' ').trim();
  if (line.length <= limit) return line;
  const cut = GRAPHEMES.segment(line).containing(limit - 1)?.index ?? 0;
  return `${line.slice(0, cut)}…`;
}

/** A user's text, so that Discord shows it as typed: no markup, no mention, no link. Never start a line with it. */
export function verbatim(text: string, limit = 100): string {
  return clip(text, limit).replaceAll(MARKUP, '\\$&').replaceAll('@', '@\u200B');
}

export function quoted(t: Translator, text: string): string {
  return t('quoted', { text: verbatim(text, 60) });
}

/** In English, `long` gives "a, b, and c" and `narrow` gives "a, b, c". */
export function listOf(t: Translator, items: readonly string[], style: 'long' | 'narrow' = 'narrow'): string {
  return new Intl.ListFormat(t.locale, { style }).format(items);
}

/** Null stands for someone who has deleted their data. */
export function mention(t: Translator, userId: string | null): string {
  return userId === null ? t('former-player') : `<@${userId}>`;
}

export function rankingLine(
  t: Translator,
  { place, userId }: { place: number; userId: string | null },
  result: string,
): string {
  return `${MEDALS[place - 1] ?? `**${place.toLocaleString(t.locale)}.**`} ${mention(t, userId)} · ${result}`;
}

export function channelMention(channelId: string): string {
  return `<#${channelId}>`;
}

/** Shown by each client as "in 2 hours" or "3 days ago". */
export function relativeTime(at: number): string {
  return `<t:${Math.floor(at / 1000)}:R>`;
}

/** Shown by each client as a date and a time of day, in its own zone. */
export function absoluteTime(at: number): string {
  return `<t:${Math.floor(at / 1000)}:f>`;
}

export function boardSize(cells: number): string {
  return `${Math.sqrt(cells)}×${Math.sqrt(cells)}`;
}

export function codeBlock(text: string): string {
  return `\`\`\`\n${text.replace(/\n$/, '')}\n\`\`\``;
}

export function lines(...parts: readonly (string | null | undefined | false)[]): string {
  return parts.filter((part) => typeof part === 'string').join('\n');
}
