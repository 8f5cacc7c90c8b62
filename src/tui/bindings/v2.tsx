// Runs the TUI half in V2's TUI.
import type { Context } from "@opencode/plugin/tui/context"
import type { RGBA } from "@opentui/core"
import { createRoot, onCleanup } from "solid-js"
import { RPC } from "../../protocol/wire.ts"
import { startTui } from "../app.tsx"
import type { TuiHost } from "../host.ts"

/** The part of V2's theme that we use. Its types are in a package that plugins do not get. */
interface Theme {
  background: { base: RGBA }
  text: { base: RGBA; muted: RGBA; feedback: Record<"info" | "success" | "warning" | "error", { base: RGBA }> }
}

/**
 * V2 may call this twice and never removes listeners itself, so they are all removed when the Solid root is disposed.
 */
export function bindV2(context: Context) {
  return createRoot((dispose) => {
    startTui(createTuiHost(context))
    return dispose
  })
}

function createTuiHost(context: Context): TuiHost {
  const { ui } = context
  const rpc = context.client.rpc(RPC)
  // The location follows the session on screen, and is briefly undefined in between.
  let latest = context.location
  const location = () => (latest = context.location ?? latest) ?? context.data.location.default()
  return {
    renderer: context.renderer,
    directory: () => context.location?.directory,
    channel: {
      // V2 refuses a value that JSON cannot hold, such as an undefined field.
      send: (request, directory = location().directory) =>
        rpc.request(JSON.parse(JSON.stringify(request)), { location: { directory } }),
      onMessage(listener) {
        // Events arrive from every project.
        const stop = rpc.events.on("message", (event) => {
          listener(event.data, event.location?.directory !== location().directory)
        })
        onCleanup(stop)
      },
    },
    palette() {
      const {
        text: { base, muted, feedback },
        background,
      }: Theme = context.theme
      const { info, success, warning, error } = feedback
      return {
        text: base,
        muted,
        info: info.base,
        success: success.base,
        warning: warning.base,
        error: error.base,
        background: background.base,
      }
    },
    viewedSession() {
      const route = ui.router.current()
      return route.type === "session" ? route.sessionID : undefined
    },
    parentOf: (sessionId) => context.data.session.get(sessionId)?.parentID,
    missed: () => false,
    showsPromptsAt: () => true,
    openSession(sessionID) {
      ui.dialog.clear()
      ui.router.navigate({ type: "session", sessionID })
    },
    toast: (toast) => ui.toast.show(toast),
    addCommands(commands) {
      const layer = commands.map(({ name, title, run }) => ({
        id: name,
        title,
        group: "Companion",
        palette: true as const,
        slash: { name },
        run() {
          ui.dialog.clear()
          run()
        },
      }))
      // A key layer needs the host's component tree around it.
      const render = () => void context.keymap.layer(() => ({ mode: "global", commands: layer }))
      onCleanup(ui.slot({ append: "app", render }))
    },
    openDialog(render) {
      ui.dialog.show(render)
      ui.dialog.set({ size: "xlarge" })
    },
    closeDialog: () => ui.dialog.clear(),
    askForText: (title) => ui.dialog.prompt({ title }),
    bindKeys(actions) {
      const commands = Object.entries(actions).map(([bind, run]) => ({ bind, run }))
      context.keymap.layer(() => ({ mode: "global", priority: 100, commands }))
    },
    besideQuestion: (render) => onCleanup(ui.slot({ append: "session.composer.top", render })),
    onEveryScreen(render) {
      const padded = () => (
        <box paddingLeft={2} paddingRight={2} flexShrink={0}>
          {render()}
        </box>
      )
      onCleanup(ui.slot({ append: "app", render: padded }))
    },
  }
}
