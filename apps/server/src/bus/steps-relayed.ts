/** Some server has committed steps. It is only a hint, which may be lost or be of this server's own. */
export class StepsRelayed {
  constructor(readonly matchIds: readonly string[]) {}
}
