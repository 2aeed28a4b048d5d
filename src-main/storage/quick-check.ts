/**
 * Says whether JSON fits a schema and lacks no default, without copying it. These few small functions are optimised
 * within milliseconds, where the code that `z.compile` generates stays slow through most of a campaign's first opening.
 * Zod itself is asked about whatever they do not know.
 */
import { memoize, once } from 'es-toolkit';
import { z } from 'zod';

type Check = (value: unknown) => boolean;

/** The checks that a JSON Schema states, and trimming. */
const KNOWN_CHECKS = [
  z.core.$ZodCheckMinLength,
  z.core.$ZodCheckMaxLength,
  z.core.$ZodCheckRegex,
  z.core.$ZodCheckOverwrite,
  z.core.$ZodCheckGreaterThan,
  z.core.$ZodCheckLessThan,
  z.core.$ZodCheckNumberFormat,
];

/** Makes something of each shape in a union, and finds that by the field which tells the shapes apart. */
export function byShape<T>(
  union: z.ZodDiscriminatedUnion,
  make: (shape: z.ZodObject) => T,
): (value: unknown) => T | undefined {
  const key = union.def.discriminator;
  const made = new Map<unknown, T>();
  for (const shape of union.options as z.ZodObject[]) {
    const field: z.ZodLiteral | z.ZodEnum = shape.shape[key];
    for (const tag of field instanceof z.ZodEnum ? field.options : field.values) made.set(tag, make(shape));
  }
  return (value) => made.get(Object(value)[key]);
}

/** Zod counts code points after any trimming, so it decides on a text that seems too short or too long. */
function textCheck(schema: z.ZodString | z.ZodISODateTime): Check {
  const { minLength = 0, maxLength = Infinity, pattern, allOf } = z.toJSONSchema(schema);
  if (allOf || minLength > 1) return (value) => z.validate(schema, value);
  const form = pattern === undefined ? null : new RegExp(pattern);
  return (value) => {
    if (typeof value !== 'string') return false;
    const isLongEnough = minLength === 0 || value.trim() !== '';
    if (isLongEnough && value.length <= maxLength && (!form || form.test(value))) return true;
    return z.validate(schema, value);
  };
}

/** Infinity is no number to zod. */
function numberCheck(schema: z.ZodNumber): Check {
  const bounds = z.toJSONSchema(schema);
  const { type, minimum = -Number.MAX_VALUE, maximum = Number.MAX_VALUE } = bounds;
  if ('exclusiveMinimum' in bounds || 'exclusiveMaximum' in bounds)
    return (value) => z.validate(schema, value);
  const isWhole = type === 'integer';
  return (value) =>
    typeof value === 'number' &&
    value >= minimum &&
    value <= maximum &&
    (!isWhole || Number.isInteger(value));
}

function listCheck(schema: z.ZodArray): Check {
  const anyItems = schema.clone({ ...schema.def, element: z.unknown() });
  const { minItems = 0, maxItems = Infinity } = z.toJSONSchema(anyItems);
  const isItem = quickCheck(schema.element);
  return (value) =>
    Array.isArray(value) && value.length >= minItems && value.length <= maxItems && value.every(isItem);
}

function objectCheck({ shape }: z.ZodObject): Check {
  // Most campaigns use only some kinds of fact, so each kind's checks are made when it is first met.
  const prepared = once(() => {
    const fields = new Map<string, { fits: Check; isRequired: boolean }>();
    for (const [name, field] of Object.entries(shape))
      fields.set(name, { fits: quickCheck(field), isRequired: !(field instanceof z.ZodOptional) });
    return { fields, required: [...fields.values()].filter(({ isRequired }) => isRequired).length };
  });
  return (value) => {
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return false;
    const { fields, required } = prepared();
    let found = 0;
    for (const name in value) {
      const field = fields.get(name);
      if (!field?.fits((value as Record<string, unknown>)[name])) return false;
      if (field.isRequired) found++;
    }
    return found === required;
  };
}

function checkByKind(schema: z.core.$ZodType): Check {
  // A field that is left out is never looked at. `objectCheck` knows whether it may be.
  if (schema instanceof z.ZodDefault || schema instanceof z.ZodOptional) return quickCheck(schema.unwrap());
  if (schema instanceof z.ZodNullable) {
    const fits = quickCheck(schema.unwrap());
    return (value) => value === null || fits(value);
  }
  if (schema instanceof z.ZodDiscriminatedUnion) {
    const checkFor = byShape(schema, quickCheck);
    return (value) => checkFor(value)?.(value) ?? false;
  }
  if (schema instanceof z.ZodUnion) {
    const options = schema.options.map((option) => quickCheck(option));
    return (value) => options.some((fits) => fits(value));
  }
  if (schema instanceof z.ZodEnum || schema instanceof z.ZodLiteral) {
    const allowed = new Set<unknown>(schema instanceof z.ZodEnum ? schema.options : schema.values);
    return (value) => allowed.has(value);
  }
  if (schema instanceof z.ZodObject) return objectCheck(schema);
  if (schema instanceof z.ZodArray) return listCheck(schema);
  if (schema instanceof z.ZodString || schema instanceof z.ZodISODateTime) return textCheck(schema);
  if (schema instanceof z.ZodNumber) return numberCheck(schema);
  if (schema instanceof z.ZodBoolean) return (value) => typeof value === 'boolean';
  return (value) => z.validate(schema, value);
}

export const quickCheck = memoize((schema: z.core.$ZodType): Check => {
  const fits = checkByKind(schema);
  const { checks = [] } = (schema as z.ZodType).def;
  const isAllKnown = checks.every((check) => KNOWN_CHECKS.some((kind) => check instanceof kind));
  return isAllKnown ? fits : (value) => fits(value) && z.validate(schema, value);
});
