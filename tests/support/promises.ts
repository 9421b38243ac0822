/**
 * What an OpenAPI document promises a program, one line for each route, field, type and
 * listed value, and what it demands of one.
 */
export function promisesOf(document) {
  const promised = new Set();
  const demanded = new Set();

  function walk(schema, path, isRequest) {
    if (schema.$ref) {
      return walk(document.components.schemas[schema.$ref.split('/').pop()], path, isRequest);
    }
    for (const choice of schema.anyOf ?? schema.oneOf ?? schema.allOf ?? []) {
      walk(choice, path, isRequest);
    }
    const facts = [
      ...[schema.type ?? []].flat().filter((type) => isRequest || type !== 'null'),
      ...(schema.enum ?? []).map((value) => `"${value}"`),
    ];
    for (const fact of facts) {
      promised.add(`${path} ${fact}`);
    }
    for (const [name, part] of Object.entries(schema.properties ?? {})) {
      note(`${path}.${name}`, schema.required?.includes(name), isRequest);
      walk(part, `${path}.${name}`, isRequest);
    }
    return schema.items && walk(schema.items, `${path}[]`, isRequest);
  }

  function note(field, isRequired, isRequest) {
    promised.add(field);
    if (isRequest && isRequired) {
      demanded.add(field);
    } else if (isRequest || isRequired) {
      promised.add(`${field} ${isRequest ? 'optional' : 'always'}`);
    }
  }

  for (const [path, methods] of Object.entries(document.paths)) {
    for (const [method, { parameters = [], requestBody, responses }] of Object.entries(methods)) {
      const route = `${method.toUpperCase()} ${path}`;
      promised.add(route).add(`${route} body`);
      for (const { name, in: place, required, schema } of parameters) {
        promised.add(`${route} ${place}`);
        note(`${route} ${place}.${name}`, required, true);
        walk(schema, `${route} ${place}.${name}`, true);
      }
      walk(requestBody?.content['application/json'].schema ?? {}, `${route} body`, true);
      for (const { schema } of Object.values(responses[200].content)) {
        walk(schema, `${route} answer`, false);
      }
    }
  }
  return { promised, demanded };
}

/** What a program written against the old document would trip over. */
export function breaksBetween(oldDocument, newDocument) {
  const [before, now] = [oldDocument, newDocument].map(promisesOf);
  const isInOldObject = (field) => before.promised.has(field.replace(/\.[^.]+$/, ''));
  return [
    ...[...before.promised]
      .filter((line) => !now.promised.has(line))
      .map((line) => `gone: ${line}`),
    ...[...now.demanded]
      .filter((field) => !before.demanded.has(field) && isInOldObject(field))
      .map((field) => `now required: ${field}`),
  ];
}
