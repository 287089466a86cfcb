import type { GameInfo } from 'gemfall/client';
import { isRecord, type Shape, shapeOf } from '#form-shape';
import { printable } from '#narration';
import type { OptionsForm } from '../presenter/presenter.js';
import { Field, memberLabel } from './fields.js';

const shapeOfOptions = ({ options }: GameInfo): Shape => shapeOf({ properties: options });

/** A form made from the JSON Schemas of a game's options. */
export const optionsForm: OptionsForm = {
  usual: {},
  Fields: ({ game, options, onChange }) => (
    <Field
      key={game.id}
      label=""
      shape={shapeOfOptions(game)}
      path={[]}
      required
      value={options}
      onChange={(chosen) => onChange(isRecord(chosen) ? chosen : {})}
    />
  ),
  describe(_, game) {
    const all = shapeOfOptions(game);
    return (all.kind === 'object' ? all.members : [])
      .flatMap(({ name, shape }) =>
        shape.description
          ? `${memberLabel(name, shape)}: ${printable(shape.description).replace(/\.?$/, '.')}`
          : [],
      )
      .join(' ');
  },
};
