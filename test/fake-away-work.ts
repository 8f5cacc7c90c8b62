// Away mode's work, as a test plays it.
export function fakeAwayWork() {
  const [changes, takeOvers] = [[], []]
  return {
    awayWork: { id: "me", onChange: (each) => changes.push(each), onTakenOver: (each) => takeOvers.push(each) },
    /** Resolves when every listener has. */
    setWork: (isOngoing: boolean) => Promise.all(changes.map((listener) => listener(isOngoing))),
    takeOver: (id: string) => takeOvers.forEach((listener) => listener(id)),
  }
}
