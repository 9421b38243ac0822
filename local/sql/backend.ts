export interface Query {
  readonly query: string;
  /** Already in Postgres's text form. */
  readonly params: readonly (string | null)[];
}

/** Rows hold Postgres's text form too; Neon's driver parses it. */
export interface QueryResult {
  readonly command: string | undefined;
  readonly rowCount: number | null;
  readonly fields: readonly { readonly name: string; readonly dataTypeID: number }[];
  readonly rows: readonly unknown[];
}

/** A Postgres behind the gateway. */
export interface Backend {
  query(query: Query): Promise<QueryResult>;
  /** Runs the queries in one transaction, with modes such as `isolation level serializable`. */
  transaction(queries: readonly Query[], modes: string): Promise<QueryResult[]>;
  close(): Promise<void>;
}
