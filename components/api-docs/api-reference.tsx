import { ChevronDown } from 'lucide-react';
import { MenuScreen } from '@/components/ui/screens';
import type { OpenApiDocument } from '@/lib/platform/api/openapi';
import { type Components, type Schema, SchemaFields, withoutMarkdown } from './schema-fields';

type Content = Record<string, { schema: Schema }>;

/** The part of an OpenAPI operation that our own document uses. */
interface Operation {
  readonly tags: readonly string[];
  readonly summary: string;
  readonly description?: string;
  readonly security: readonly unknown[];
  readonly parameters?: readonly { name: string; in: string; required: boolean; schema: Schema }[];
  readonly requestBody?: { content: Content };
  readonly responses: Record<string, { description: string; content: Content }>;
}

const METHOD_COLOURS: Record<string, string> = { get: 'text-good', delete: 'text-bad' };

/** The OpenAPI document as a page. Like the document, it is in English. */
export function ApiReference({ document }: { document: OpenApiDocument }) {
  const components = (document.components?.schemas ?? {}) as Components;
  const operations = Object.entries(document.paths ?? {}).flatMap(([path, methods]) =>
    Object.entries(methods as Record<string, Operation>).map(([method, operation]) => ({
      path,
      method,
      operation,
    })),
  );

  return (
    <MenuScreen title={document.info.title} backHref="/" isWide>
      <div lang="en" className="flex flex-col gap-8">
        <p className="text-muted">
          {document.info.description} For programs:{' '}
          <a href="/api/openapi.json" className="text-accent underline underline-offset-4">
            openapi.json
          </a>
        </p>
        {document.tags?.map(({ name }) => (
          <section key={name}>
            <h2 className="title mb-3 text-4xl">{name}</h2>
            <div className="panel divide-y divide-night-600/70">
              {operations
                .filter(({ operation }) => operation.tags.includes(name))
                .map((entry) => (
                  <OperationEntry
                    key={entry.method + entry.path}
                    {...entry}
                    components={components}
                  />
                ))}
            </div>
          </section>
        ))}
      </div>
    </MenuScreen>
  );
}

interface OperationEntryProps {
  readonly path: string;
  readonly method: string;
  readonly operation: Operation;
  readonly components: Components;
}

function OperationEntry({ path, method, operation, components }: OperationEntryProps) {
  const { 200: success, ...failures } = operation.responses;
  const parameters = operation.parameters?.filter((parameter) => parameter.in !== 'header') ?? [];
  const parameterSchema: Schema = {
    type: 'in the address',
    properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
    required: parameters.filter(({ required }) => required).map(({ name }) => name),
  };
  const parts = {
    Parameters: parameters.length > 0 ? parameterSchema : undefined,
    Body: operation.requestBody?.content['application/json']?.schema,
    Answer: Object.values(success?.content ?? {})[0]?.schema,
  };

  return (
    <details className="group">
      <summary className="flex list-none items-center gap-3 rounded-3xl px-5 py-3">
        <span
          className={`w-14 shrink-0 font-bold text-sm uppercase ${METHOD_COLOURS[method] ?? 'text-warn'}`}
        >
          {method}
        </span>
        <span className="min-w-0 flex-1">
          <code className="wrap-anywhere font-mono text-sm">{path}</code>
          <span className="block text-muted text-sm">{operation.summary}</span>
        </span>
        <ChevronDown className="size-5 shrink-0 text-muted group-open:rotate-180" />
      </summary>
      <div className="flex flex-col gap-4 px-5 pb-5 text-sm sm:pl-22">
        <p className="text-muted">
          {withoutMarkdown(operation.description ?? '')}{' '}
          {operation.security.length > 0 ? 'Needs the cookie.' : 'Needs no cookie.'}
        </p>
        {Object.entries(parts).map(
          ([heading, schema]) =>
            schema && (
              <div key={heading}>
                <h3 className="mb-1 font-bold">{heading}</h3>
                <SchemaFields schema={schema} components={components} />
              </div>
            ),
        )}
        {Object.entries(failures).map(([status, { description }]) => (
          <p key={status} className="-mb-3 font-mono text-muted last:mb-0">
            <span className="text-bad">{status}</span> {description}
          </p>
        ))}
      </div>
    </details>
  );
}
