import { Field, Nullable, OneOf } from '../http/fields.js';
import { SIGN_UPS } from '../platform/settings.js';

export class Site {
  @Field("The site's name, as plain text.") declare title: string;
  @OneOf(SIGN_UPS, 'Who may become a player.') declare signUp: (typeof SIGN_UPS)[number];
  @Nullable()
  @Field('The host of the OpenID Connect provider to sign in at, if there is one.', {
    type: String,
  })
  declare provider: string | null;
}
