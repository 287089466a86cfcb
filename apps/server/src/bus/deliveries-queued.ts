/** These webhooks have deliveries that are due now. */
export class DeliveriesQueued {
  constructor(readonly endpointIds: readonly string[]) {}
}
