// The questions being handled right now, as a TUI sees them and acts on them.
import type { ManualReason, Panel } from "../../contracts/panel.ts"
import { expiringMap } from "../../support/expiring.ts"
import type { SmartQuestionsContext } from "./context.ts"
import type { Watch } from "./countdown.ts"

export interface QuestionDesk {
  panels(): Panel[]
  paused(): boolean
  /** Pausing holds every open question. Resuming applies to later ones only. */
  setPaused(paused: boolean): void
  hold(questionId: string): void
  /** Called when a panel comes, goes or changes state, and on pause and resume. Not as time passes. */
  onChange(listener: () => void): void
}

export function createDesk({ settings, log }: SmartQuestionsContext) {
  // A plain map: a question may stay open for days, and leaves when it settles.
  const watches = new Map<string, Watch>()
  const corrections = expiringMap<Panel>({ max: 100, ttlMs: 3_600_000 })
  const listeners: (() => void)[] = []
  let paused = settings.startPaused

  function changed(): void {
    for (const listener of listeners) {
      try {
        listener()
      } catch (error) {
        log.warn("A panel listener failed", error)
      }
    }
  }

  function holdAll(reason: ManualReason, sessionId?: string): void {
    for (const watch of watches.values()) {
      if (sessionId === undefined || watch.sessionId === sessionId) watch.hold(reason)
    }
  }

  const view: QuestionDesk = {
    panels: () => [...Array.from(watches.values(), (watch) => watch.panel()), ...corrections.values()],
    paused: () => paused,
    setPaused(next) {
      if (next === paused) return
      paused = next
      if (paused) {
        holdAll("paused")
        corrections.clear()
      }
      changed()
    },
    hold: (questionId) => watches.get(questionId)?.hold("held"),
    onChange: (listener) => void listeners.push(listener),
  }

  return {
    view,
    changed,
    holdAll,
    add(questionId: string, watch: Watch): void {
      watches.set(questionId, watch)
      changed()
    },
    remove(questionId: string): void {
      if (watches.delete(questionId)) changed()
    },
    showCorrection(panel: Panel): void {
      corrections.set(panel.sessionId, panel)
      changed()
    },
    clearCorrection(sessionId: string): void {
      if (corrections.delete(sessionId)) changed()
    },
    clearCorrections(): void {
      corrections.clear()
      changed()
    },
  }
}
