import type { APIApplicationCommandBasicOption as Option } from 'discord.js';
import type { Request } from '../discord/request.js';
import { catalogueSources, type Translator } from '../text/catalogue.js';
import { choiceOption } from './options.js';

/** The choice that takes a setting back to its default. */
export const AUTO = 'auto';

export function languageOption(description: string): Option {
  return choiceOption('language', description, [AUTO, ...catalogueSources().keys()]);
}

/** Null for automatic, and undefined if the option was left out. */
export function askedLanguage(request: Request): string | null | undefined {
  const chosen = request.choice('language', [AUTO, ...catalogueSources().keys()]);
  return chosen === AUTO ? null : chosen;
}

/** A language goes by its own name, so that whoever needs it can find it. */
export function ownName(locale: string): string {
  return new Intl.DisplayNames(locale, { type: 'language' }).of(locale) ?? locale;
}

export function languageSetting(t: Translator, language: string | null): string {
  return language === null ? t('language-auto') : ownName(language);
}
