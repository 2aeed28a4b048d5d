/** An entry as Grimoire writes it has every field, so it can be checked in place. That is much quicker than copying it. */
import { memoize, once } from 'es-toolkit';
import { z } from 'zod';
import { Entry } from '../campaign/entry';

type Schema = z.core.$ZodType;
type Check = (value: unknown) => boolean;

const changed = (schema: Schema, parts: object): Schema => z.clone(schema, { ...schema._zod.def, ...parts });

/** Each shape of object is compiled by itself, when it is first met. V8 is slow to optimise one long function. */
const checkOf = memoize((schema: z.ZodObject): Check => {
  const compiled = once(() => {
    const fields = Object.entries<Schema>(schema.shape).map(([name, field]) => [name, complete(field)]);
    return z.compile(changed(schema, { shape: Object.fromEntries(fields) }));
  });
  return (value) => z.validate(compiled(), value);
});

/** Picks among several shapes of object by the field that tells them apart. */
function checkOfUnion({ options, def }: z.ZodDiscriminatedUnion): Check {
  const key = def.discriminator;
  const checks = new Map<unknown, Check>();
  for (const option of options as z.ZodObject[])
    for (const value of option._zod.propValues[key] ?? []) checks.set(value, checkOf(option));
  return (value) => checks.get(Object(value)[key])?.(value) ?? false;
}

/** The same schema, but every field that has a default must be there. */
function complete(schema: Schema): Schema {
  if (schema instanceof z.ZodDefault) return complete(schema.unwrap());
  if (schema instanceof z.ZodNullable || schema instanceof z.ZodOptional)
    return changed(schema, { innerType: complete(schema.unwrap()) });
  if (schema instanceof z.ZodArray) return changed(schema, { element: complete(schema.element) });
  if (schema instanceof z.ZodDiscriminatedUnion) return z.custom(checkOfUnion(schema));
  if (schema instanceof z.ZodUnion) return changed(schema, { options: schema.options.map(complete) });
  return schema instanceof z.ZodObject ? z.custom(checkOf(schema)) : schema;
}

const isComplete = checkOf(Entry);

/** One whose keys an editor has put in another order is copied after all, so that exports keep theirs. */
export const isCompleteEntry = (raw: unknown): raw is Entry =>
  isComplete(raw) && Object.keys(raw as Entry)[0] === 'id';
