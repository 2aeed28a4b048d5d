/** An entry as Grimoire writes it has every field, so it can be checked in place. That is much quicker than copying it. */
import { z } from 'zod';
import { Entry } from '../campaign/entry';

type Schema = z.core.$ZodType;

/** The same schema, but every field that has a default must be there. */
function withoutDefaults(schema: Schema): Schema {
  const changed = (parts: object): Schema => z.clone(schema, { ...schema._zod.def, ...parts });
  if (schema instanceof z.ZodDefault) return withoutDefaults(schema.unwrap());
  if (schema instanceof z.ZodNullable || schema instanceof z.ZodOptional)
    return changed({ innerType: withoutDefaults(schema.unwrap()) });
  if (schema instanceof z.ZodArray) return changed({ element: withoutDefaults(schema.element) });
  if (schema instanceof z.ZodUnion) return changed({ options: schema.options.map(withoutDefaults) });
  if (!(schema instanceof z.ZodObject)) return schema;
  const fields = Object.entries<Schema>(schema.shape).map(([name, field]) => [name, withoutDefaults(field)]);
  return changed({ shape: Object.fromEntries(fields) });
}

const CompleteEntry = z.compile(withoutDefaults(Entry));

/** One whose keys an editor has put in another order is copied after all, so that exports keep theirs. */
export const isCompleteEntry = (raw: unknown): raw is Entry =>
  z.validate(CompleteEntry, raw) && Object.keys(raw as Entry)[0] === 'id';
