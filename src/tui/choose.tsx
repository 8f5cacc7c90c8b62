// Has the user choose one of some lines.
import { ChoiceDialog } from "./components/choice-dialog.tsx"
import type { TuiHost } from "./host.ts"

/** Resolves to the index of the choice, with the dialog still open, or to undefined if that is closed. */
export function choose(
  host: TuiHost,
  title: string,
  facts: { text: string; isGap: boolean }[],
  titles: string[],
  startAt: number,
) {
  return new Promise<number | undefined>((resolve) =>
    host.openDialog(() => (
      <ChoiceDialog
        renderer={host.renderer}
        palette={host.palette}
        bindKeys={host.bindKeys}
        title={title}
        facts={facts}
        startAt={startAt}
        choices={titles.map((each, index) => ({ title: each, run: () => resolve(index) }))}
        onChosen={(choice) => choice.run()}
        onGone={() => resolve(undefined)}
      />
    )),
  )
}
