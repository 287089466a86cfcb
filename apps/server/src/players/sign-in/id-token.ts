// What makes an ID token hold, and what Gemfall reads in one.
import { errors, type JWTPayload, jwtVerify, type JWTVerifyGetKey } from 'jose';
import { visiblePart } from '#narration';
import { Problem } from '../../http/problem.js';
import { LONGEST_NAME } from '../player.dto.js';

/** With a symmetric one, whoever knows the client's secret could be anybody. */
const ALGORITHMS = [
  ...['RS256', 'RS384', 'RS512', 'PS256', 'PS384', 'PS512'],
  ...['ES256', 'ES384', 'ES512', 'EdDSA', 'Ed25519'],
];
const CLOCK_TOLERANCE_SECONDS = 5;
/** A provider signs these with the same keys, and may address them to the same client. */
const OTHER_TYPES = /^(application\/)?(at|logout|secevent)\+jwt$/i;
/** OpenID Connect allows 255 characters. */
const SUBJECT = /^[^\0\p{Cs}]{1,255}$/u;

/** Whose ID tokens are taken, and for which client. */
export interface Trust {
  readonly issuer: string;
  readonly clientId: string;
  readonly keys: JWTVerifyGetKey;
}

/** The token may be sound, and signed with a key that is newer than those which were tried. */
export class UnknownSigner extends Problem {
  constructor() {
    super('unauthenticated', refusalOf("none of the provider's keys signed it"));
  }
}

const refusalOf = (cause: string): string =>
  `The ID token does not hold: ${cause}. Get a new one from the site's provider.`;

const refused = (cause: string): Problem => new Problem('unauthenticated', refusalOf(cause));

const OTHER_CLIENT = 'it was issued to another client';

function explain(error: unknown): never {
  if (error instanceof errors.JWTExpired) throw refused('it has expired');
  if (error instanceof errors.JOSEAlgNotAllowed) throw refused('it is not signed by a private key');
  if (error instanceof errors.JWTClaimValidationFailed) {
    if (error.claim === 'iss') throw refused('it is from another issuer');
    if (error.claim === 'aud') throw refused(OTHER_CLIENT);
    throw refused(`its ${error.claim} claim is missing or wrong`);
  }
  if (
    error instanceof errors.JWKSNoMatchingKey ||
    error instanceof errors.JWKSMultipleMatchingKeys ||
    error instanceof errors.JWSSignatureVerificationFailed
  )
    throw new UnknownSigner();
  // The token picks the key, so one that is too short or malformed must not be a fault of ours.
  throw refused(error instanceof errors.JOSEError ? 'it is no signed JWT' : 'its key is unusable');
}

/** Gives the token's claims, or throws a 401 that says what is wrong with it. */
export async function verifyIdToken(
  idToken: string,
  { issuer, clientId, keys }: Trust,
): Promise<JWTPayload & { sub: string }> {
  const { payload, protectedHeader } = await jwtVerify(idToken, keys, {
    algorithms: ALGORITHMS,
    issuer,
    audience: clientId,
    requiredClaims: ['exp'],
    clockTolerance: CLOCK_TOLERANCE_SECONDS,
  }).catch(explain);
  const { sub, aud, azp } = payload;
  if (OTHER_TYPES.test(protectedHeader.typ ?? '') || 'events' in payload)
    throw refused('it is another kind of token');
  const isShared = Array.isArray(aud) && aud.length > 1;
  if ((isShared || azp !== undefined) && azp !== clientId) throw refused(OTHER_CLIENT);
  if (typeof sub !== 'string' || !SUBJECT.test(sub))
    throw refused('its sub claim is missing or wrong');
  return { ...payload, sub };
}

const NAME_CLAIMS = ['name', 'preferred_username', 'nickname', 'given_name'];
/** Some providers give the email address as the name, and a player's name is public. */
const EMAIL = /\S@\S/;

/** The first of the provider's names for somebody that can be made a player's name. */
export function nameIn(claims: Readonly<Record<string, unknown>>): string | null {
  const names = NAME_CLAIMS.map((claim) => claims[claim])
    .filter((name) => typeof name === 'string')
    .filter((name) => !EMAIL.test(name))
    .map((name) => name.toWellFormed().replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' '))
    .map((name) => Array.from(name.trim()).slice(0, LONGEST_NAME).join('').trim());
  return names.find((name) => visiblePart(name) !== '') ?? null;
}
