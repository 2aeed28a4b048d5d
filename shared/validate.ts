import type { z } from 'zod';
import { capital, list, number, plural } from './format/text';
import { refuse } from './result';

/** What is wrong with a value, without saying which value. */
export function complaint(issue: z.core.$ZodIssue): string {
  if (issue.code === 'too_big' || issue.code === 'too_small') {
    const [word, bound] = issue.code === 'too_big' ? ['at most', issue.maximum] : ['at least', issue.minimum];
    const limit = Number(bound);
    if (issue.origin === 'string')
      return limit === 1 ? 'cannot be empty' : `can be ${word} ${plural(limit, 'character')} long`;
    if (issue.origin === 'array') return `must have ${word} ${plural(limit, 'item')}`;
    return `must be ${word} ${number(limit)}`;
  }
  if (issue.code === 'unrecognized_keys')
    return `has the unknown field ${list(issue.keys.slice(0, 3).map((key) => `“${key.slice(0, 40)}”`))}`;
  if (issue.code === 'invalid_type') {
    const nouns: Record<string, string> = {
      int: 'a whole number',
      number: 'a number',
      string: 'text',
      boolean: 'true or false',
      array: 'a list',
    };
    return `must be ${nouns[issue.expected] ?? 'given in full'}`;
  }
  if (issue.code === 'invalid_value' && issue.values.length <= 6)
    return `must be ${issue.values.map((value) => `“${String(value)}”`).join(' or ')}`;
  if (issue.code === 'invalid_format')
    return issue.format === 'datetime'
      ? 'must be an ISO 8601 date and time'
      : 'is not in the form that it must have';
  return 'has a value that Grimoire does not know';
}

/** The first thing wrong, as a sentence that names the field. */
export function explain({ issues: [issue] }: z.ZodError): string {
  if (!issue) return 'It is not valid.';
  const key = issue.path.findLast((step) => typeof step === 'string');
  const field = key ? `“${capital(key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`))}”` : 'It';
  return `${field} ${complaint(issue)}.`;
}

/** What to call the value that is wrong, to someone who has not seen the fields. */
export const plainSubject = (issue: z.core.$ZodIssue): string =>
  ({ string: 'A text in it', array: 'A list in it', number: 'A figure in it', int: 'A figure in it' })[
    'origin' in issue ? String(issue.origin) : ''
  ] ?? 'Part of it';

/** Points to what is wrong in a stored `value` by quoting it, as its fields have no names that a Director knows. */
export function byQuoting(issue: z.core.$ZodIssue, value: unknown): string {
  const part = issue.path.reduce((whole, step) => Object(whole)[step], value);
  if (part === undefined) return 'Part of it is missing.';
  const quoted = typeof part === 'object' ? '' : ` (“${String(part).slice(0, 40)}”)`;
  return `${issue.path.length > 0 ? plainSubject(issue) : 'It'}${quoted} ${complaint(issue)}.`;
}

/** Listing every fault of a large value can take hundreds of megabytes. Zod has this option, but does not type it. */
const FIRST_FAULT_ONLY: object = { abortEarly: true };

/** `say` words the refusal. Without it the field is named, which suits a file whose fields are on the screen too. */
export function validate<T>(
  schema: z.ZodType<T>,
  value: unknown,
  say?: (issue: z.core.$ZodIssue, value: unknown) => string,
): T {
  const result = schema.safeParse(value, FIRST_FAULT_ONLY);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  return refuse(say && issue ? say(issue, value) : explain(result.error));
}

/** The fields of a request that are on the screen under the same name. */
const LABELS = new Set([
  'name',
  'title',
  'reason',
  'effect',
  'risks',
  'words',
  'belief',
  'beliefs',
  'notes',
  'consequence',
  'complication',
  'amount',
  'conditions',
  'things',
]);

export function aboutRequest(issue: z.core.$ZodIssue): string {
  const key = issue.path.findLast((step) => typeof step === 'string');
  return `${key && LABELS.has(key) ? `“${capital(key)}”` : plainSubject(issue)} ${complaint(issue)}.`;
}
