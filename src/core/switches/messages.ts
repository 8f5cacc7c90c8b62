// Why a switch did not do what was asked, in the same words for the TUI and the command.

export const awayUnavailable = (problem = "") =>
  `Away mode cannot be switched on until the config is mended and OpenCode is restarted. ${problem}`.trimEnd()

export const AWAY_KEPT_ON =
  'The config keeps away mode on ("awayMode": true). Pause to stop it for now, or change the config and restart OpenCode.'

export const notSwitched = (problem: string) => `Nothing was switched: ${problem}`
