import type { Translator } from './catalogue.js';

const GRAPHEMES = new Intl.Segmenter();
/** Control characters, line breaks, and the marks that reverse the direction of what follows. */
const INVISIBLE = /[\s\p{Cc}\u202A-\u202E\u2066-\u2069]+/gu;
/** What Discord reads as markup, a mention, or part of a link. */
const MARKUP = /[\\*_~`|<>[\]#@:/]|\.(?=\S)/g;
const VISIBLE = /[^\s\p{C}\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u;
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}\u200F]/u;
/** As much of a name as leaves room for its score on a phone's line. */
const MAX_NAME = 20;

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

/** In English, `long` gives "a, b, and c" and `narrow` gives "a, b, c". Intl's narrow list has "and" in most languages. */
export function listOf(t: Translator, items: readonly string[], style: 'long' | 'narrow' = 'narrow'): string {
  return style === 'long' ? new Intl.ListFormat(t.locale).format(items) : items.join(t('list-separator'));
}

/** Null stands for someone who has deleted their data. */
export function mention(t: Translator, userId: string | null): string {
  return userId === null ? t('former-player') : `<@${userId}>`;
}

/**
 * A member's stored name, for lists: a client shows a mention as a number unless it has loaded that member.
 * Without a name that can be seen, it is a mention. Never start a line with it.
 */
export function playerName(t: Translator, userId: string | null, name: string | null = null): string {
  if (userId === null || name === null || !VISIBLE.test(name)) return mention(t, userId);
  const text = verbatim(name, MAX_NAME);
  // Unless it is isolated, a right-to-left name changes places with the number after it.
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

export function rankingLine(
  t: Translator,
  { place, userId, name }: { place: number; userId: string | null; name?: string | null },
  result: string,
): string {
  return `${MEDALS[place - 1] ?? `**${place.toLocaleString(t.locale)}.**`} ${playerName(t, userId, name)} · ${result}`;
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
