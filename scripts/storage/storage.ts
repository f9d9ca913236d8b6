export interface Database {
  /** May be repeated if its answer is lost. */
  query<Row>(sql: string): Promise<Row[]>;
  /** All of it, or none. Each piece ends with a semicolon. */
  runScript(statements: Iterable<string>): Promise<void>;
}

/** A site's database and files, whether it is local or deployed. */
export interface Storage extends Database {
  name: string;
  secretsFile: string;
  /** Makes the site use these from now on, in their order. They are saved in `secretsFile` first. */
  adoptSecrets(secrets: Record<string, string>): Promise<void>;
  /** They leave `secretsFile` last. */
  dropSecrets(names: string[]): Promise<void>;
  /** Writes the database, as it is at one instant, to a new SQLite file. */
  snapshot(file: string): Promise<void>;
  listFiles(): AsyncIterable<string>;
  readFile(key: string): Promise<Uint8Array | undefined>;
  writeFile(key: string, bytes: Uint8Array<ArrayBuffer>): Promise<void>;
}
