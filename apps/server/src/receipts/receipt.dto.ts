import { Field, List, Maybe, OneOf, Switch } from '../http/fields.js';
import { ALGORITHM, CURVE } from './key-ring.js';

export class PublicKey {
  @OneOf([CURVE.kty]) declare kty: string;
  @OneOf([CURVE.crv]) declare crv: string;
  @Field('The 32 bytes of the key, in base64url.') declare x: string;
  @Field("Its RFC 7638 thumbprint, which a receipt's header names.") declare kid: string;
  @OneOf([ALGORITHM]) declare alg: string;
  @OneOf(['sig']) declare use: string;
}

export class KeySet {
  @List(PublicKey, 'Newest first. Retired keys stay, so that their receipts hold.')
  declare keys: readonly PublicKey[];
}

export class Receipt {
  @Field('A compact JWS of `{matchId, version, hash, seedCommitment, iat}`.')
  declare receipt: string;
}

export class SignedQuery {
  @Maybe() @Switch("Adds to each match's export a `receipt` for its last event.") signed?: boolean;
}
