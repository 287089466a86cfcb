import { applyDecorators, type Type } from '@nestjs/common';
import { ApiProperty, type ApiPropertyOptions } from '@nestjs/swagger';
import { Transform, Type as As } from 'class-transformer';
import {
  getMetadataStorage,
  isObject,
  ValidateBy,
  ValidateIf,
  ValidateNested,
} from 'class-validator';
import { fitsIn, MOST_SEATS } from '#match';

// Decorators for DTOs. Each says one thing about a field to class-validator and to the OpenAPI
// document at once, so that the two cannot disagree.

/** A check of a field's value, with what to say when it fails. */
export function Rule(message: string, holds: (value: unknown) => boolean): PropertyDecorator {
  return ValidateBy({
    name: message,
    validator: { validate: holds, defaultMessage: () => message },
  });
}

/** A field that is only ever sent, and so needs no check. */
export function Field(description?: string, options: ApiPropertyOptions = {}): PropertyDecorator {
  return ApiProperty({ description, ...options });
}

const KEEPS_NULL = Symbol('keeps null');

/** May be left out. Null means the same, unless the field is `Nullable` too. */
export function Maybe(): PropertyDecorator {
  return (dto, field) => {
    const isLeftOut = (value: unknown): boolean =>
      value === null && !Reflect.hasMetadata(KEEPS_NULL, dto, field);
    applyDecorators(
      ApiProperty({ required: false }),
      Transform(({ value }: { value: unknown }) => (isLeftOut(value) ? undefined : value)),
      ValidateIf((_, value) => value !== undefined),
    )(dto, field);
  };
}

/** Null is a value of its own. */
export function Nullable(): PropertyDecorator {
  return applyDecorators(
    ApiProperty({ nullable: true }),
    Reflect.metadata(KEEPS_NULL, true),
    ValidateIf((_, value) => value !== null),
  );
}

/** Its length is counted in Unicode code points. */
export function Text(least: 0 | 1, most: number, description?: string): PropertyDecorator {
  return applyDecorators(
    ApiProperty({ description, type: String, minLength: least, maxLength: most }),
    Rule(`must be text of ${least} to ${most} characters`, (value) => {
      return typeof value === 'string' && value.length >= least && fitsIn(value, most);
    }),
  );
}

export function Whole(least: number, most: number, description?: string): PropertyDecorator {
  return applyDecorators(
    ApiProperty({ description, type: 'integer', minimum: least, maximum: most }),
    Rule(
      `must be a whole number from ${least} to ${most}`,
      (value) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most,
    ),
  );
}

export function Flag(description?: string): PropertyDecorator {
  return applyDecorators(
    ApiProperty({ description, type: Boolean }),
    Rule('must be true or false', (value) => typeof value === 'boolean'),
  );
}

/** A flag in a query, where it arrives as text. */
export function Switch(description?: string): PropertyDecorator {
  return applyDecorators(
    Transform(({ value }: { value: unknown }) =>
      value === 'true' || value === 'false' ? value === 'true' : value,
    ),
    Flag(description),
  );
}

/** A whole number in a query, where everything arrives as text. */
export function Digits(least: number, most: number, description?: string): PropertyDecorator {
  return applyDecorators(
    Transform(({ value }: { value: unknown }) =>
      typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value,
    ),
    Whole(least, most, description),
  );
}

export function OneOf(values: readonly string[], description?: string): PropertyDecorator {
  return applyDecorators(
    ApiProperty({ description, type: String, enum: [...values] }),
    Rule(`must be one of: ${values.join(', ')}`, (value) => values.some((one) => one === value)),
  );
}

export function isUuid(value: unknown): value is string {
  return typeof value === 'string' && /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(value);
}

/** Read in either case, and kept in lower case. */
export function Id(description?: string): PropertyDecorator {
  return applyDecorators(
    ApiProperty({ description, type: String, format: 'uuid' }),
    Transform(({ value }: { value: unknown }) => (isUuid(value) ? value.toLowerCase() : value)),
    Rule('must be a UUID', isUuid),
  );
}

export function Time(description?: string): PropertyDecorator {
  return ApiProperty({ description, type: String, format: 'date-time' });
}

export function Nested(dto: Type, description?: string): PropertyDecorator {
  return applyDecorators(
    ApiProperty({ description, type: dto }),
    As(() => dto),
    Rule('must be an object', isObject),
    ValidateNested(),
  );
}

export function List(dto: Type, description?: string): PropertyDecorator {
  return ApiProperty({ description, type: [dto] });
}

/** One DTO for each seat, or for each seat but the `taken` ones. */
export function PerSeat(dto: Type, description?: string, taken = 0): PropertyDecorator {
  const [least, most] = [1 - taken, MOST_SEATS - taken];
  return applyDecorators(
    ApiProperty({ description, type: [dto] }),
    As(() => dto),
    Rule(
      `must be a list of ${least} to ${most} objects`,
      (value) =>
        Array.isArray(value) &&
        value.length >= least &&
        value.length <= most &&
        value.every(isObject),
    ),
    ValidateNested({ each: true }),
  );
}

/** A list of seats, in an answer. */
export function Seats(description?: string): PropertyDecorator {
  return Field(description, { type: 'array', items: schemaRef('Seat') });
}

/** Points at a schema that is added to the document by name. */
export function schemaRef(name: string): { $ref: string } {
  return { $ref: `#/components/schemas/${name}` };
}

/** The fields that a request's DTO declares. */
export function fieldsOf(dto: Type): string[] {
  const rules = getMetadataStorage().getTargetValidationMetadatas(dto, '', true, false);
  return [...new Set(rules.map(({ propertyName }) => propertyName))];
}
