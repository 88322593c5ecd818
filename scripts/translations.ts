import { execFileSync } from 'node:child_process';
import { Command } from 'commander';
import { catalogueSources, englishSource } from '../src/text/catalogue.js';
import { check } from './translations/check.js';
import { type Catalogue, outdated, parseCatalogue } from './translations/messages.js';

const program = new Command('npm run translations --')
  .description('Checks the translations in locales/, and reports how much of English each covers.')
  .argument('[languages...]', 'such as de or pt-BR (all if left out)')
  .option('--source', 'print all of English as one file to translate')
  .option('--todo', 'print the English of the messages that a language lacks')
  .option('--since <revision>', 'as --todo, and also those whose English has changed since a git revision')
  .parse();
const options = program.opts<{ source?: true; todo?: true; since?: string }>();

function git(...args: string[]): string {
  try {
    return execFileSync('git', args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
  } catch {
    return program.error(`git could not read locales/en at ${options.since}`);
  }
}

function englishAt(revision: string): Catalogue {
  const files = git('ls-tree', '--name-only', '--end-of-options', revision, 'locales/en/').trim().split('\n');
  return parseCatalogue('en', files.map((file) => git('show', `${revision}:${file}`)).join('\n'));
}

function catalogueOf(locale: string): Catalogue {
  const read = catalogueSources().get(locale) ?? program.error(`There is no locales/${locale}.ftl.`);
  return parseCatalogue(locale, read());
}

const english = parseCatalogue('en', englishSource());
const locales = program.args.length > 0 ? program.args : [...catalogueSources().keys()];

if (options.source) {
  console.log(english.source);
} else if (options.todo || options.since !== undefined) {
  const earlier = options.since === undefined ? english : englishAt(options.since);
  for (const locale of locales) {
    const due = outdated(english, earlier, catalogueOf(locale));
    console.log([`### ${locale}: ${due.length} to translate`, ...due, ''].join('\n'));
  }
} else {
  for (const locale of locales) {
    const { problems, missing, percent } = check(english, catalogueOf(locale));
    console.log(`${locale}: ${percent}% translated, ${missing.length} missing, ${problems.length} problems`);
    for (const problem of problems) console.log(`  ${problem}`);
    if (problems.length > 0) process.exitCode = 1;
  }
}
