/** The part of JSON Schema that our contracts produce. */
export interface Schema {
  readonly $ref?: string;
  readonly type?: string | readonly string[];
  readonly description?: string;
  readonly enum?: readonly unknown[];
  readonly minimum?: number;
  readonly maximum?: number;
  readonly items?: Schema;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly required?: readonly string[];
  readonly oneOf?: readonly Schema[];
  readonly anyOf?: readonly Schema[];
}

export type Components = Readonly<Record<string, Schema>>;

interface SchemaFieldsProps {
  readonly schema: Schema;
  readonly components: Components;
}

/** A schema's type and, indented below it, its fields. */
export function SchemaFields({ schema: given, components }: SchemaFieldsProps) {
  const resolve = (schema: Schema) => components[schema.$ref?.split('/').at(-1) ?? ''] ?? schema;
  const schema = resolve(given);
  const inner = schema.items ? resolve(schema.items) : schema;
  const variants = inner.oneOf ?? [inner];

  return (
    <>
      <span className="wrap-anywhere font-mono text-accent">{typeName(schema)}</span>
      {schema.description && (
        <span className="text-muted"> {withoutMarkdown(schema.description)}</span>
      )}
      {variants.map(({ properties, required }) => (
        <ul
          key={JSON.stringify(properties)}
          className="my-1 ml-1 border-night-600 border-l-2 pl-3 empty:hidden"
        >
          {Object.entries(properties ?? {}).map(([name, field]) => (
            <li key={name} className="py-0.5">
              <code className="font-mono">{required?.includes(name) ? name : `${name}?`}: </code>
              <SchemaFields schema={field} components={components} />
            </li>
          ))}
        </ul>
      ))}
    </>
  );
}

export function withoutMarkdown(description: string): string {
  return description.replaceAll('`', '');
}

function typeName({
  $ref,
  type,
  enum: values,
  items,
  anyOf,
  oneOf,
  minimum,
  maximum,
}: Schema): string {
  if (values) {
    return values.map((value) => JSON.stringify(value)).join(' | ');
  }
  if (items) {
    return `list of ${typeName(items)}`;
  }
  if (anyOf) {
    return anyOf.map(typeName).join(' | ');
  }
  const bounds = minimum !== undefined && maximum !== undefined ? ` ${minimum}–${maximum}` : '';
  return [type ?? (($ref ?? oneOf) ? 'object' : 'any')].flat().join(' | ') + bounds;
}
