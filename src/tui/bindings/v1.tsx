// Runs the TUI half in V1's TUI.
import type { TuiPluginApi } from "@opencode-ai/plugin/tui"
import type { JSX } from "@opentui/solid"
import { createRoot, onCleanup } from "solid-js"
import { fromCommand, toCommandEvent } from "../../protocol/wire.ts"
import { expiringMap } from "../../support/expiring.ts"
import { startTui } from "../app.tsx"
import type { TuiHost } from "../host.ts"

export async function bindV1(api: TuiPluginApi) {
  createRoot((dispose) => {
    api.lifecycle.onDispose(dispose)
    startTui(createTuiHost(api))
  })
}

function createTuiHost(api: TuiPluginApi): TuiHost {
  const directory = () => api.state.path.directory || undefined
  // The host drops a question just before its panel is removed. Remembering the id keeps it from showing as missed.
  const known = expiringMap<true>({ max: 100, ttlMs: 3_600_000 })
  function atBottom(render: () => JSX.Element): void {
    api.slots.register({
      slots: {
        app_bottom: () => (
          <box paddingLeft={2} paddingRight={2}>
            {render()}
          </box>
        ),
      },
    })
  }
  return {
    renderer: api.renderer,
    directory,
    channel: {
      send: (request, to) =>
        api.client.tui.publish({ directory: to, body: toCommandEvent(request) }, { throwOnError: true }),
      onMessage(listener) {
        // Events arrive from every project. The second argument, which V1's types omit, says which one.
        const stop = api.event.on("tui.command.execute", ({ properties }, origin?: { directory?: string }) => {
          listener(fromCommand(properties.command), origin?.directory !== directory())
        })
        onCleanup(stop)
      },
    },
    palette() {
      const { text, textMuted: muted, info, success, warning, error, backgroundPanel: background } = api.theme.current
      return { text, muted, info, success, warning, error, background }
    },
    viewedSession() {
      const route = api.route.current
      return route.name === "session" ? String(route.params?.sessionID) : undefined
    },
    parentOf: (sessionId) => api.state.session.get(sessionId)?.parentID,
    // V1's TUI learns of a question only from its event, so it misses any question asked before it attached.
    missed({ id, sessionId }) {
      if (api.state.session.question(sessionId).some((open) => open.id === id)) known.set(id, true)
      return !known.has(id)
    },
    showsPromptsAt: (depth) => depth < 2,
    openSession(sessionID) {
      api.ui.dialog.clear()
      api.route.navigate("session", { sessionID })
    },
    toast: (toast) => api.ui.toast(toast),
    addCommands(commands) {
      const layer = commands.map(({ name, title, run }) => ({
        name,
        title,
        slashName: name,
        category: "Companion",
        namespace: "palette",
        run() {
          api.ui.dialog.clear()
          run()
        },
      }))
      onCleanup(api.keymap.registerLayer({ commands: layer }))
    },
    openDialog(render) {
      api.ui.dialog.replace(render)
      api.ui.dialog.setSize("xlarge")
    },
    closeDialog: () => api.ui.dialog.clear(),
    askForText: (title) =>
      new Promise((resolve) => {
        function onConfirm(text: string): void {
          resolve(text)
          api.ui.dialog.clear()
        }
        api.ui.dialog.replace(
          () => api.ui.DialogPrompt({ title, onConfirm }),
          () => resolve(undefined),
        )
      }),
    bindKeys(actions) {
      const bindings = Object.entries(actions).map(([key, cmd]) => ({ key, cmd }))
      onCleanup(api.keymap.registerLayer({ priority: 100, bindings }))
    },
    // The prompt's own slots are hidden while a question is open.
    besideQuestion: atBottom,
    onEveryScreen: atBottom,
  }
}
