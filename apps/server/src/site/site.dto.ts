import { Field } from '../http/fields.js';

export class Site {
  @Field("The site's name, as plain text.") declare title: string;
}
