import fc from 'fast-check';

const ODD_NUMBERS = [-1, 0, 0.5, 2 ** 15, 2 ** 31, -(2 ** 31) - 1, 2 ** 53, 8.64e15 + 1, 1e308];
const ODD_TEXTS = [
  '',
  ' ',
  '\0',
  'a\0b',
  '\ud800',
  '%',
  "'; --",
  '__proto__',
  'constructor',
  '𝔸'.repeat(300),
  '9'.repeat(30),
];

const odd = fc.oneof(
  fc.constantFrom(...ODD_NUMBERS, ...ODD_TEXTS, null, true, [], {}),
  fc.jsonValue({ maxDepth: 2, stringUnit: 'binary' }),
);

/**
 * Values for a schema of the OpenAPI document. Most parts fit, so that a request gets past the
 * validation, and now and then one is malformed or out of range. `known` lists, by field name,
 * values that name something real.
 */
export function valuesOf(document, known) {
  function fitting(schema, name) {
    const choices = schema.anyOf ?? schema.oneOf;
    const [type] = [schema.type].flat();
    if (schema.$ref) {
      return fitting(document.components.schemas[schema.$ref.split('/').pop()], name);
    }
    if (choices) {
      return fc.oneof(...choices.map((choice) => fitting(choice, name)));
    }
    if (schema.enum || 'const' in schema) {
      return fc.constantFrom(...(schema.enum ?? [schema.const]));
    }
    if (known[name] && type !== 'object') {
      return fc.constantFrom(...known[name]);
    }
    switch (type) {
      case 'object': {
        const fields = Object.entries(schema.properties ?? {}).map(([key, part]) => [
          key,
          mostlyFitting(part, key),
        ]);
        return fc.record(Object.fromEntries(fields), { requiredKeys: schema.required ?? [] });
      }
      case 'array':
        return fc.array(mostlyFitting(schema.items ?? {}, ''), {
          minLength: schema.minItems ?? 0,
          maxLength: (schema.minItems ?? 0) + 2,
        });
      case 'integer':
      case 'number': {
        const least = Math.max(schema.minimum ?? 0, 0);
        const edges = [schema.minimum, schema.maximum].filter((edge) => edge !== undefined);
        return fc.constantFrom(least, least, least + 1, least + 2, ...edges);
      }
      case 'boolean':
        return fc.boolean();
      case 'string':
        return textsOf(schema);
      default:
        return odd;
    }
  }

  function mostlyFitting(schema, name) {
    return fc.oneof({ weight: 6, arbitrary: fitting(schema, name) }, { weight: 1, arbitrary: odd });
  }
  return mostlyFitting;
}

function textsOf({ format, pattern }) {
  if (format === 'uuid') {
    return fc.uuid({ version: 4 });
  }
  if (format === 'date') {
    return fc.constantFrom('0000-01-01', '2030-01-31', '2030-02-01', '2999-12-31', '9999-12-31');
  }
  return pattern
    ? fc.stringMatching(new RegExp(pattern))
    : fc.oneof(fc.string({ unit: 'binary', minLength: 1 }), fc.constantFrom(...ODD_TEXTS));
}
