/** Something that happened, before it has a place in a log. */
export interface Fact {
  readonly type: string;
  readonly data: object;
}

/**
 * The events of one decision so far, and the state after them. Rules record an event and then read
 * the new state to see what follows from it, so a state only ever changes through `evolve`.
 */
export class Draft<State, Event extends Fact> {
  readonly events: Event[] = [];

  constructor(
    public state: State,
    private readonly evolve: (state: State, event: Event) => State,
  ) {}

  record(event: Event): void {
    this.events.push(event);
    this.state = this.evolve(this.state, event);
  }
}
