/** The sections of a game's page. */
import { distinct } from '#shared/format/text';
import type { System } from '#shared/model/basics';
import type { RulesTable } from '#shared/views/rules';

export interface Section {
  title: string;
  tables: RulesTable[];
}

export const GLOSSARY_SECTION = 'Glossary';

export const sectionId = (title: string): string => `rules-${title.toLowerCase()}`;

export function sectionsOf(all: RulesTable[], system: System): Section[] {
  const tables = all.filter((table) => table.system === system);
  return distinct(tables.map(({ section }) => section)).map((title) => ({
    title,
    tables: tables.filter(({ section }) => section === title),
  }));
}
