import { applyDecorators } from '@nestjs/common';
import { Field, Flag, Id, Maybe, Nullable, Rule, Text } from '../../http/fields.js';

const LONGEST_TEXT = 16_000;

const isWebUrl = (text: unknown): boolean =>
  typeof text === 'string' && /^https?:\/\//i.test(text) && URL.canParse(text);

const WebUrl = (description: string): PropertyDecorator =>
  applyDecorators(
    Text(1, LONGEST_TEXT, description),
    Rule('must be a URL that starts with http:// or https://', isWebUrl),
  );

export class SignInRequest {
  @Text(1, LONGEST_TEXT, "From the site's provider, for GEMFALL_OIDC_CLIENT_ID.")
  declare idToken: string;
  @Maybe() @Flag('The player whose token is sent takes this identity.') link?: boolean;
}

export class SignInStart {
  @WebUrl('Where the provider sends the browser back to. It has to be registered there.')
  @Rule('must have no query or fragment', (text) => !/[?#]/.test(String(text)))
  declare redirectUri: string;
}

export class StartedSignIn {
  @Field("The provider's page, to send the browser to.") declare url: string;
  @Field('Keep it in that browser, and secret, until it is back.') declare verifier: string;
}

export class SignInFinish {
  @WebUrl('The whole URL that the browser came back to.') declare callbackUrl: string;
  @Text(1, 128, 'As the start gave it.') declare verifier: string;
}

export class KnownPlayer {
  @Id() declare id: string;
  @Field() declare name: string;
}

export class FinishedSignIn {
  @Field('For POST /v1/sign-in.') declare idToken: string;
  @Nullable()
  @Field("The provider's name for this person, if it gave one.", { type: String })
  declare name: string | null;
  @Nullable()
  @Field('Who has this identity. Null before its first sign-in.', { type: KnownPlayer })
  declare player: KnownPlayer | null;
}

export class OwnIdentity {
  @Field("True if you can sign in through the site's provider.") declare linked: boolean;
}
