import { Locale, type LocalizationMap } from 'discord.js';
import { catalogueSources, english, formatterOf, translatorFor } from '../text/catalogue.js';

/** A text in English, and in each of Discord's locales where it differs. */
export type Localise = (id: string) => { text: string; localisations: LocalizationMap | null };

/** Parses its own copy of every catalogue, so that those that no player needs are freed along with it. */
export function createLocaliser(): Localise {
  const languages = [...catalogueSources()]
    .filter(([locale]) => locale !== english.locale)
    .map(([locale, read]) => ({
      format: formatterOf(locale, read()),
      served: Object.values(Locale).filter((asked) => translatorFor(asked).locale === locale),
    }));
  return (id) => {
    const text = english(id);
    const entries = languages.flatMap(({ format, served }) => {
      const own = format(id);
      // Discord drops one that equals the English, and the commands would then differ at every start.
      return typeof own === 'string' && own !== text ? served.map((locale) => [locale, own] as const) : [];
    });
    return { text, localisations: entries.length > 0 ? Object.fromEntries(entries) : null };
  };
}
