import pg from 'pg';

/**
 * The comment on `events` where the tables were made in the schema that was asked for. Without it
 * they may be from a release that ignored `?schema=`, and so belong to a URL that names another.
 */
export const IN_PLACE = 'Gemfall keeps to this schema';

/** A schema that holds Gemfall's tables. */
interface Home {
  readonly name: string;
  readonly inPlace: boolean;
  readonly onPath: boolean;
  readonly readable: boolean;
}

export interface Choice {
  readonly schema: string;
  /** Something about the choice that the operator would not expect. */
  readonly warning?: string;
}

const HOMES = `
  SELECT nspname AS name,
    obj_description(tgrelid, 'pg_class') IS NOT DISTINCT FROM $1 AS "inPlace",
    nspname = ANY (current_schemas(false)) AS "onPath",
    has_schema_privilege(relnamespace, 'USAGE') AND has_table_privilege(tgrelid, 'SELECT') AS readable
  FROM pg_trigger
  JOIN pg_class ON pg_class.oid = tgrelid
  JOIN pg_namespace ON pg_namespace.oid = relnamespace
  WHERE tgname = 'events_are_append_only'
  ORDER BY array_position(current_schemas(false), nspname)`;

/** The schema that the URL names, or else the first on the search path, unless the data is elsewhere. */
export async function chooseSchema(client: pg.Client, named: string | undefined): Promise<Choice> {
  if (named !== undefined && (/^pg_|^\$user$|["\0]/.test(named) || Buffer.byteLength(named) > 63))
    throw new Error('schema must be a name of at most 63 bytes, with no " and no leading pg_.');
  const { rows } = await client.query<{ name: string | null }>('SELECT current_schema() AS name');
  const wanted = named ?? rows[0]?.name;
  const { rows: homes } = await client.query<Home>(HOMES, [IN_PLACE]);
  if (wanted && homes.some(({ name, inPlace }) => name === wanted && inPlace))
    return { schema: wanted };

  const candidates = homes.filter(
    ({ name, inPlace, onPath, readable }) =>
      readable && (name === wanted || (inPlace ? onPath && !named : onPath || name === 'public')),
  );
  const used: string[] = [];
  for (const { name } of candidates) if (await holdsData(client, name)) used.push(name);
  if (used.length > 1) return amongSeveral(used, named);

  const schema = used[0] ?? named ?? candidates.find(({ onPath }) => onPath)?.name ?? wanted;
  if (!schema) {
    throw new Error(
      'the search_path has no schema that exists and that this role may use. ' +
        'Create one, grant USAGE on it, or add ?schema=NAME to the URL.',
    );
  }
  if (schema === wanted) return { schema };
  return {
    schema,
    warning:
      `Gemfall's data is in the schema "${schema}", so that is used${wanted ? `, not "${wanted}"` : ''}. ` +
      'To move the data, or to start afresh beside it, see "Schemas" in docs/deployment.md.',
  };
}

function amongSeveral(used: readonly string[], named: string | undefined): Choice {
  const fact = `the schemas ${used.map(pg.escapeIdentifier).join(' and ')} each hold Gemfall's data`;
  if (named && used.includes(named))
    return { schema: named, warning: `Only "${named}" is used, though ${fact}.` };
  throw new Error(`${fact}. Choose one with ?schema=NAME in the URL.`);
}

async function holdsData(client: pg.Client, name: string): Promise<boolean> {
  const tables = ['players', 'events', 'webhook_endpoints'];
  const { rows } = await client.query<{ name: string }>(
    `SELECT format('%I.%I', schemaname, tablename) AS name FROM pg_tables
     WHERE schemaname = $1 AND tablename = ANY ($2)`,
    [name, tables],
  );
  for (const table of rows)
    if ((await client.query(`SELECT FROM ${table.name} LIMIT 1`)).rowCount) return true;
  return false;
}
