/** An entry as Grimoire writes it has every field, so it can be checked in place. That is much quicker than copying it. */
import { once } from 'es-toolkit';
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

const Typed = z.looseObject({ type: z.string() });
const Stamped = z.compile(withoutDefaults(Entry.extend({ fact: Typed, after: z.array(Typed).optional() })));

/** Each type is compiled when it is first met. One function for them all is too long for V8 to optimise. */
function checkerOf(
  schemas: readonly z.ZodObject<{ type: z.ZodLiteral<string> }>[],
): (fact: { type: string }) => boolean {
  const checkers = new Map(
    schemas.map((schema) => [schema.shape.type.value, once(() => z.compile(withoutDefaults(schema)))]),
  );
  return (fact) => {
    const compiled = checkers.get(fact.type);
    return !!compiled && z.validate(compiled(), fact);
  };
}

const isCompleteFact = checkerOf(Entry.shape.fact.options);
const isCompleteEvent = checkerOf(Entry.shape.after.unwrap().element.options);

/** One whose keys an editor has put in another order is copied after all, so that exports keep theirs. */
export function isCompleteEntry(raw: unknown): raw is Entry {
  if (!z.validate(Stamped, raw)) return false;
  const entry = raw as Entry;
  const { fact, after = [] } = entry;
  return Object.keys(entry)[0] === 'id' && isCompleteFact(fact) && after.every(isCompleteEvent);
}
