import { parse } from 'pg-connection-string';

/** What a PostgreSQL URL says, with the host, user and password among its parameters. */
export interface Address {
  readonly database: string;
  readonly parameters: Readonly<Record<string, string>>;
}

/** It quotes nothing, because any part of a misread URL may be part of the password. */
const UNREADABLE =
  'it is not a URL of the form postgres://user:password@host:5432/database. ' +
  'In the password, write # as %23, / as %2F, ? as %3F, @ as %40 and % as %25, ' +
  'or leave the password out and set PGPASSWORD to it.';

const FREE_TEXT = /[?&](user|password|host|schema|options|\w*application_name|ssl\w+)=[^&]*/g;

export function readAddress(url: string): Address {
  if (passwordIsCut(url)) throw new Error(UNREADABLE);
  const [base = '', ...query] = url.split('?');
  try {
    const { database, user, password, host, port } = parse(base);
    const given = [
      ...Object.entries({ user, password, host, port }),
      ...new URLSearchParams(query.join('?')),
    ].filter((entry): entry is [string, string] => Boolean(entry[1]));
    return { database: database ?? '', parameters: Object.fromEntries(given) };
  } catch {
    throw new Error(UNREADABLE);
  }
}

/** An unescaped `/`, `?` or `#` ends the host's part early, which leaves the real `@` behind it. */
function passwordIsCut(url: string): boolean {
  const [, authority = '', path = '', query = ''] = /\/\/([^/?]*)([^?]*)(.*)/s.exec(url) ?? [];
  // A database's name may hold an `@` too, where the host before it is beyond doubt.
  const hostIsPlain = !authority.includes(':') || /@.+:\d+$/.test(authority);
  return (
    url.includes('#') ||
    (path.includes('@') && !hostIsPlain) ||
    query.replace(FREE_TEXT, '').includes('@')
  );
}

/** The URL that `pg` reads as this address, with some parameters changed. */
export function urlOf(
  { database, parameters }: Address,
  changes: Address['parameters'] = {},
): string {
  const query = new URLSearchParams({ ...parameters, ...changes });
  return `postgres:///${encodeURI(database)}?${query.toString()}`;
}
