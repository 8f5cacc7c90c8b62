// One end of the host's channel between the server and its TUIs.

export interface Channel<Outgoing = object> {
  send(message: Outgoing): Promise<unknown>
  /** May also deliver other traffic, our own messages included. */
  onMessage(listener: (message: unknown) => void): void
}
