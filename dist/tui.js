// src/port/plugin.ts
var PLUGIN_ID = "companion";

// src/tui/bindings/v1.tsx
import { insert as _$insert6 } from "opentui:runtime-module:%40opentui%2Fsolid";
import { setProp as _$setProp6 } from "opentui:runtime-module:%40opentui%2Fsolid";
import { createElement as _$createElement6 } from "opentui:runtime-module:%40opentui%2Fsolid";
import { createRoot, onCleanup as onCleanup9 } from "opentui:runtime-module:solid-js";

// src/protocol/wire.ts
import * as v from "valibot";
var COMMAND_PREFIX = `${PLUGIN_ID}:`;
var Json = v.pipe(v.string(), v.parseJson());
var toCommandEvent = (message) => ({
  type: "tui.command.execute",
  properties: {
    command: COMMAND_PREFIX + JSON.stringify(message)
  }
});
function fromCommand(command) {
  if (!command.startsWith(COMMAND_PREFIX))
    return;
  const parsed = v.safeParse(Json, command.slice(COMMAND_PREFIX.length));
  return parsed.success ? parsed.output : undefined;
}
var anyObject = {
  type: "object"
};
var RPC = {
  id: PLUGIN_ID,
  methods: {
    request: {
      input: anyObject,
      output: anyObject
    }
  },
  events: {
    message: {
      schema: anyObject
    }
  }
};

// src/support/expiring.ts
var expiringMap = (limits) => new ExpiringMap(limits);

class ExpiringMap {
  entries = new Map;
  constructor(limits) {
    this.limits = limits;
  }
  get size() {
    return this.entries.size;
  }
  get(key) {
    const entry = this.entries.get(key);
    if (!entry)
      return;
    this.entries.delete(key);
    if (entry.expiresAt < performance.now())
      return;
    this.entries.set(key, entry);
    return entry.value;
  }
  peek(key) {
    const entry = this.entries.get(key);
    return entry && entry.expiresAt >= performance.now() ? entry.value : undefined;
  }
  has(key) {
    return this.peek(key) !== undefined;
  }
  set(key, value) {
    this.entries.delete(key);
    this.entries.set(key, {
      value,
      expiresAt: performance.now() + this.limits.ttlMs
    });
    if (this.entries.size > this.limits.max)
      this.entries.delete(this.entries.keys().next().value);
    return this;
  }
  delete(key) {
    return this.entries.delete(key);
  }
  clear() {
    this.entries.clear();
  }
  *[Symbol.iterator]() {
    for (const [key, {
      value
    }] of [...this.entries].toReversed())
      if (this.has(key))
        yield [key, value];
  }
  values() {
    return Array.from(this, ([, value]) => value);
  }
}

// src/tui/app.tsx
import { effect as _$effect4 } from "opentui:runtime-module:%40opentui%2Fsolid";
import { insertNode as _$insertNode4 } from "opentui:runtime-module:%40opentui%2Fsolid";
import { insert as _$insert5 } from "opentui:runtime-module:%40opentui%2Fsolid";
import { createComponent as _$createComponent8 } from "opentui:runtime-module:%40opentui%2Fsolid";
import { setProp as _$setProp5 } from "opentui:runtime-module:%40opentui%2Fsolid";
import { createElement as _$createElement5 } from "opentui:runtime-module:%40opentui%2Fsolid";
import { createEffect as createEffect5, createMemo as createMemo6, onCleanup as onCleanup8, Show as Show4 } from "opentui:runtime-module:solid-js";

// src/support/text.ts
var LINE_BREAKS_AND_TABS = /[\t\n\v\f\r\u0085\u2028\u2029]+/g;
var ESCAPES = /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)|\x1b[!-/]*[0-~]/g;
var CONTROLS = /[\p{Cc}\p{Bidi_Control}]/gu;
function terminalSafe(text) {
  return text.replace(LINE_BREAKS_AND_TABS, " ").replace(ESCAPES, "").replace(CONTROLS, "");
}
function shorten(text, length) {
  return text.length <= length ? text : `${text.slice(0, length).replace(/[\ud800-\udbff]$/, "")}…`;
}
function shortenInMiddle(text, length) {
  if (text.length <= length)
    return text;
  return shorten(text, length / 2) + text.slice(-length / 2).replace(/^[\udc00-\udfff]/, "");
}
function quoteForShell(argument) {
  if (/^[\w/.@:+-]+$/.test(argument))
    return argument;
  if (process.platform === "win32") {
    if (/[$`]|%.*%/.test(argument))
      return `'${argument.replace(/['‘’‚‛]/g, "$&$&")}'`;
    return `"${argument.replace(/\\+$/, "$&$&")}"`;
  }
  const quoted = argument.replaceAll("'", `'\\''`).replace(/(?:(?! )[\s\p{Cc}\p{Cf}])+/gu, (unseen) => {
    const octal = Array.from(Buffer.from(unseen), (byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("");
    return unseen.endsWith(`
`) ? `'$'${octal}''` : `'"$(printf '${octal}')"'`;
  });
  return `'${quoted}'`;
}

// src/tui/away-command.tsx
import { createComponent as _$createComponent2 } from "opentui:runtime-module:%40opentui%2Fsolid";
import { createEffect, onCleanup as onCleanup3 } from "opentui:runtime-module:solid-js";

// src/tui/components/choice-dialog.tsx
import { effect as _$effect } from "opentui:runtime-module:%40opentui%2Fsolid";
import { createComponent as _$createComponent } from "opentui:runtime-module:%40opentui%2Fsolid";
import { insertNode as _$insertNode } from "opentui:runtime-module:%40opentui%2Fsolid";
import { insert as _$insert } from "opentui:runtime-module:%40opentui%2Fsolid";
import { setProp as _$setProp } from "opentui:runtime-module:%40opentui%2Fsolid";
import { createElement as _$createElement } from "opentui:runtime-module:%40opentui%2Fsolid";
import { createMemo, createSignal as createSignal2, For, onCleanup as onCleanup2 } from "opentui:runtime-module:solid-js";

// src/tui/choice-rows.ts
import stringWidth from "string-width";
var HANGING = "  ";
function wrap(text, width) {
  const rows = [];
  let row = "";
  for (const word of terminalSafe(text).split(/(?<= )/)) {
    const fitsAlone = stringWidth(HANGING + word) <= width;
    for (const piece of fitsAlone ? [word] : word) {
      if (row.trim() && stringWidth(row + piece) > width) {
        rows.push(row);
        row = HANGING;
      }
      row += piece;
    }
  }
  return [...rows, row];
}
function choiceRows(facts, choices, width) {
  return [
    ...facts.flatMap(({
      text,
      isGap
    }) => wrap(text, width).map((part) => ({
      text: part,
      isGap
    }))),
    {
      text: ""
    },
    ...choices.flatMap((title, choice) => wrap(title, width - 2).map((text) => ({
      text,
      choice
    })))
  ];
}
function rowsInView(rows, selected, height) {
  const [first, last] = [rows.findIndex(isSelected), rows.findLastIndex(isSelected)];
  const top = Math.max(0, last + 1 - height);
  return {
    rows: rows.slice(top, top + height),
    isSelectedWhole: first >= top,
    hasMore: rows.length > height
  };
  function isSelected({
    choice
  }) {
    return choice === selected;
  }
}

// src/tui/dialog-room.ts
import { createSignal, onCleanup } from "opentui:runtime-module:solid-js";
var DIALOG_COLUMNS = 116;
var SPARE_COLUMNS = 8;
var SHARE_OF_ROWS = 0.75;
var SPARE_ROWS = 5;
function dialogRoom(renderer) {
  const measure = () => ({
    columns: renderer.width,
    rows: renderer.height
  });
  const [screen, setScreen] = createSignal(measure());
  const resized = () => setScreen(measure());
  renderer.on("resize", resized);
  onCleanup(() => renderer.off("resize", resized));
  return {
    width: () => Math.min(screen().columns, DIALOG_COLUMNS) - SPARE_COLUMNS,
    height: () => Math.max(3, Math.floor(screen().rows * SHARE_OF_ROWS) - SPARE_ROWS)
  };
}

// src/tui/components/choice-dialog.tsx
function ChoiceDialog(props) {
  const room = dialogRoom(props.renderer);
  const [selected, setSelected] = createSignal2(props.startAt ?? 0);
  const titles = props.choices.map(({
    title
  }) => title);
  const rows = createMemo(() => choiceRows(props.facts, titles, room.width()));
  const view = createMemo(() => rowsInView(rows(), selected(), room.height()));
  onCleanup2(props.onGone);
  props.bindKeys({
    up: () => setSelected(Math.max(0, selected() - 1)),
    down: () => setSelected(Math.min(titles.length - 1, selected() + 1)),
    return() {
      const choice = props.choices[selected()];
      if (choice && view().isSelectedWhole)
        props.onChosen(choice);
    }
  });
  function hint() {
    if (!view().isSelectedWhole)
      return "too long for this window · esc close";
    return `↑↓ ${view().hasMore ? "more" : "select"} · enter choose · esc close`;
  }
  return (() => {
    var _el$ = _$createElement("box"), _el$2 = _$createElement("box"), _el$3 = _$createElement("text"), _el$4 = _$createElement("b"), _el$5 = _$createElement("text"), _el$6 = _$createElement("box");
    _$insertNode(_el$, _el$2);
    _$insertNode(_el$, _el$6);
    _$setProp(_el$, "paddingLeft", 2);
    _$setProp(_el$, "paddingRight", 2);
    _$setProp(_el$, "paddingBottom", 1);
    _$setProp(_el$, "gap", 1);
    _$insertNode(_el$2, _el$3);
    _$insertNode(_el$2, _el$5);
    _$setProp(_el$2, "flexDirection", "row");
    _$setProp(_el$2, "justifyContent", "space-between");
    _$setProp(_el$2, "height", 1);
    _$insertNode(_el$3, _el$4);
    _$setProp(_el$3, "wrapMode", "none");
    _$setProp(_el$3, "flexShrink", 0);
    _$insert(_el$4, () => props.title);
    _$setProp(_el$5, "wrapMode", "none");
    _$setProp(_el$5, "marginLeft", 2);
    _$insert(_el$5, hint);
    _$setProp(_el$6, "flexShrink", 0);
    _$insert(_el$6, _$createComponent(For, {
      get each() {
        return view().rows;
      },
      children: ({
        text,
        isGap,
        choice
      }) => (() => {
        var _el$7 = _$createElement("text");
        _$setProp(_el$7, "height", 1);
        _$setProp(_el$7, "wrapMode", "none");
        _$insert(_el$7, () => (choice === undefined ? "" : choice === selected() ? "▌ " : "  ") + text);
        _$effect((_$p) => _$setProp(_el$7, "fg", props.palette()[choice === selected() ? "info" : isGap ? "warning" : "text"], _$p));
        return _el$7;
      })()
    }));
    _$effect((_p$) => {
      var _v$ = props.palette().text, _v$2 = props.palette().muted;
      _v$ !== _p$.e && (_p$.e = _$setProp(_el$3, "fg", _v$, _p$.e));
      _v$2 !== _p$.t && (_p$.t = _$setProp(_el$5, "fg", _v$2, _p$.t));
      return _p$;
    }, {
      e: undefined,
      t: undefined
    });
    return _el$;
  })();
}

// src/tui/server-faults.ts
var UNREACHABLE = "The plugin's server half does not answer. Is it listed in opencode.json?";
var OTHER_BUILD = "Restart OpenCode, and on V2 its service too. This TUI and the server run different builds of the plugin, so a key press may not stop a countdown. If a restart does not help, upgrade the plugin for both.";

// src/tui/switch-commands.ts
var done = (message) => ({
  message: terminalSafe(message),
  failed: false
});
var failed = (message) => ({
  message: terminalSafe(message),
  failed: true
});
async function setPause(server, wanted) {
  const state = await server.awaitState();
  if (typeof state === "string")
    return failed(state);
  const {
    answering,
    switches,
    text
  } = state;
  const paused = wanted ?? !switches.paused;
  const reply = await server.setSwitch({
    type: "pause",
    paused
  });
  if (!reply || reply.problem)
    return failed(reply?.problem ?? UNREACHABLE);
  if (!paused)
    return done(answering === "off" ? `${text.pauseEnded}. ${text.switchedOff}` : text.resumed);
  return done(switches.away ? `${text.paused}. ${text.awayOff}` : text.paused);
}
async function setAway(server, on, check) {
  const state = await server.awaitState();
  if (typeof state === "string")
    return failed(state);
  const {
    switches,
    text
  } = state;
  const reply = await server.setSwitch({
    type: "away",
    on,
    ...check !== undefined && {
      check
    }
  });
  if (!reply || reply.problem)
    return failed(reply?.problem ?? UNREACHABLE);
  if (!on)
    return done(text.awayOff);
  return done(switches.paused ? `${text.awayOn}. ${text.pauseEnded}` : text.awayOn);
}

// src/tui/away-command.tsx
var CLOSE_AFTER_MS = 30000;
var NO_SUMMARY = {
  facts: [{
    text: "To see the check, the budget and where a call would go, run: companion doctor",
    isGap: true
  }],
  offers: [],
  isRemembered: false
};
function createAwayCommand(host, server, questionIds, tell) {
  const {
    renderer
  } = host;
  let shown;
  let knownQuestions = [];
  const hasNewQuestion = () => questionIds().some((id) => !knownQuestions.includes(id));
  const close = () => shown && host.closeDialog();
  const set = (on, check) => setAway(server, on, check);
  createEffect(() => hasNewQuestion() && close());
  function returnToPrompt() {
    const editor = shown?.editor;
    close();
    if (editor && !editor.isDestroyed)
      editor.focus();
  }
  function onKey({
    sequence,
    ctrl,
    meta
  }) {
    shown?.timer.refresh();
    if (!ctrl && !meta && /^\P{C}+$/u.test(sequence))
      returnToPrompt();
  }
  renderer.keyInput.prependListener("keypress", onKey);
  renderer.keyInput.prependListener("paste", returnToPrompt);
  onCleanup3(() => {
    renderer.keyInput.off("keypress", onKey);
    renderer.keyInput.off("paste", returnToPrompt);
  });
  function open(title, {
    facts,
    offers,
    isRemembered
  }, {
    text
  }, keepOn) {
    const choices = [{
      title: text.keepAwayOn,
      run: keepOn
    }, {
      title: text.switchAwayOff,
      run: () => void set(false).then(tell)
    }, ...offers.map(({
      command,
      source
    }) => ({
      title: `${text.useCheck} (${source}): ${command}`,
      run: () => void switchOn(command)
    })), ...isRemembered ? [{
      title: text.forgetCheck,
      run: () => void switchOn(null)
    }] : []];
    const editor = renderer.currentFocusedEditor;
    host.openDialog(() => {
      const own = {
        editor,
        timer: setTimeout(close, CLOSE_AFTER_MS).unref()
      };
      shown = own;
      return _$createComponent2(ChoiceDialog, {
        renderer,
        get palette() {
          return host.palette;
        },
        get bindKeys() {
          return host.bindKeys;
        },
        get title() {
          return terminalSafe(title);
        },
        facts,
        choices,
        onChosen: (choice) => {
          close();
          choice.run();
        },
        onGone: () => {
          clearTimeout(own.timer);
          if (shown === own)
            shown = undefined;
        }
      });
    });
  }
  async function switchOn(check) {
    const state = await server.awaitState();
    const draft = renderer.currentFocusedEditor?.plainText;
    const notice = await set(true, check);
    if (notice.failed || typeof state === "string")
      return tell(notice);
    const summary = await server.awaySummary() ?? NO_SUMMARY;
    const written = renderer.currentFocusedEditor?.plainText;
    if (hasNewQuestion() || written && written !== draft)
      return tell(notice);
    open(notice.message, summary, state, () => {});
  }
  return {
    isOpen: () => shown !== undefined,
    async run(word) {
      const state = await server.awaitState();
      if (typeof state === "string")
        return tell({
          message: state,
          failed: true
        });
      knownQuestions = questionIds();
      if (word === "off")
        return tell(await set(false));
      if (word || !state.switches.away)
        return switchOn();
      const summary = await server.awaySummary() ?? NO_SUMMARY;
      open(state.text.awayAlreadyOn, summary, state, () => void set(true).then(tell));
    }
  };
}

// src/tui/components/panels.tsx
import { insert as _$insert3 } from "opentui:runtime-module:%40opentui%2Fsolid";
import { createComponent as _$createComponent4 } from "opentui:runtime-module:%40opentui%2Fsolid";
import { memo as _$memo2 } from "opentui:runtime-module:%40opentui%2Fsolid";
import { setProp as _$setProp3 } from "opentui:runtime-module:%40opentui%2Fsolid";
import { use as _$use2 } from "opentui:runtime-module:%40opentui%2Fsolid";
import { createElement as _$createElement3 } from "opentui:runtime-module:%40opentui%2Fsolid";
import { Portal } from "opentui:runtime-module:%40opentui%2Fsolid";
import { createEffect as createEffect2, createMemo as createMemo3, createSignal as createSignal4, For as For3, on, onCleanup as onCleanup5, Show as Show2 } from "opentui:runtime-module:solid-js";

// src/tui/room.ts
var MIN_TRANSCRIPT_ROWS = 1;
function nextRoom(room, {
  panelRows,
  columns,
  transcript
}) {
  const spareRows = transcript.height - MIN_TRANSCRIPT_ROWS;
  if (room.fits)
    return spareRows > 0 ? room : {
      fits: false,
      neededRows: panelRows,
      columns,
      freeRows: 1
    };
  if (spareRows > room.neededRows || columns !== room.columns)
    return {
      fits: true
    };
  return {
    ...room,
    freeRows: Math.max(1, transcript.y + spareRows)
  };
}
function findTranscript(node) {
  if ("stickyScroll" in node)
    return node.stickyScroll ? node : undefined;
  for (const child of node.getChildren()) {
    const found = child.visible ? findTranscript(child) : undefined;
    if (found)
      return found;
  }
  return;
}

// src/tui/components/question-panel.tsx
import { use as _$use } from "opentui:runtime-module:%40opentui%2Fsolid";
import { insertNode as _$insertNode2 } from "opentui:runtime-module:%40opentui%2Fsolid";
import { memo as _$memo } from "opentui:runtime-module:%40opentui%2Fsolid";
import { effect as _$effect2 } from "opentui:runtime-module:%40opentui%2Fsolid";
import { insert as _$insert2 } from "opentui:runtime-module:%40opentui%2Fsolid";
import { createComponent as _$createComponent3 } from "opentui:runtime-module:%40opentui%2Fsolid";
import { setProp as _$setProp2 } from "opentui:runtime-module:%40opentui%2Fsolid";
import { createElement as _$createElement2 } from "opentui:runtime-module:%40opentui%2Fsolid";
import { createMemo as createMemo2, createSignal as createSignal3, For as For2, onCleanup as onCleanup4, Show } from "opentui:runtime-module:solid-js";

// src/port/stakes.ts
var STAKES = ["routine", "destructive", "outward", "money", "access", "personal"];
var STAKES_IN_WORDS = {
  routine: "your settings leave routine choices to you",
  destructive: "it could lose data or disturb a running system",
  outward: "it reaches other people or systems",
  money: "it spends money",
  access: "it grants access or uses credentials",
  personal: "only you can know or sign off on this"
};
function toStakes(value) {
  return typeof value === "string" ? STAKES.find((kind) => kind === value.trim().toLowerCase()) : undefined;
}
function stakesBehind(reason, detail) {
  return reason === "stakes" || reason === "second-opinion" ? toStakes(detail) : undefined;
}

// src/tui/panel-content.ts
var REASONS = {
  guardian: "guardian",
  "manual-marker": "manualMarker",
  stakes: "stakes",
  "second-opinion": "secondOpinion",
  "no-opinion": "noOpinion",
  tripwire: "tripwire",
  "no-options": "noOptions",
  "duplicate-label": "duplicateLabel",
  "advised-against": "advisedAgainst",
  "answer-limit": "answerLimit",
  loop: "loop",
  held: "disabled",
  draft: "draft",
  paused: "paused",
  "switched-off": "switchedOff",
  "budget-exhausted": "budgetExhausted",
  "remediation-failed": "remediationFailed",
  "reply-failed": "autoReplyFailed"
};
function panelContent(panel, text, missed, receivedAt) {
  const {
    border,
    title,
    lines
  } = describe(panel, text);
  const {
    child
  } = panel;
  const origin = child ? [{
    text: `${text.agent}: ${child.agent} · ${text.session}: ${child.title}`,
    color: "muted",
    clip: true,
    minor: true
  }] : [];
  const missedLines = [{
    text: panel.question,
    color: "text",
    clip: true
  }, {
    text: text.missed,
    color: "warning"
  }];
  return {
    border,
    title: terminalSafe(title),
    endsAt: panel.state === "AUTO" ? receivedAt + panel.remainingMs : undefined,
    lines: [...origin, ...lines, ...missed ? missedLines : []].map((line) => ({
      ...line,
      text: terminalSafe(line.text)
    }))
  };
}
function hiddenPromptContent(prompt, text) {
  const lines = [{
    text: prompt.text,
    color: "text"
  }, ...prompt.options.length > 0 ? [{
    text: prompt.options.join(" · "),
    color: "text",
    clip: true
  }] : [], {
    text: `${text.session}: ${prompt.title}`,
    color: "muted",
    clip: true
  }, {
    text: text.hiddenHint,
    color: "muted",
    minor: true
  }];
  const title = prompt.kind === "permission" ? text.hiddenPermission : text.hiddenQuestion;
  return {
    border: "warning",
    title: terminalSafe(title),
    lines: lines.map((line) => ({
      ...line,
      text: terminalSafe(line.text)
    }))
  };
}
function describe(panel, text) {
  switch (panel.state) {
    case "AUTO":
      return {
        border: "info",
        title: text.autoTitle,
        lines: [{
          text: panel.fallback ? text.fallback : text.recommendation,
          color: "text",
          minor: !panel.fallback
        }, ...panel.picks.flat().map((pick) => ({
          text: `✓ ${pick}`,
          color: "success",
          clip: true
        })), {
          text: text.autoSubtitle,
          color: "muted",
          minor: true
        }]
      };
    case "MANUAL": {
      const stakes = stakesBehind(panel.reason, panel.detail);
      const detail = stakes ? text[stakes] : panel.detail;
      const why = text[REASONS[panel.reason]] + (detail ? `: ${detail}` : "");
      const lines = [{
        text: why,
        color: "text"
      }, {
        text: text.manualSubtitle,
        color: "muted",
        minor: true
      }];
      return {
        border: "warning",
        title: text.manualTitle,
        lines
      };
    }
    case "UNCLASSIFIED": {
      const lines = [{
        text: panel.question,
        color: "text",
        clip: true
      }, {
        text: `${text.unclassifiedSubtitle} ${text.attempt} ${panel.attempt}/${panel.maxAttempts}`,
        color: "muted"
      }];
      return {
        border: "info",
        title: text.unclassifiedTitle,
        lines
      };
    }
    case "ERROR": {
      const detail = panel.detail ? [{
        text: panel.detail,
        color: "muted",
        clip: true
      }] : [];
      return {
        border: "error",
        title: text.errorTitle,
        lines: [{
          text: text[REASONS[panel.cause]],
          color: "text"
        }, ...detail]
      };
    }
  }
}
function stripRows({
  lines
}, rows) {
  const kept = lines.filter(({
    minor
  }) => !minor);
  const perRow = Math.ceil(kept.length / Math.max(1, rows - 1));
  const filled = Array.from({
    length: Math.ceil(kept.length / perRow)
  }, (_, row) => kept.slice(row * perRow, (row + 1) * perRow));
  return rows > 1 ? [[], ...filled] : filled;
}

// src/tui/components/question-panel.tsx
var TICK_MS = 200;
function PanelBox(props) {
  const accent = () => props.palette[props.content.border];
  return (() => {
    var _el$ = _$createElement2("box");
    _$setProp2(_el$, "border", true);
    _$setProp2(_el$, "borderStyle", "rounded");
    _$setProp2(_el$, "paddingLeft", 1);
    _$setProp2(_el$, "paddingRight", 1);
    _$setProp2(_el$, "flexShrink", 0);
    _$insert2(_el$, _$createComponent3(Title, {
      get content() {
        return props.content;
      },
      get palette() {
        return props.palette;
      }
    }), null);
    _$insert2(_el$, _$createComponent3(For2, {
      get each() {
        return props.content.lines;
      },
      children: ({
        text,
        color,
        clip
      }) => clip ? _$createComponent3(OneRow, {
        text,
        get color() {
          return props.palette[color];
        }
      }) : (() => {
        var _el$2 = _$createElement2("text");
        _$setProp2(_el$2, "wrapMode", "word");
        _$insert2(_el$2, text);
        _$effect2((_$p) => _$setProp2(_el$2, "fg", props.palette[color], _$p));
        return _el$2;
      })()
    }), null);
    _$effect2((_$p) => _$setProp2(_el$, "borderColor", accent(), _$p));
    return _el$;
  })();
}
function PanelStrip(props) {
  return (() => {
    var _el$3 = _$createElement2("box");
    _$setProp2(_el$3, "paddingLeft", 2);
    _$setProp2(_el$3, "paddingRight", 2);
    _$insert2(_el$3, _$createComponent3(For2, {
      get each() {
        return stripRows(props.content, props.rows);
      },
      children: (lines, row) => (() => {
        var _el$4 = _$createElement2("box");
        _$setProp2(_el$4, "flexDirection", "row");
        _$setProp2(_el$4, "height", 1);
        _$setProp2(_el$4, "columnGap", 1);
        _$insert2(_el$4, _$createComponent3(Show, {
          get when() {
            return row() === 0;
          },
          get children() {
            return _$createComponent3(Title, {
              get content() {
                return props.content;
              },
              get palette() {
                return props.palette;
              }
            });
          }
        }), null);
        _$insert2(_el$4, _$createComponent3(For2, {
          each: lines,
          children: ({
            text,
            color
          }) => (() => {
            var _el$5 = _$createElement2("box");
            _$setProp2(_el$5, "flexGrow", 1);
            _$setProp2(_el$5, "flexBasis", 0);
            _$insert2(_el$5, _$createComponent3(OneRow, {
              text,
              get color() {
                return props.palette[color];
              }
            }));
            return _el$5;
          })()
        }), null);
        return _el$4;
      })()
    }));
    _$effect2((_$p) => _$setProp2(_el$3, "backgroundColor", props.palette.background, _$p));
    return _el$3;
  })();
}
function Title(props) {
  return (() => {
    var _el$6 = _$createElement2("text"), _el$7 = _$createElement2("b");
    _$insertNode2(_el$6, _el$7);
    _$setProp2(_el$6, "flexShrink", 0);
    _$insert2(_el$7, () => props.content.title);
    _$insert2(_el$6, (() => {
      var _c$ = _$memo(() => props.content.endsAt !== undefined);
      return () => _c$() && _$createComponent3(Seconds, {
        get until() {
          return props.content.endsAt;
        }
      });
    })(), null);
    _$effect2((_$p) => _$setProp2(_el$6, "fg", props.palette[props.content.border], _$p));
    return _el$6;
  })();
}
function OneRow(props) {
  const [cut, setCut] = createSignal3(false);
  let content;
  function measure() {
    setCut((content?.scrollWidth ?? 0) >= this.width);
  }
  return (() => {
    var _el$8 = _$createElement2("box"), _el$9 = _$createElement2("text"), _el$0 = _$createElement2("text");
    _$insertNode2(_el$8, _el$9);
    _$insertNode2(_el$8, _el$0);
    _$setProp2(_el$8, "flexDirection", "row");
    _$setProp2(_el$8, "height", 1);
    _$setProp2(_el$8, "onSizeChange", measure);
    _$use((text) => content = text, _el$9);
    _$setProp2(_el$9, "wrapMode", "none");
    _$setProp2(_el$9, "flexGrow", 1);
    _$setProp2(_el$9, "flexBasis", 0);
    _$insert2(_el$9, () => props.text);
    _$setProp2(_el$0, "width", 1);
    _$insert2(_el$0, () => cut() ? "…" : "");
    _$effect2((_p$) => {
      var { color: _v$, color: _v$2 } = props;
      _v$ !== _p$.e && (_p$.e = _$setProp2(_el$9, "fg", _v$, _p$.e));
      _v$2 !== _p$.t && (_p$.t = _$setProp2(_el$0, "fg", _v$2, _p$.t));
      return _p$;
    }, {
      e: undefined,
      t: undefined
    });
    return _el$8;
  })();
}
function Seconds(props) {
  const [now, setNow] = createSignal3(performance.now());
  const ticker = setInterval(() => setNow(performance.now()), TICK_MS).unref();
  onCleanup4(() => clearInterval(ticker));
  const label = createMemo2(() => ` ${Math.max(0, Math.ceil((props.until - now()) / 1000))}s`);
  return (() => {
    var _el$1 = _$createElement2("b");
    _$insert2(_el$1, label);
    return _el$1;
  })();
}

// src/tui/components/panels.tsx
var MEASURE_MS = 100;
function Panels(props) {
  const {
    renderer
  } = props;
  const [room, setRoom] = createSignal4({
    fits: true
  });
  const freeRows = createMemo3(() => {
    const now = room();
    return now.fits ? undefined : now.freeRows;
  });
  let boxes;
  let measuredFrame = renderer.frameId;
  function measure() {
    if (renderer.frameId === measuredFrame)
      return;
    measuredFrame = renderer.frameId;
    const transcript = findTranscript(renderer.root);
    if (transcript && boxes)
      setRoom(nextRoom(room(), {
        panelRows: boxes.height,
        columns: renderer.width,
        transcript
      }));
  }
  const timer = setInterval(measure, MEASURE_MS).unref();
  onCleanup5(() => clearInterval(timer));
  const texts = createMemo3(() => JSON.stringify(props.contents.map(({
    lines
  }) => lines)));
  createEffect2(on(texts, () => setRoom({
    fits: true
  }), {
    defer: true
  }));
  return (() => {
    var _el$ = _$createElement3("box");
    _$use2((box) => boxes = box, _el$);
    _$setProp3(_el$, "flexShrink", 0);
    _$insert3(_el$, _$createComponent4(For3, {
      get each() {
        return _$memo2(() => !!room().fits)() ? props.contents : [];
      },
      children: (content) => _$createComponent4(PanelBox, {
        content,
        get palette() {
          return props.palette;
        }
      })
    }), null);
    _$insert3(_el$, _$createComponent4(Show2, {
      get when() {
        return _$memo2(() => !!!room().fits)() && props.contents[0];
      },
      children: (content) => _$createComponent4(Portal, {
        get mount() {
          return renderer.root;
        },
        ref(r$) {
          var _ref$ = pinToTop;
          typeof _ref$ === "function" ? _ref$(r$) : pinToTop = r$;
        },
        get children() {
          return _$createComponent4(PanelStrip, {
            get content() {
              return content();
            },
            get rows() {
              return freeRows() ?? 1;
            },
            get palette() {
              return props.palette;
            }
          });
        }
      })
    }), null);
    return _el$;
  })();
}
function pinToTop(container) {
  Object.assign(container, {
    position: "absolute",
    top: 0,
    left: 0,
    width: "100%",
    zIndex: 1
  });
}

// src/tui/connection.ts
import { batch, createEffect as createEffect3, createMemo as createMemo4, createSignal as createSignal5, on as on2, onCleanup as onCleanup6 } from "opentui:runtime-module:solid-js";
import * as v9 from "valibot";

// src/protocol/messages.ts
import * as v8 from "valibot";

// src/protocol/away-summary.ts
import * as v2 from "valibot";
var AwaySummary = v2.object({
  facts: v2.array(v2.object({
    text: v2.string(),
    isGap: v2.boolean()
  })),
  offers: v2.array(v2.object({
    command: v2.string(),
    source: v2.string()
  })),
  isRemembered: v2.boolean()
});

// src/protocol/inbox.ts
import * as v3 from "valibot";
var sessionId = v3.string();
var texts = v3.array(v3.string());
var question = {
  sessionId,
  questionId: v3.string()
};
var InboxAction = v3.variant("kind", [
  v3.object({
    kind: v3.literal("dismiss"),
    sessionId,
    seenAt: v3.number()
  }),
  v3.object({
    kind: v3.literal("go-on"),
    sessionId,
    since: v3.number()
  }),
  v3.object({
    kind: v3.literal("answer"),
    ...question,
    steps: v3.array(v3.object({
      header: v3.optional(v3.string()),
      text: v3.string(),
      answers: texts
    })),
    isByButton: v3.optional(v3.boolean())
  }),
  v3.object({
    kind: v3.literal("overrule"),
    ...question,
    steps: v3.array(v3.object({
      text: v3.string(),
      picked: texts,
      answers: texts
    }))
  })
]);
var Asked = v3.object({
  header: v3.optional(v3.string()),
  text: v3.string(),
  options: v3.array(v3.object({
    label: v3.string(),
    description: v3.string()
  })),
  multiple: v3.boolean()
});
var QueueChange = v3.variant("kind", [v3.object({
  kind: v3.literal("add"),
  text: v3.string()
}), v3.object({
  kind: v3.literal("remove"),
  id: v3.string()
}), v3.object({
  kind: v3.picklist(["resume", "none"])
})]);

// src/protocol/panel.ts
import * as v4 from "valibot";
var common = {
  id: v4.string(),
  sessionId: v4.string(),
  question: v4.string(),
  openForMs: v4.number(),
  child: v4.optional(v4.object({
    agent: v4.string(),
    title: v4.string()
  }))
};
var ManualReason = v4.picklist([
  "guardian",
  "manual-marker",
  "stakes",
  "second-opinion",
  "no-opinion",
  "tripwire",
  "no-options",
  "duplicate-label",
  "advised-against",
  "answer-limit",
  "loop",
  "held",
  "draft",
  "paused",
  "switched-off"
]);
var ErrorCause = v4.picklist(["budget-exhausted", "remediation-failed", "reply-failed"]);
var Panel = v4.variant("state", [v4.object({
  ...common,
  state: v4.literal("AUTO"),
  picks: v4.array(v4.array(v4.string())),
  fallback: v4.boolean(),
  remainingMs: v4.number()
}), v4.object({
  ...common,
  state: v4.literal("MANUAL"),
  reason: ManualReason,
  detail: v4.optional(v4.string())
}), v4.object({
  ...common,
  state: v4.literal("UNCLASSIFIED"),
  attempt: v4.number(),
  maxAttempts: v4.number()
}), v4.object({
  ...common,
  state: v4.literal("ERROR"),
  cause: ErrorCause,
  detail: v4.optional(v4.string())
})]);
var SubagentPrompt = v4.object({
  id: v4.string(),
  sessionId: v4.string(),
  ancestors: v4.array(v4.string()),
  title: v4.string(),
  kind: v4.picklist(["question", "permission", "form"]),
  text: v4.string(),
  options: v4.array(v4.string())
});
// src/report/lines.ts
var MAX_TEXT = 300;
var line = (text, tone = "text", indent = 0) => ({
  text: terminalSafe(text),
  tone,
  indent
});
var section = (title, lines) => [line(title, "heading"), ...lines, line("")];
var clip = (text) => shortenInMiddle(text, MAX_TEXT);
// src/report/model.ts
import * as v5 from "valibot";

// src/report/outcomes.ts
var OUTCOMES = ["failing", "blocked", "unfinished", "done", "verified"];
var CHECK_STATUSES = ["passed", "failed", "timed-out", "stale"];
var FILE_DOUBTS = ["overlap", "late-start", "restart"];
var HOLD_REASONS = ["failing", "aborted", "gave-up", "cannot-start", "elsewhere", "budget"];

// src/report/model.ts
var count = v5.number();
var name = v5.string();
var tally = {
  calls: count,
  failures: count,
  attempts: count,
  failedAttempts: count
};
var SessionName = v5.object({
  id: name,
  title: name,
  directory: v5.nullable(name),
  childTitle: v5.nullable(name)
});
var SESSION_STATES = ["waiting", "asked", "stalled", "failed", "interrupted", "running", "aborted", "finished"];
var Span = v5.object({
  kind: v5.picklist(["working", "waiting", "dead"]),
  cause: v5.nullable(name),
  from: v5.number(),
  to: v5.number()
});
var SessionEntry = v5.object({
  id: name,
  title: name,
  project: name,
  worktree: v5.nullable(name),
  directory: name,
  state: v5.picklist(SESSION_STATES),
  outcome: v5.nullable(v5.picklist(OUTCOMES)),
  check: v5.nullable(v5.object({
    status: v5.picklist(CHECK_STATUSES),
    weakened: v5.array(name)
  })),
  needsYou: v5.boolean(),
  since: v5.number(),
  reason: v5.string(),
  cause: v5.nullable(name),
  isDismissed: v5.boolean(),
  summary: v5.string(),
  files: v5.array(v5.object({
    path: name,
    added: count,
    removed: count
  })),
  omittedFiles: count,
  filesDoubt: v5.nullable(v5.picklist(FILE_DOUBTS)),
  refusals: v5.array(v5.object({
    permission: name,
    subject: v5.nullable(name),
    rule: v5.nullable(name)
  })),
  cost: count,
  workedMs: count,
  filesChanged: count,
  beganEarlier: v5.boolean(),
  command: v5.string(),
  spans: v5.array(Span)
});
var Loop = v5.object({
  at: v5.number(),
  sessionId: name,
  session: SessionName,
  tool: name,
  model: name,
  errorClass: name,
  count,
  cost: v5.nullable(count)
});
var Hours = v5.object({
  workedMs: count,
  waitedMs: v5.record(name, count),
  deadMs: v5.record(name, count)
});
var Why = v5.object({
  code: v5.string(),
  detail: v5.optional(v5.string())
});
var QuestionEntry = v5.object({
  type: v5.literal("question"),
  action: v5.picklist(["answered", "waiting", "deferred"]),
  at: v5.number(),
  sessionId: name,
  session: SessionName,
  questionId: name,
  agent: name,
  reason: v5.string(),
  why: Why,
  isOverruled: v5.boolean(),
  steps: v5.array(v5.object({
    text: v5.string(),
    options: v5.array(v5.string()),
    picked: v5.array(v5.string())
  }))
});
var RepairEntry = v5.object({
  type: v5.literal("repair"),
  at: v5.number(),
  sessionId: name,
  session: SessionName,
  childId: name,
  child: v5.nullable(name),
  agent: name,
  model: name,
  problem: v5.string(),
  remedy: v5.string()
});
var InterventionEntry = v5.object({
  at: v5.number(),
  sessionId: name,
  session: SessionName,
  action: v5.string(),
  reason: v5.string(),
  sentence: v5.string(),
  detail: v5.nullable(name),
  amount: v5.nullable(count),
  questionId: v5.nullable(name),
  subject: v5.nullable(name),
  rule: v5.nullable(name)
});
var TaskEntry = v5.object({
  id: name,
  title: name,
  sessionId: v5.nullable(name),
  state: v5.nullable(name),
  outcome: v5.nullable(v5.picklist(OUTCOMES))
});
var QueueEntry = v5.object({
  directory: name,
  done: v5.array(TaskEntry),
  running: v5.array(TaskEntry),
  left: v5.array(TaskEntry),
  hold: v5.nullable(v5.object({
    reason: v5.picklist(HOLD_REASONS),
    detail: v5.nullable(name),
    taskId: v5.nullable(name)
  })),
  isDriven: v5.boolean()
});
var Counts = v5.object({
  needYou: count,
  atWork: count,
  verified: count,
  notVerified: count,
  notChecked: count,
  setAside: count
});
var Reliability = v5.object({
  name,
  ...tally,
  providerErrors: count,
  successRate: v5.number(),
  typicalMs: v5.nullable(v5.number()),
  slower: v5.boolean(),
  trend: v5.picklist(["up", "down", "flat"]),
  daily: v5.array(v5.nullable(v5.number()))
});
var Overview = v5.object({
  generatedAt: v5.number(),
  warnings: v5.array(v5.string()),
  total: v5.object({
    ...Counts.entries,
    cost: count
  }),
  sessions: v5.array(SessionEntry),
  sessionsSince: v5.number(),
  queues: v5.array(QueueEntry),
  omittedSessions: count,
  earlierUnfinished: count,
  hours: Hours,
  loops: v5.array(Loop),
  undecided: v5.array(QuestionEntry),
  decided: v5.array(v5.variant("type", [QuestionEntry, RepairEntry])),
  omitted: count,
  interventions: v5.array(InterventionEntry),
  omittedInterventions: count,
  tools: v5.array(Reliability),
  models: v5.array(Reliability)
});
var History = v5.object({
  overview: v5.optional(Overview),
  warning: v5.optional(v5.string())
});
// src/report/failing.ts
var FAILING = {
  minCalls: 3,
  rateAbove: 0.3
};
var failureRate = ({
  attempts,
  failedAttempts
}) => attempts === 0 ? 0 : failedAttempts / attempts;
var isFailing = (tally) => tally.attempts + (tally.providerErrors ?? 0) >= FAILING.minCalls && (tally.successRate ?? 1 - failureRate(tally)) < 1 - FAILING.rateAbove;

// src/report/table.ts
import stringWidth2 from "string-width";
var MAX_NAME = 28;
var padding = (text, columns) => " ".repeat(Math.max(0, columns - stringWidth2(text)));
function table(titles, rows, width, tones = []) {
  const all = [titles.map((title) => title.replace(">", "")), ...rows.map((row) => row.map((cell) => terminalSafe(clip(cell))))];
  const widths = titles.map((_, column) => all.reduce((widest, row) => Math.max(widest, stringWidth2(row[column] ?? "")), 0));
  const others = widths.slice(1).reduce((sum, next) => sum + next + 2, 0);
  const nameWidth = Math.max(0, Math.min(widths[0] ?? 0, MAX_NAME, width - others));
  return all.flatMap(([name = "", ...cells], index) => {
    const tone = index === 0 ? "muted" : tones[index - 1] ?? "text";
    const padded = cells.map((cell, at) => {
      const gap = padding(cell, widths[at + 1] ?? 0);
      return titles[at + 1]?.startsWith(">") ? gap + cell : cell + gap;
    });
    const row = (first) => line([first + padding(first, nameWidth), ...padded].join("  ").trimEnd(), tone);
    return stringWidth2(name) > nameWidth ? [line(name, tone), row("")] : [row(name)];
  });
}

// src/report/session-words.ts
import { basename } from "node:path";

// src/report/build/sums.ts
var sum = (items, amount) => items.reduce((total, item) => total + amount(item), 0);

// src/support/time.ts
var HOUR_MS = 60 * 60000;
var DAY_MS = 24 * HOUR_MS;
var WEEK_MS = 7 * DAY_MS;

// src/report/words.ts
var FAILURES = new Map([["rate-limit", "The provider's rate limit was reached"], ["outage", "The provider had an outage"], ["connection", "The connection to the provider was lost"], ["auth", "The provider refused the credentials"], ["quota", "The provider's credit or quota ran out"], ["refused", "The provider refused the request"], ["filtered", "The provider's content filter stopped it"], ["disk", "The disk with OpenCode's data is full"], ["token-limit", "Its reply was cut off at the token limit"]]);
var PROBLEMS = new Map([["empty", "ended with no report"], ["split", "had only the end of its report handed over"], ["unfinished", "stopped after announcing its next step"], ["dropped", "lost its connection mid-reply"], ["step-limit", "reached its step limit"], ["paused", "was paused by its provider"], ["background", "ended before its background command"], ["cut", "was cut off at the token limit"], ["compacted", "ended on a compaction summary"], ["unmarked", "left out its verdict"], ["filtered", "was stopped by a content filter"], ["failed", "failed"], ["stopped", "was stopped by this plugin"]]);
var REMEDIES = new Map([["recovered", "its earlier text was recovered"], ["finalized", "it was asked again and reported"], ["late", "it was resumed and reported"], ["partial", "only partial text was passed on"], ["error", "the parent was told, and can resume it"]]);
var REASONS2 = new Map([["recommended", "the agent's recommendation"], ["fallback", "the first option, as nothing was recommended"], ["routine-part", "a routine part of a question that was deferred"], ["host-stopped", "its host stopped while it was open"], ["guardian", "Guardian requires a person"], ["manual-marker", "the agent asked for a person"], ["stakes", "its stakes were yours to decide"], ["second-opinion", "a second opinion held it"], ["no-opinion", "the agent declared no stakes, and no second opinion came"], ["tripwire", "its words suggested that it needs you"], ["no-options", "it has no options"], ["duplicate-label", "two options have one label"], ["advised-against", "the agent advised against the first option"], ["answer-limit", "the limit of automatic answers was reached"], ["loop", "the agent kept asking it"], ["held", "someone stopped the countdown"], ["draft", "another client was drafting an answer"], ["paused", "answering was paused"], ["switched-off", "smart questions was switched off"], ["budget-exhausted", "the agent would not recommend an answer"], ["remediation-failed", "the agent could not be asked to recommend"], ["unanswered", "nobody answered in time, so away mode closed it"], ["reply-failed", "the automatic answer could not be sent"]]);
var TRENDS = {
  up: "↑ better",
  down: "↓ worse",
  flat: "→ steady"
};
var FEW_CALLS = 10;
var describeTrend = ({
  calls,
  trend
}) => calls < FEW_CALLS && trend === "flat" ? "-" : TRENDS[trend];
var repairLabel = ({
  problem,
  remedy
}) => remedy === "error" || remedy === "partial" || ["unfinished", "dropped", "stopped"].includes(problem) ? "Unfinished" : "Repaired";
var describeFailure = (cause) => FAILURES.get(cause) ?? "Its turn ended in an error";
var describeProblem = (problem) => PROBLEMS.get(problem) ?? problem;
var describeRemedy = (remedy) => REMEDIES.get(remedy) ?? remedy;
var describeErrorClass = (errorClass) => errorClass.replace("nonzero", "non-zero").replaceAll("_", " ");
var describeRepair = ({
  agent,
  problem,
  remedy
}) => `Subagent ${agent} ${describeProblem(problem)}: ${describeRemedy(remedy)}`;
function describeReason({
  why
}) {
  const {
    code
  } = why;
  const stakes = stakesBehind(code, why.detail);
  const detail = stakes ? STAKES_IN_WORDS[stakes] : why.detail;
  return (REASONS2.get(code) ?? code) + (detail ? ` (${detail})` : "");
}
function passedOver({
  options,
  picked
}) {
  const chosen = new Set(picked);
  return options.filter((option) => !chosen.has(option));
}
var formatCount = (count) => Number.isInteger(count) && count < 1000 ? String(count) : count.toLocaleString("en");
var counted = (count, noun) => `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
var NO_TEXT = "(its text was not stored)";
function describePeriod(since, now) {
  if (since === null)
    return "all time";
  const hours = (now - since) / HOUR_MS;
  if (!Number.isInteger(hours))
    return `since ${formatTime(since)}`;
  return `the last ${hours > 24 && hours % 24 === 0 ? counted(hours / 24, "day") : counted(hours, "hour")}`;
}
function formatSuccess(tally) {
  if (tally.attempts === 0 && tally.successRate === undefined)
    return "-";
  const rate = tally.successRate ?? 1 - failureRate(tally);
  return `${Math.min(rate < 1 ? 99 : 100, Math.max(rate > 0 ? 1 : 0, Math.round(100 * rate)))}%`;
}
function formatTypical({
  typicalMs: ms,
  slower
}) {
  if (ms === null)
    return "-";
  return (slower ? ">" : "≤") + (ms < 1000 ? `${ms}ms` : ms < 60000 ? `${ms / 1000}s` : `${ms / 60000}min`);
}
function formatDuration(ms) {
  if (ms < 60000)
    return `${Math.max(0, Math.floor(ms / 1000))}s`;
  const minutes = Math.floor(ms / 60000);
  return ms < HOUR_MS ? `${minutes}m` : `${formatCount(Math.floor(minutes / 60))}h ${minutes % 60}m`;
}
var formatCost = (dollars) => dollars > 0 && dollars < 0.005 ? "<$0.01" : `$${dollars.toFixed(2)}`;
var LAST_TIME = 8640000000000000;
var timeFormat;
var formatTime = (at) => (timeFormat ??= new Intl.DateTimeFormat("en", {
  month: "short",
  day: "numeric",
  hour: "2-digit",
  minute: "2-digit",
  hourCycle: "h23"
})).format(Math.min(Math.max(at, 0), LAST_TIME));

// src/report/work-words.ts
var summaryOf = ({
  summary,
  reason
}) => reason.includes("It said: ") || reason.includes(summary) ? "" : summary;
var describeLines = ({
  added,
  removed
}) => `+${formatCount(added)} -${formatCount(removed)}`;
var describeFilesDoubt = (doubt) => ({
  overlap: "Another session worked in this folder at the same time, so some of these changes may be its.",
  "late-start": "Its work began before away mode did, so some of these changes may be older than the session.",
  restart: "Its host stopped during its work, so these take in whatever anyone changed before the restart."
})[doubt];
function countFiles({
  files,
  omittedFiles,
  filesDoubt
}) {
  const count = counted(files.length + omittedFiles, "file");
  return filesDoubt ? `${count} changed in its folder` : `Changed ${count}`;
}
var diffCommand = (id) => `companion diff ${quoteForShell(id)}`;
var RULE_ADVICE = "To allow every call like it, until you take that back, merge this into opencode.json:";

// src/report/intervention-words.ts
var LIMITS = new Map([["refusal-limit", "the limit of refusals was reached, so its prompts now wait"], ["hang-limit", "it kept hanging after it was resumed"], ["retry-limit", "it kept failing for as long as resumes are tried"], ["restart-limit", "its host kept stopping after it was resumed"], ["late-reset", "its limit resets too late for this night"], ["budget", "it has spent its budget"], ["too-late", "its resume was overdue for too long"], ["run", "it was started by opencode run, which has exited"], ["host-error", "the host did not carry out the plugin's step"], ["switched-off", "away mode went off before the wait was over"], ["undo", "you had an undo open, which a resume would have made permanent"]]);
var inMidSentence = (text) => text.charAt(0).toLowerCase() + text.slice(1);
function describeLoopCause(detail, amount) {
  const often = amount === null ? "again and again" : counted(amount, "time");
  if (detail === "output-limit")
    return `its reply was cut off at the output limit ${often}`;
  if (detail === "compaction")
    return `it was compacted after every step, ${often}`;
  return detail ? `the same ${detail} call failed ${often}` : `the same call got the same result ${often}`;
}
function describeCause({
  action,
  reason,
  detail,
  amount
}) {
  if (action === "refused" && reason === "run")
    return "opencode run rejects every prompt";
  switch (reason) {
    case "unanswered":
      return "nobody answered in time";
    case "prose-question":
      return "it ended on a question in prose";
    case "renewed":
      return "the night's budget had stopped it";
    case "host-stopped":
      return "its host had stopped";
    case "check-failed":
      return "its check failed";
    case "check-timed-out":
      return "its check ran out of time";
    case "unfinished":
      return "it had stopped early";
    case "lost-task":
      return "a compaction had lost your request, so it got that again";
    case "loop":
      return describeLoopCause(detail, amount);
    case "hung":
      return amount === null ? "it had hung" : `it showed no progress for ${formatDuration(amount)}`;
    case "budget":
      return `${detail === "total" ? "the project reached the night's" : "it reached its"} budget${amount === null ? "" : `, with ${formatCost(amount)} spent`}`;
    default:
      return LIMITS.get(reason) ?? inMidSentence(describeFailure(reason));
  }
}
function describeResumes(run) {
  const resumes = run.filter(({
    action
  }) => action === "resumed");
  const last = run.at(-1);
  const done = resumes.length > 0 ? `Resumed it ${counted(resumes.length, "time")}` : `Planned ${counted(run.length, "resume")}`;
  const pending = resumes.length > 0 && last?.action === "planned-resume" ? ", and planned another resume" : "";
  const causes = [...new Set(run.map(describeCause))].join("; ");
  return `${done} since ${formatTime(run[0]?.at ?? 0)}${pending}: ${causes}.`;
}

// src/report/outcome-words.ts
function describeOutcome(outcome, check) {
  if (outcome !== "done")
    return outcome;
  if (check && check.weakened.length > 0)
    return "done, tests weakened";
  return check?.status === "passed" ? "done, not verified" : "done, not checked";
}

// src/report/session-words.ts
var ABORTS = new Map([["refusal", "A permission was refused, or a question dismissed."], ["companion", "This plugin stopped it."]]);
var CAUSES = new Map([["question", "questions"], ["permission", "permission prompts"], ["form", "approvals and forms"], ["asked", "questions in prose"], ["retrying", "waiting to retry"]]);
var labelOf = ({
  state,
  outcome,
  check
}) => outcome ? describeOutcome(outcome, check) : state;
function lookOf({
  state,
  outcome,
  needsYou
}) {
  if (outcome === "verified")
    return outcome;
  if (outcome === "failing")
    return "failed";
  if (outcome === "blocked")
    return "asked";
  if (outcome || state === "finished" || state === "aborted")
    return needsYou ? "unfinished" : outcome ? "finished" : state;
  return state;
}
function titleOf({
  id,
  title,
  directory
}) {
  return title || `Untitled session${directory ? ` in ${basename(directory)}` : ""} (${id})`;
}
var describeSession = (session) => titleOf(session) + (session.childTitle === null ? "" : ` › ${session.childTitle || "a subagent"}`);
function sessionFacts(session) {
  const {
    state,
    since,
    project,
    worktree,
    cost,
    workedMs,
    files,
    filesChanged,
    beganEarlier
  } = session;
  const when = state === "running" ? " so far" : `, ${state === "waiting" ? "waiting since" : "until"} ${formatTime(since)}`;
  return [`worked ${formatDuration(workedMs)}${when}`, basename(project) + (worktree === null ? "" : `, worktree ${basename(worktree)}`), formatCost(cost) + (beganEarlier ? " since it began" : ""), ...filesChanged > 0 && files.length === 0 ? [`${counted(filesChanged, "file")} changed meanwhile`] : [], ...state === "finished" && !session.outcome ? ["not checked"] : [], ...session.isDismissed ? ["dismissed"] : []];
}
function describeTotal({
  total
}) {
  const others = [[total.atWork, "at work"], [total.verified, "verified"], [total.notVerified, "not verified"], [total.notChecked, "not checked"], [total.setAside, "set aside"]];
  return [`${formatCount(total.needYou)} ${total.needYou === 1 ? "needs" : "need"} you`, ...others.flatMap(([count, words]) => count > 0 ? `${formatCount(count)} ${words}` : []), formatCost(total.cost)].join(" · ");
}
var earlierNote = ({
  earlierUnfinished: count
}) => count > 0 && `${counted(count, "earlier session")} asked, failed or ${count === 1 ? "was" : "were"} interrupted, and may still need you. A longer --since in companion report lists ${count === 1 ? "it" : "them"}.`;
var placeSession = (session) => describeSession(session) + (session.title && session.directory ? ` · ${basename(session.directory)}` : "");
var describeLoop = ({
  tool,
  count,
  errorClass,
  cost
}) => `The same ${tool} call failed ${formatCount(count)} times (${describeErrorClass(errorClass)}), ${cost === null ? "at an unknown cost" : `costing ${formatCost(cost)}`}`;
function loopNote({
  id
}, loops) {
  const [longest, ...others] = loops.filter(({
    session
  }) => session.id === id);
  return longest && `${describeLoop(longest)}.${others.length > 0 ? ` It had ${counted(others.length, "more loop")}.` : ""}`;
}
var totalOf = (byCause) => sum(Object.values(byCause), (ms) => ms);
var describeCauses = (byCause) => Object.entries(byCause).map(([cause, ms]) => `${CAUSES.get(cause) ?? cause} ${formatDuration(ms)}`).join(", ");

// src/report/sections.ts
var BARS = "▁▂▃▄▅▆▇█";
function decisionLines({
  decided,
  omitted
}) {
  if (decided.length === 0)
    return [line("No automatic answer or repair is recorded for this period.", "muted")];
  const rest = omitted > 0 ? [line(`And ${formatCount(omitted)} older ones.`, "muted")] : [];
  return [...decided.flatMap((entry) => entry.type === "repair" ? repairLines(entry) : answerLines(entry)), ...rest];
}
var origin = ({
  at,
  session
}) => line(`${formatTime(at)} · ${clip(placeSession(session))}`, "muted", 2);
function repairLines(repair) {
  const label = repairLabel(repair);
  const [sign, tone] = label === "Repaired" ? ["+", "text"] : ["!", "warning"];
  return [line(`${sign} ${label}: ${describeRepair(repair)}`, tone), origin(repair)];
}
function answerLines(question) {
  const {
    questionId,
    session,
    isOverruled
  } = question;
  const target = {
    key: `${session.id} ${questionId}`,
    sessionId: session.id,
    directory: session.directory,
    question: isOverruled ? undefined : question
  };
  const subquestions = question.steps.flatMap((subquestion) => {
    const {
      text,
      picked
    } = subquestion;
    const others = passedOver(subquestion);
    return [line(`${isOverruled ? "↺ Overruled" : "✓ Answered"}: ${clip(text) || NO_TEXT}`), ...picked.length > 0 ? [line(`Chose: ${clip(picked.join(", "))}`, isOverruled ? "muted" : "success", 2)] : [], ...others.length > 0 ? [line(`Passed over: ${clip(others.join(", "))}`, "muted", 2)] : []];
  });
  const lines = [...subquestions, line(`Why: ${clip(describeReason(question))}`, "muted", 2), origin(question)];
  return lines.map((each) => ({
    ...each,
    target
  }));
}
function reliabilityLines(rows, width) {
  if (rows.length === 0)
    return [line("No calls are recorded for this period.", "muted")];
  const withErrors = rows.some(({
    providerErrors
  }) => providerErrors > 0);
  const cells = rows.map((row) => [row.name, formatSuccess(row), formatCount(row.attempts), ...withErrors ? [formatCount(row.providerErrors)] : [], formatTypical(row), describeTrend(row), row.daily.map((rate) => rate === null ? "·" : BARS[Math.floor(rate * (BARS.length - 1))]).join("")]);
  const tones = rows.map((row) => {
    if (isFailing(row))
      return "error";
    return row.trend === "down" || row.successRate < 0.9 ? "warning" : "text";
  });
  return table(["", ">Success", ">Calls", ...withErrors ? [">Provider errors"] : [], ">Typical", "Trend", "14 days"], cells, width, tones);
}
function featureLines(features, version, problems) {
  const states = Object.entries(features).map(([feature, on]) => `${feature} ${on ? "on" : "off"}`);
  return [line([`Companion ${version}`, ...states].join(" · "), "muted"), ...problems.map((problem) => line(problem, "error"))];
}
// src/report/queue-lines.ts
import { basename as basename2 } from "node:path";

// src/report/queue-words.ts
var RESUME = "To go on anyway: companion queue resume";
var ENDS = new Map([["finished", "ended, not checked"], ["asked", "ended on a question"], ["cut", "cut off"], ["gone", "its session is gone"]]);
function describeHold({
  reason,
  detail,
  taskId
}) {
  return {
    failing: `the check of task ${taskId} is failing. It goes on once that session passes its check. ${RESUME}`,
    aborted: `task ${taskId} was aborted. To go on: companion queue resume`,
    "gave-up": `away mode has given up on task ${taskId}. It goes on once that session comes to a good end. ${RESUME}`,
    "cannot-start": `${taskId ? `task ${taskId} cannot start` : "it cannot go on"}: ${detail}. Remove the task, or try again with: companion queue resume`,
    elsewhere: `task ${taskId} began in another OpenCode, which has stopped. Start that one again, or remove the task.`,
    budget: "the night's budget, awayMode.maxTotalCost, is spent."
  }[reason];
}
var strandedIn = ({
  running,
  left,
  hold,
  isDriven
}) => hold || !isDriven ? running.length + left.length : 0;
function describeQueue(queue) {
  const {
    done,
    running,
    left,
    hold,
    isDriven
  } = queue;
  const counts = `${formatCount(done.length)} done, ${running.length} ${isDriven ? "running" : "started"}, ${formatCount(left.length)} left.`;
  if (hold)
    return `${counts} It is held: ${describeHold(hold)}`;
  if (isDriven || left.length + running.length === 0)
    return counts;
  return `${counts} Nothing is working on it. Switch away mode on in OpenCode, or run: companion queue run`;
}
function describeTask({
  id,
  title,
  state,
  outcome
}) {
  const result = outcome === "done" ? "done, not verified" : outcome ?? (state && (ENDS.get(state) ?? state));
  return `${id}  ${result ? `${result}: ` : ""}${title || NO_TEXT}`;
}
function withQueues(report, queues) {
  const isCounted = ({
    sessionId
  }) => report.sessions.some(({
    id,
    needsYou
  }) => needsYou && id === sessionId);
  const stranded = sum(queues, (queue) => strandedIn({
    ...queue,
    running: queue.running.filter((task) => !isCounted(task))
  }));
  return {
    ...report,
    queues,
    total: {
      ...report.total,
      needYou: report.total.needYou + stranded
    }
  };
}

// src/report/queue-lines.ts
function queueLines(queue, most = 12) {
  const {
    directory,
    done,
    running,
    left
  } = queue;
  const more = (count, what) => count > 0 ? [line(`And ${formatCount(count)} more ${what}.`, "muted", 2)] : [];
  return [line(`Queue of ${basename2(directory)}: ${describeQueue(queue)}`, strandedIn(queue) > 0 ? "warning" : "text"), ...more(done.length - most, "done before these"), ...done.slice(-most).map((task) => line(`${task.outcome === "verified" ? "✓" : "·"} ${describeTask(task)}`, "muted", 2)), ...running.map((task) => line(`▸ ${describeTask(task)}`, "text", 2)), ...left.slice(0, most).map((task) => line(`○ ${describeTask(task)}`, "text", 2)), ...more(left.length - most, "left")];
}
// src/report/inbox.ts
function inboxOf({
  sessions,
  undecided
}) {
  const entries = new Map;
  for (const session of sessions)
    if (session.needsYou)
      entries.set(session.id, {
        name: {
          ...session,
          childTitle: null
        },
        session,
        questions: []
      });
  for (const question of undecided.toReversed()) {
    const name = {
      ...question.session,
      childTitle: null
    };
    const entry = entries.get(name.id) ?? {
      name,
      session: undefined,
      questions: []
    };
    entries.set(name.id, entry);
    entry.questions.push(question);
  }
  return [...entries.values()];
}

// src/report/intervention-groups.ts
var SHORTEST_RUN = 3;
var LEAVES_WORK_UNDONE = new Set(["deferred", "refused", "stopped", "gave-up"]);
function groupInterventions({
  interventions,
  undecided
}) {
  const listed = new Set(undecided.map(keyOf));
  const byRoot = new Map;
  for (const step of interventions) {
    const group = byRoot.get(step.session.id) ?? {
      root: {
        ...step.session,
        childTitle: null
      },
      steps: []
    };
    group.steps.push(step);
    byRoot.set(step.session.id, group);
  }
  function toRow(step) {
    const {
      at,
      sentence,
      action,
      detail,
      session
    } = step;
    return {
      at,
      sentence,
      subagent: session.childTitle === "" ? "a subagent" : session.childTitle,
      question: action === "deferred" && !listed.has(keyOf(step)) ? detail : null,
      leavesWorkUndone: LEAVES_WORK_UNDONE.has(action),
      steps: [step]
    };
  }
  function toRows(run) {
    const last = run.at(-1);
    return last && run.length >= SHORTEST_RUN ? [{
      ...toRow(last),
      sentence: describeResumes(run),
      steps: run
    }] : run.map(toRow);
  }
  return [...byRoot.values()].map(({
    root,
    steps
  }) => ({
    root,
    rows: runsOf(steps.toReversed()).flatMap(toRows)
  }));
}
var keyOf = ({
  sessionId,
  questionId
}) => `${sessionId}
${questionId}`;
var isRetry = ({
  action,
  reason
}) => action === "planned-resume" || action === "resumed" && reason !== "hung";
function runsOf(steps) {
  const runs = [];
  for (const step of steps) {
    const run = runs.at(-1) ?? [];
    const [first] = run;
    if (first && isRetry(first) && isRetry(step) && first.sessionId === step.sessionId)
      run.push(step);
    else
      runs.push([step]);
  }
  return runs;
}

// src/report/intervention-lines.ts
var MAX_SESSIONS = 10;
var MAX_ROWS_EACH = 12;
function interventionLines(overview) {
  const shown = groupInterventions(overview).slice(0, MAX_SESSIONS).map(({
    root,
    rows
  }) => ({
    root,
    rows: rows.slice(-MAX_ROWS_EACH)
  }));
  const stepsShown = sum(shown, ({
    rows
  }) => sum(rows, ({
    steps
  }) => steps.length));
  const omitted = overview.omittedInterventions + overview.interventions.length - stepsShown;
  return [...shown.flatMap(({
    root,
    rows
  }) => [line(clip(placeSession(root))), ...rows.flatMap(rowLines)]), ...omitted > 0 ? [line(`And ${counted(omitted, "older step")}, listed by companion report --html or --json.`, "muted")] : []];
}
function rowLines({
  at,
  sentence,
  subagent,
  question,
  leavesWorkUndone
}) {
  const parts = [formatTime(at), ...subagent === null ? [] : [`in ${clip(subagent)}`], clip(sentence)];
  return [line(parts.join(" · "), leavesWorkUndone ? "warning" : "muted", 2), ...question ? [line(clip(question), "muted", 4)] : []];
}

// src/report/session-lines.ts
var MAX_LOOPS = 10;
var MAX_FILES = 5;
var LOOKS = {
  waiting: ["?", "warning"],
  asked: ["?", "warning"],
  stalled: ["!", "error"],
  failed: ["✗", "error"],
  interrupted: ["✗", "error"],
  unfinished: ["!", "warning"],
  running: ["▸", "text"],
  aborted: ["-", "text"],
  finished: ["·", "text"],
  verified: ["✓", "text"]
};
function nightLines(overview, {
  place,
  withCommands
}) {
  const {
    sessions,
    warnings,
    omittedSessions,
    sessionsSince,
    generatedAt
  } = overview;
  const earlier = earlierNote(overview);
  const inbox = inboxOf(overview);
  const toLines = (entry) => entryLines(entry, overview, withCommands);
  const queues = (isStranded) => overview.queues.flatMap((queue) => strandedIn(queue) > 0 === isStranded ? queueLines(queue) : []);
  const [needs, calmQueues] = [[...inbox.flatMap(toLines), ...queues(true)], queues(false)];
  const others = sessions.flatMap((session) => session.needsYou ? [] : toLines({
    name: {
      ...session,
      childTitle: null
    },
    session,
    questions: []
  }));
  const ending = sessions.length === 0 ? [line("No session is recorded for this period.", "muted")] : [...omittedSessions > 0 ? [line(`And ${formatCount(omittedSessions)} more.`, "muted")] : [], hoursLine(overview.hours)];
  const steps = interventionLines(overview);
  return [...section(describeTotal(overview), [line(`While you were away: ${describePeriod(sessionsSince, generatedAt)} · ${place}`, "muted"), ...warnings.map((warning) => line(warning, "error")), ...earlier ? [line(earlier, "warning")] : []]), ...needs.length > 0 ? section("Needs you", needs) : [], ...calmQueues.length > 0 ? section("Queue", calmQueues) : [], ...section(inbox.length > 0 && others.length > 0 ? "Other sessions" : "Sessions", [...others, ...ending]), ...section("Questions and repairs", decisionLines(overview)), ...steps.length > 0 ? section("Steps taken for you", steps) : [], ...loopSection(overview)];
}
function entryLines({
  name,
  session,
  questions
}, {
  loops
}, withCommands) {
  const target = {
    key: `${name.id} ${session?.needsYou}`,
    sessionId: name.id,
    directory: name.directory,
    restsSince: session && session.state !== "running" && session.state !== "waiting" ? session.since : undefined,
    canDismiss: !session || session.needsYou && (session.state !== "waiting" || questions.some(isDeferred)),
    question: questions.find(isDeferred)
  };
  const asked = questions.flatMap(questionLines);
  if (!session)
    return [line(`? ${clip(placeSession(name))}`, "warning"), ...asked].map((each) => ({
      ...each,
      target
    }));
  const [sign, tone] = LOOKS[lookOf(session)];
  const loop = loopNote(session, loops);
  const summary = summaryOf(session);
  const commands = [session.command, ...session.files.length > 0 ? [diffCommand(session.id)] : []];
  return [line(`${sign} ${labelOf(session)}: ${clip(titleOf(session))} · ${clip(session.reason)}`, tone), ...asked, ...session.refusals.flatMap(({
    rule
  }) => rule ? line(`${RULE_ADVICE} ${rule}`, "text", 2) : []), ...loop ? [line(loop, "warning", 2)] : [], ...summary ? [line(`It said: "${summary}"`, "text", 2)] : [], ...fileLines(session), line(sessionFacts(session).join(" · "), "muted", 2), ...withCommands ? commands.map((command) => line(command, "muted", 2)) : []].map((each) => ({
    ...each,
    target
  }));
}
var isDeferred = ({
  action
}) => action === "deferred";
function questionLines(question) {
  const label = isDeferred(question) ? "Still undecided" : "Waiting for you";
  const {
    childTitle
  } = question.session;
  const where = childTitle === null ? "" : ` · in ${childTitle || "a subagent"}`;
  return [...question.steps.flatMap(({
    text,
    options
  }) => [line(`${label}: ${clip(text) || NO_TEXT}`, "warning", 2), ...options.length > 0 ? [line(`Options: ${clip(options.join(", "))}`, "muted", 4)] : []]), line(`Why: ${clip(describeReason(question))} · ${formatTime(question.at)}${clip(where)}`, "muted", 4)];
}
function fileLines(session) {
  const {
    files,
    omittedFiles,
    filesDoubt
  } = session;
  if (files.length === 0)
    return [];
  const named = files.slice(0, MAX_FILES).map((file) => `${clip(file.path)} (${describeLines(file)})`);
  const more = files.length + omittedFiles - named.length;
  return [line(`${countFiles(session)}: ${named.join(", ")}${more > 0 ? ` and ${formatCount(more)} more` : ""}`, "text", 2), ...filesDoubt ? [line(describeFilesDoubt(filesDoubt), "muted", 2)] : []];
}
function hoursLine({
  workedMs,
  waitedMs,
  deadMs
}) {
  const part = (label, byCause) => totalOf(byCause) > 0 ? [`${label} ${formatDuration(totalOf(byCause))} (${describeCauses(byCause)})`] : [];
  return line([`Worked ${formatDuration(workedMs)}`, ...part("waited for you", waitedMs), ...part("lost to failures and stalls", deadMs)].join(" · "));
}
function loopSection({
  loops
}) {
  const entries = loops.slice(0, MAX_LOOPS).flatMap((loop) => [line(`! ${describeLoop(loop)}`, "warning"), line(`${formatTime(loop.at)} · ${loop.model} · ${clip(placeSession(loop.session))}`, "muted", 2)]);
  const rest = loops.length > MAX_LOOPS ? [line(`And ${loops.length - MAX_LOOPS} shorter ones.`, "muted")] : [];
  return loops.length > 0 ? section("Loops", [...entries, ...rest]) : [];
}
// src/protocol/ui-text.ts
import * as v7 from "valibot";

// src/support/setting.ts
import * as v6 from "valibot";
var LONGEST_TIMER_MS = 2 ** 31 - 1;
var NOT_BLANK = "a string that is not blank";
var nonBlank = v6.pipe(v6.string(NOT_BLANK), v6.regex(/\S/, NOT_BLANK));
function text(fallback, description2) {
  return v6.optional(v6.pipe(nonBlank, v6.description(description2)), fallback);
}

// src/protocol/ui-text.ts
var uiText = v7.object({
  autoTitle: text("AUTO · answering in", "Title of a countdown. The seconds follow it."),
  autoSubtitle: text("Any key or click stops the countdown.", "The last line of a countdown."),
  fallback: text("No recommendation, so the first option", "Heading above the picks when they are a fallback."),
  recommendation: text("Recommendation", "Heading above the picks during a countdown."),
  disabled: text("Countdown stopped. Answer when you are ready.", "Shown once the user holds a question."),
  autoReplyFailed: text("The automatic answer could not be sent. Please answer it yourself.", "Shown when sending the answer failed."),
  agent: text("Agent", "Labels the agent of a subagent's question."),
  session: text("Session", "Labels the session of a subagent's question."),
  manualTitle: text("MANUAL · your decision is needed", "Title of a question that a person must answer."),
  manualSubtitle: text("This question will not be answered automatically.", "The line under `manualTitle`."),
  manualMarker: text("The agent asked for a person to decide", "Reason: a manual marker, which follows."),
  stakes: text("The stakes are yours to decide", "Reason: the declared stakes. One of the six lines below follows."),
  secondOpinion: text("A second opinion says that this needs you", "Reason: the second opinion. One of the six lines below follows."),
  noOpinion: text("The agent declared no stakes, and no second opinion came", "Reason: no model has said that a timer may answer."),
  routine: text(STAKES_IN_WORDS.routine, "The stakes `routine`, when `answerStakes` leaves them out."),
  destructive: text(STAKES_IN_WORDS.destructive, "The stakes `destructive`."),
  outward: text(STAKES_IN_WORDS.outward, "The stakes `outward`."),
  money: text(STAKES_IN_WORDS.money, "The stakes `money`."),
  access: text(STAKES_IN_WORDS.access, "The stakes `access`."),
  personal: text(STAKES_IN_WORDS.personal, "The stakes `personal`."),
  tripwire: text("These words suggest that it needs you", "Reason: a word check or one of your lists matched. The words follow."),
  timerAnswer: text("chosen by a timer", "Follows an automatic answer in the transcript, in brackets."),
  guardian: text("Guardian requires a person to answer", "Reason: a Guardian handoff forbids an automatic answer."),
  noOptions: text("There is no option to choose", "Reason: a subquestion without options."),
  duplicateLabel: text("Two options have the same label", "Reason: a picked label occurs twice."),
  advisedAgainst: text("The agent advises against the first option", "Reason: a fallback would pick an option that the agent advises against."),
  answerLimit: text("The limit of automatic answers is reached", "Reason: `maxAutoAnswers`."),
  loop: text("The agent keeps asking the same question", "Reason: a question loop."),
  draft: text("Another client is drafting an answer", "Reason: a draft lock."),
  paused: text("Automatic answers are paused", "Reason and notice: `/companion-pause`."),
  resumed: text("Automatic answers are on again", "Notice after resuming."),
  pauseEnded: text("The pause has ended", "Notice when away mode ends a pause, or when smart questions is off."),
  awayOn: text("Away mode is on", "Title of the dialog with which `/companion-away` switches it on."),
  awayOff: text("Away mode is off", "Notice after ending away mode."),
  awayAlreadyOn: text("Away mode is already on", "Title of the dialog that `/companion-away` opens while it is on."),
  keepAwayOn: text("Keep it on", "The first choice in that dialog."),
  switchAwayOff: text("Switch it off for every session of this project", "The second choice in that dialog."),
  useCheck: text("Use this check", "A further choice in that dialog. A file's name and the command follow."),
  forgetCheck: text("Forget the remembered check", "The last choice in that dialog."),
  pausedIndicator: text("PAUSED · no automatic answers", "Shown on every screen during a pause."),
  awayIndicator: text("AWAY · working unattended", "Shown on every screen while away mode is on."),
  awayUntil: text("until", "Follows `awayIndicator`, before the time at which away mode ends."),
  resumesAt: text("this session resumes at", "Follows `awayIndicator`, before the time of a planned resume."),
  switchedOff: text("Smart questions is switched off", "Reason and notice: `enabled` is false."),
  errorTitle: text("ERROR · please answer this yourself", "Title after a failure."),
  missed: text("Asked before this terminal attached. To answer here, interrupt the agent and type your reply.", "Shown when V1 does not display the question itself."),
  hiddenQuestion: text("WAITING · a subagent's question", "Title of a question that V1 does not display."),
  hiddenPermission: text("WAITING · a subagent needs permission", "Title of a permission prompt that V1 does not display."),
  hiddenHint: text("OpenCode cannot show this here. Answer it in the web client, or interrupt the agent.", "The last line under those two titles."),
  attempt: text("Attempt", "Labels the count of corrections."),
  unclassifiedTitle: text("UNCLASSIFIED · no recommendation", "Title while the agent is being corrected."),
  unclassifiedSubtitle: text("Asking the agent to recommend an answer.", "The line under `unclassifiedTitle`."),
  remediationFailed: text("The agent could not be asked for a recommendation. Please answer it yourself.", "Shown when a correction could not be delivered."),
  budgetExhausted: text("The agent would not recommend an answer. Please answer it yourself.", "Shown when the limit of corrections is reached.")
});

// src/protocol/messages.ts
var StateOfAnyBuild = v8.object({
  type: v8.literal("state"),
  build: v8.optional(v8.string())
});
var State = v8.object({
  type: v8.literal("state"),
  build: v8.string(),
  answering: v8.picklist(["on", "paused", "off"]),
  switches: v8.object({
    paused: v8.boolean(),
    away: v8.boolean(),
    awayForMs: v8.optional(v8.number())
  }),
  panels: v8.array(Panel),
  subagentPrompts: v8.array(SubagentPrompt),
  resumes: v8.array(v8.object({
    sessionId: v8.string(),
    inMs: v8.number()
  })),
  problems: v8.array(v8.string()),
  wantsInput: v8.boolean(),
  text: uiText
});
var OverviewMessage = v8.object({
  type: v8.literal("overview"),
  ...History.entries,
  needs: v8.array(v8.object({
    sessionId: v8.string(),
    title: v8.string(),
    text: v8.string(),
    since: v8.number(),
    questionId: v8.optional(v8.string())
  })),
  queues: v8.array(QueueEntry),
  isOfAllProjects: v8.boolean(),
  at: v8.number(),
  features: v8.record(v8.string(), v8.boolean()),
  version: v8.string()
});
var ServerMessage = v8.variant("type", [
  v8.object({
    type: v8.literal("started")
  }),
  v8.object({
    type: v8.literal("ping")
  }),
  v8.object({
    type: v8.literal("switched"),
    requestId: v8.string(),
    problem: v8.optional(v8.string())
  }),
  v8.object({
    type: v8.literal("summarised"),
    requestId: v8.string(),
    summary: v8.optional(AwaySummary)
  }),
  v8.object({
    type: v8.literal("acted"),
    requestId: v8.string(),
    problem: v8.optional(v8.string())
  }),
  v8.object({
    type: v8.literal("question-read"),
    requestId: v8.string(),
    asked: v8.optional(v8.array(Asked))
  }),
  v8.object({
    type: v8.literal("queue-read"),
    requestId: v8.string(),
    queue: QueueEntry,
    problem: v8.optional(v8.string())
  }),
  State,
  OverviewMessage
]);

// src/support/build.ts
var BUILD = "49cecc001658";

// src/tui/connection.ts
var FIRST_RETRY_MS = 250;
var LAST_RETRY_MS = 32000;
var MAX_WAIT_MS = 20000;
var STALE_MS = 60000;
var ASK_AGAIN_MS = 1000;
var RESEND_DELAYS_MS = [0, 100, 200, 400];
function connect({
  channel,
  directory,
  viewedSession
}) {
  const [state, setState] = createSignal5();
  const [isOtherBuild, setOtherBuild] = createSignal5(false);
  const [overview, setOverview] = createSignal5();
  const project = createMemo4((last) => directory() ?? last);
  const held = new Set;
  const waiting = [];
  const awaitingReply = new Map;
  let retry;
  let greetedAt = performance.now();
  let wantsAllProjects = false;
  const hasAnswered = () => state() !== undefined || isOtherBuild();
  const sendOnce = (message, to) => channel.send({
    ...message,
    build: BUILD
  }, to).then(() => true, () => false);
  async function request(message) {
    const meantFor = project();
    for (const delayMs of RESEND_DELAYS_MS) {
      if (await sendOnce(message))
        return true;
      await new Promise((resolve) => setTimeout(resolve, delayMs).unref());
      if (project() !== meantFor)
        return false;
    }
    return sendOnce(message);
  }
  function sayHello(retryMs = FIRST_RETRY_MS) {
    clearTimeout(retry);
    if (retryMs <= LAST_RETRY_MS)
      retry = setTimeout(() => sayHello(retryMs * 2), retryMs).unref();
    greetedAt = performance.now();
    sendOnce({
      type: "hello"
    });
  }
  function receive(message) {
    if (message.type === "overview")
      return void (message.isOfAllProjects === wantsAllProjects && setOverview(message));
    if ("requestId" in message)
      return awaitingReply.get(message.requestId)?.(message);
    if (message.type === "ping")
      return void request({
        type: "hello"
      });
    if (message.type === "started") {
      setState((last) => last && {
        ...last,
        panels: [],
        subagentPrompts: []
      });
      return sayHello();
    }
    for (const id of held)
      if (!message.panels.some((panel) => panel.id === id))
        held.delete(id);
    setState({
      ...message,
      receivedAt: performance.now()
    });
  }
  async function awaitState() {
    if (!hasAnswered()) {
      sayHello();
      await new Promise((resolve) => {
        waiting.push(resolve);
        setTimeout(resolve, MAX_WAIT_MS).unref();
      });
    }
    return isOtherBuild() ? OTHER_BUILD : state() ?? UNREACHABLE;
  }
  function ask(message) {
    const requestId = crypto.randomUUID();
    return new Promise((resolve) => {
      awaitingReply.set(requestId, resolve);
      setTimeout(() => resolve(undefined), MAX_WAIT_MS).unref();
      request({
        ...message,
        requestId
      }).then((sent) => sent || resolve(undefined));
    }).finally(() => awaitingReply.delete(requestId));
  }
  function askProject(to, message) {
    const requestId = crypto.randomUUID();
    const where = to ?? project();
    const send = () => void sendOnce({
      ...message,
      requestId
    }, where);
    const again = setInterval(send, ASK_AGAIN_MS).unref();
    return new Promise((resolve) => {
      awaitingReply.set(requestId, resolve);
      setTimeout(() => resolve(undefined), MAX_WAIT_MS).unref();
      send();
    }).finally(() => {
      clearInterval(again);
      awaitingReply.delete(requestId);
    });
  }
  function onMessage(message, isFromOtherProject = false) {
    if (isFromOtherProject && awaitingReply.size === 0)
      return;
    const parsed = v9.safeParse(ServerMessage, message);
    if (isFromOtherProject)
      return parsed.success && "requestId" in parsed.output ? receive(parsed.output) : undefined;
    if (parsed.success)
      receive(parsed.output);
    if (!v9.is(StateOfAnyBuild, message))
      return;
    setOtherBuild(message.build !== BUILD);
    if (!parsed.success)
      setState(undefined);
    if (!hasAnswered())
      return;
    clearTimeout(retry);
    for (const wake of waiting.splice(0))
      wake();
  }
  function forgetServer() {
    setState(undefined);
    setOtherBuild(false);
  }
  channel.onMessage((...received) => batch(() => onMessage(...received)));
  createEffect3(on2(project, forgetServer, {
    defer: true
  }));
  createEffect3(on2([project, createMemo4(viewedSession)], () => sayHello()));
  onCleanup6(() => clearTimeout(retry));
  return {
    state,
    isOtherBuild,
    request,
    awaitState,
    async setSwitch(message) {
      const reply = await ask(message);
      return reply?.type === "switched" ? reply : undefined;
    },
    async awaySummary() {
      const reply = await ask({
        type: "away-summary"
      });
      return reply?.type === "summarised" ? reply.summary : undefined;
    },
    refreshIfStale() {
      if (performance.now() - greetedAt > STALE_MS)
        sayHello();
    },
    overview,
    askProject,
    async loadOverview(isOfAllProjects = false, keepsLast = false) {
      if (!keepsLast)
        setOverview(undefined);
      wantsAllProjects = isOfAllProjects;
      const ready = await awaitState();
      if (typeof ready === "string")
        setOverview(ready);
      else if (!await request({
        type: "report",
        isOfAllProjects
      }))
        setOverview(UNREACHABLE);
    },
    hold(questionId) {
      if (held.has(questionId))
        return;
      held.add(questionId);
      request({
        type: "hold",
        questionId
      }).then((sent) => sent || held.delete(questionId));
    }
  };
}

// src/tui/indicator.ts
function indicatorOf({
  switches,
  resumes,
  text
}, now, sessionId) {
  if (switches.paused)
    return {
      text: terminalSafe(text.pausedIndicator),
      color: "warning"
    };
  if (!switches.away)
    return;
  const resume = resumes.find((planned) => planned.sessionId === sessionId);
  if (resume)
    return {
      text: terminalSafe(`${text.awayIndicator} · ${text.resumesAt} ${clockTime(now + resume.inMs)}`),
      color: "info"
    };
  const end = switches.awayForMs === undefined ? "" : ` ${text.awayUntil} ${clockTime(now + switches.awayForMs)}`;
  return {
    text: terminalSafe(text.awayIndicator + end),
    color: "info"
  };
}
var clockTime = (at) => new Date(at).toTimeString().slice(0, 5);

// src/tui/input-reports.ts
var EVERY_MS = 500;
function createInputReports(send) {
  const intervals = new Map;
  function touched(sessionId) {
    const running = intervals.get(sessionId);
    if (running)
      return void (running.touchedAgain = true);
    intervals.set(sessionId, {
      timer: setTimeout(endInterval, EVERY_MS, sessionId).unref(),
      touchedAgain: false
    });
    send(sessionId);
  }
  function endInterval(sessionId) {
    const ended = intervals.get(sessionId);
    intervals.delete(sessionId);
    if (ended?.touchedAgain)
      touched(sessionId);
  }
  return {
    touched,
    stop: () => intervals.forEach(({
      timer
    }) => clearTimeout(timer))
  };
}

// src/tui/overview-command.tsx
import { createComponent as _$createComponent7 } from "opentui:runtime-module:%40opentui%2Fsolid";
import { createSignal as createSignal6 } from "opentui:runtime-module:solid-js";

// src/tui/choose.tsx
import { createComponent as _$createComponent5 } from "opentui:runtime-module:%40opentui%2Fsolid";
function choose(host, title, facts, titles, startAt) {
  return new Promise((resolve) => host.openDialog(() => _$createComponent5(ChoiceDialog, {
    get renderer() {
      return host.renderer;
    },
    get palette() {
      return host.palette;
    },
    get bindKeys() {
      return host.bindKeys;
    },
    title,
    facts,
    startAt,
    get choices() {
      return titles.map((each, index) => ({
        title: each,
        run: () => resolve(index)
      }));
    },
    onChosen: (choice) => choice.run(),
    onGone: () => resolve(undefined)
  })));
}

// src/tui/answer-dialogs.ts
var OWN_WORDS = "Type your own answer";
var SEND = "Send the ticked ones";
async function askUser(host, title, asked, note) {
  const {
    header,
    text,
    options,
    multiple
  } = asked;
  const facts = [...header ? [header] : [], ...text.split(`
`), ...note ? [note] : []].map((each) => ({
    text: each,
    isGap: each === note
  }));
  const ticked = new Set;
  for (let index = 0;; ) {
    const titles = options.map(({
      label,
      description
    }) => `${multiple ? ticked.has(label) ? "[x] " : "[ ] " : ""}${label}${description && ` · ${description}`}`);
    index = await choose(host, title, facts, [...titles, OWN_WORDS, ...ticked.size > 0 ? [SEND] : []], index);
    if (index === undefined)
      return;
    if (index > options.length)
      return [...ticked];
    const label = options[index]?.label;
    if (label === undefined) {
      const typed = (await host.askForText("Your answer"))?.trim();
      if (typed)
        return [...ticked, typed];
    } else if (!multiple)
      return [label];
    else if (!ticked.delete(label))
      ticked.add(label);
  }
}

// src/tui/components/overview.tsx
import { memo as _$memo3 } from "opentui:runtime-module:%40opentui%2Fsolid";
import { effect as _$effect3 } from "opentui:runtime-module:%40opentui%2Fsolid";
import { use as _$use3 } from "opentui:runtime-module:%40opentui%2Fsolid";
import { createComponent as _$createComponent6 } from "opentui:runtime-module:%40opentui%2Fsolid";
import { insert as _$insert4 } from "opentui:runtime-module:%40opentui%2Fsolid";
import { createTextNode as _$createTextNode } from "opentui:runtime-module:%40opentui%2Fsolid";
import { insertNode as _$insertNode3 } from "opentui:runtime-module:%40opentui%2Fsolid";
import { setProp as _$setProp4 } from "opentui:runtime-module:%40opentui%2Fsolid";
import { createElement as _$createElement4 } from "opentui:runtime-module:%40opentui%2Fsolid";
import { createEffect as createEffect4, createMemo as createMemo5, Index, on as on3, onCleanup as onCleanup7, Show as Show3 } from "opentui:runtime-module:solid-js";
var KEY_REPEAT_MS = 700;
var LAYOUT_MS = 100;
function OverviewDialog(props) {
  const room = dialogRoom(props.renderer);
  const height = () => Math.max(1, room.height() - (props.notice ? Math.ceil(props.notice.message.length / room.width()) : 0));
  let scroller;
  const lines = createMemo5(() => props.lines(room.width()));
  const targets = createMemo5(() => [...new Set(lines().flatMap(({
    target
  }) => target ?? []))]);
  const selected = createMemo5(() => targets().find(({
    key
  }) => key === props.selection.key) ?? targets()[props.selection.index] ?? targets().at(-1));
  const select = (target) => props.onSelect({
    key: target.key,
    index: targets().indexOf(target)
  });
  onCleanup7(props.onGone);
  function rowsOf(target) {
    const boxes = scroller?.content.getChildren().filter((_, index) => lines()[index]?.target === target) ?? [];
    const [first, last] = [boxes[0], boxes.at(-1)];
    const top = scroller?.content.y ?? 0;
    return target && first && last ? {
      from: first.y - top,
      to: last.y + last.height - top
    } : undefined;
  }
  function isInView(target) {
    const rows = rowsOf(target);
    const top = scroller?.scrollTop ?? 0;
    return rows !== undefined && rows.to > top && rows.from < top + height();
  }
  function move(by) {
    const current = selected();
    const next = current && targets()[targets().indexOf(current) + by];
    const top = scroller?.scrollTop ?? 0;
    if (!next || !isInView(current) || by === 1 && (rowsOf(current)?.to ?? 0) > top + height())
      return page(top + by);
    select(next);
    reveal();
  }
  function reveal() {
    const {
      from = 0,
      to = 0
    } = rowsOf(selected()) ?? {};
    scroller?.scrollTo(Math.min(from, Math.max(scroller.scrollTop, to - height())));
  }
  createEffect4(on3(lines, () => {
    const timer = setTimeout(() => props.selection.key !== undefined && !isInView(selected()) && reveal(), LAYOUT_MS);
    onCleanup7(() => clearTimeout(timer));
  }));
  function page(to) {
    scroller?.scrollTo(to);
    const first = isInView(selected()) ? undefined : targets().find(isInView);
    if (first)
      select(first);
  }
  const actions = createMemo5(() => {
    const {
      question,
      restsSince,
      canDismiss
    } = selected() ?? {};
    return [{
      key: "return",
      hint: "enter open",
      run: props.onOpen,
      isOffered: selected() !== undefined
    }, {
      key: "a",
      hint: "a answer",
      run: props.onAnswer,
      isOffered: question?.action === "deferred"
    }, {
      key: "o",
      hint: "o overrule",
      run: props.onAnswer,
      isOffered: question?.action === "answered"
    }, {
      key: "g",
      hint: "g go on",
      run: props.onGoOn,
      isOffered: restsSince !== undefined
    }, {
      key: "d",
      hint: "d dismiss",
      run: props.onDismiss,
      isOffered: canDismiss === true
    }];
  });
  let last = {
    key: "",
    at: 0
  };
  function press(key) {
    const isRepeat = key === last.key && performance.now() - last.at < KEY_REPEAT_MS;
    last = {
      key,
      at: performance.now()
    };
    if (isRepeat)
      return;
    const [target, action] = [selected(), actions().find((each) => each.key === key)];
    if (target && action?.isOffered && isInView(target))
      action.run(target);
  }
  props.bindKeys({
    up: () => move(-1),
    down: () => move(1),
    pageup: () => page((scroller?.scrollTop ?? 0) + 1 - height()),
    pagedown: () => page((scroller?.scrollTop ?? 0) + height() - 1),
    home() {
      props.onSelect({
        index: 0
      });
      scroller?.scrollTo(0);
    },
    end: () => page(scroller?.scrollHeight ?? 0),
    p() {
      scroller?.scrollTo(0);
      props.onToggleProjects();
    },
    ...Object.fromEntries(actions().map(({
      key
    }) => [key, () => press(key)]))
  });
  const colourOf = ({
    tone
  }) => props.palette()[tone === "heading" ? "info" : tone];
  const hints = () => [selected() ? "↑↓ select" : "↑↓ scroll", ...actions().flatMap(({
    hint,
    isOffered
  }) => isOffered ? hint : []), "p projects", "esc close"];
  return (() => {
    var _el$ = _$createElement4("box"), _el$2 = _$createElement4("box"), _el$3 = _$createElement4("box"), _el$4 = _$createElement4("text"), _el$5 = _$createElement4("b"), _el$7 = _$createElement4("text"), _el$8 = _$createElement4("scrollbox");
    _$insertNode3(_el$, _el$2);
    _$insertNode3(_el$, _el$8);
    _$setProp4(_el$, "paddingLeft", 2);
    _$setProp4(_el$, "paddingRight", 2);
    _$setProp4(_el$, "paddingBottom", 1);
    _$setProp4(_el$, "gap", 1);
    _$insertNode3(_el$2, _el$3);
    _$setProp4(_el$2, "flexShrink", 0);
    _$insertNode3(_el$3, _el$4);
    _$insertNode3(_el$3, _el$7);
    _$setProp4(_el$3, "flexDirection", "row");
    _$setProp4(_el$3, "justifyContent", "space-between");
    _$setProp4(_el$3, "columnGap", 2);
    _$insertNode3(_el$4, _el$5);
    _$setProp4(_el$4, "flexShrink", 0);
    _$insertNode3(_el$5, _$createTextNode(`Companion`));
    _$setProp4(_el$7, "wrapMode", "word");
    _$insert4(_el$7, () => hints().join(" · "));
    _$insert4(_el$2, _$createComponent6(Show3, {
      get when() {
        return props.notice;
      },
      children: (notice) => (() => {
        var _el$9 = _$createElement4("text");
        _$setProp4(_el$9, "wrapMode", "word");
        _$insert4(_el$9, () => terminalSafe(notice().message));
        _$effect3((_$p) => _$setProp4(_el$9, "fg", props.palette()[notice().failed ? "error" : "success"], _$p));
        return _el$9;
      })()
    }), null);
    _$use3((box) => scroller = box, _el$8);
    _$setProp4(_el$8, "focused", true);
    _$insert4(_el$8, _$createComponent6(Index, {
      get each() {
        return lines();
      },
      children: (line) => (() => {
        var _el$0 = _$createElement4("box"), _el$10 = _$createElement4("box"), _el$11 = _$createElement4("text");
        _$insertNode3(_el$0, _el$10);
        _$setProp4(_el$0, "flexDirection", "row");
        _$setProp4(_el$0, "flexShrink", 0);
        _$insert4(_el$0, _$createComponent6(Show3, {
          get when() {
            return line().target;
          },
          get children() {
            var _el$1 = _$createElement4("text");
            _$setProp4(_el$1, "width", 2);
            _$setProp4(_el$1, "flexShrink", 0);
            _$insert4(_el$1, () => line().target === selected() ? "▌" : " ");
            _$effect3((_$p) => _$setProp4(_el$1, "fg", props.palette().info, _$p));
            return _el$1;
          }
        }), _el$10);
        _$insertNode3(_el$10, _el$11);
        _$setProp4(_el$10, "flexGrow", 1);
        _$setProp4(_el$10, "flexBasis", 0);
        _$setProp4(_el$11, "wrapMode", "word");
        _$insert4(_el$11, (() => {
          var _c$ = _$memo3(() => line().tone === "heading");
          return () => _c$() ? (() => {
            var _el$12 = _$createElement4("b");
            _$insert4(_el$12, () => line().text);
            return _el$12;
          })() : line().text || " ";
        })());
        _$effect3((_p$) => {
          var _v$4 = line().indent, _v$5 = colourOf(line());
          _v$4 !== _p$.e && (_p$.e = _$setProp4(_el$10, "paddingLeft", _v$4, _p$.e));
          _v$5 !== _p$.t && (_p$.t = _$setProp4(_el$11, "fg", _v$5, _p$.t));
          return _p$;
        }, {
          e: undefined,
          t: undefined
        });
        return _el$0;
      })()
    }));
    _$effect3((_p$) => {
      var _v$ = props.palette().text, _v$2 = props.palette().muted, _v$3 = height();
      _v$ !== _p$.e && (_p$.e = _$setProp4(_el$4, "fg", _v$, _p$.e));
      _v$2 !== _p$.t && (_p$.t = _$setProp4(_el$7, "fg", _v$2, _p$.t));
      _v$3 !== _p$.a && (_p$.a = _$setProp4(_el$8, "height", _v$3, _p$.a));
      return _p$;
    }, {
      e: undefined,
      t: undefined,
      a: undefined
    });
    return _el$;
  })();
}

// src/tui/overview-lines.ts
function overviewLines(message, state, width) {
  const {
    overview,
    warning,
    needs,
    queues,
    features,
    version
  } = message;
  const status = [...featureLines(features, version, state?.problems ?? []), ...state?.switches.paused ? [line(state.text.paused, "warning")] : []];
  if (!overview) {
    const why = warning ? line(warning, "error") : line("History needs adaptiveTelemetry, which is switched off.", "muted");
    const live = needs.map(({
      sessionId,
      title,
      text,
      since,
      questionId
    }) => ({
      ...line(`${title || sessionId} · ${text}`, "warning"),
      target: {
        key: `${sessionId} ${text}`,
        sessionId,
        directory: null,
        restsSince: since,
        canDismiss: true,
        question: questionId === undefined ? undefined : {
          questionId,
          action: "deferred",
          steps: []
        }
      }
    }));
    return [...section("While you were away", [...live, ...queues.flatMap((queue) => queueLines(queue)), why]), ...status];
  }
  return [...nightLines({
    ...withQueues(overview, queues),
    warnings: [...warning ? [warning] : [], ...overview.warnings]
  }, {
    place: message.isOfAllProjects ? "all projects" : "this project",
    withCommands: false
  }), ...section("Tools: the last 7 days, worst first", reliabilityLines(overview.tools, width)), ...section("Models", reliabilityLines(overview.models, width)), ...status];
}

// src/tui/overview-command.tsx
var DONE = {
  answer: "Your answer is sent.",
  overrule: "Your answer is sent.",
  "go-on": "It is told to go on.",
  dismiss: "Dismissed."
};
var NO_REPLY = "The plugin did not answer in that session's folder, so this may not have gone through.";
var NO_TEXT2 = "The question's text is not stored, and its session no longer shows it. Open the session to answer.";
function createOverviewCommand(host, server) {
  let isOfAllProjects = false;
  const [selection, select] = createSignal6({
    index: 0
  });
  const [notice, setNotice] = createSignal6();
  let isBusy = false;
  let isShown = false;
  function lines(width) {
    const overview = server.overview();
    if (!overview)
      return [line("Reading the record...", "muted")];
    if (typeof overview !== "string")
      return overviewLines(overview, server.state(), width);
    return [line(overview, "error"), line("To read the record now, run: companion report", "muted")];
  }
  function seenAt() {
    const overview = server.overview();
    return typeof overview === "object" ? overview.at : 0;
  }
  function tell(message, failed) {
    if (isShown)
      setNotice({
        message,
        failed
      });
    else
      host.toast({
        title: "Companion",
        message,
        variant: failed ? "warning" : "info"
      });
  }
  async function act({
    directory
  }, action) {
    setNotice({
      message: "Sending...",
      failed: false
    });
    const reply = await server.askProject(directory, {
      type: "act",
      action
    });
    const problem = reply?.type === "acted" ? reply.problem : NO_REPLY;
    tell(problem ?? DONE[action.kind], problem !== undefined);
    if (isShown)
      await server.loadOverview(isOfAllProjects, true);
  }
  async function answer(target) {
    const {
      sessionId,
      directory,
      question
    } = target;
    if (!question)
      return;
    const {
      questionId,
      action,
      steps: stored
    } = question;
    const isOverruling = action === "answered";
    const read = isOverruling ? undefined : await server.askProject(directory, {
      type: "read-question",
      sessionId,
      questionId
    });
    if (!isOverruling && !read)
      return tell(NO_REPLY, true);
    const asked = read?.type === "question-read" && read.asked || stored.map(({
      text,
      options,
      picked
    }) => ({
      text,
      options: options.map((label) => ({
        label,
        description: ""
      })),
      multiple: picked.length > 1
    }));
    if (asked.length === 0 || asked.some(({
      text
    }) => !text))
      return tell(NO_TEXT2, true);
    if (!isShown)
      return;
    const steps = [];
    for (const [index, each] of asked.entries()) {
      const picked = isOverruling ? stored[index]?.picked ?? [] : [];
      const title = `${isOverruling ? "Overrule" : "Answer"}${asked.length > 1 ? ` ${index + 1} of ${asked.length}` : ""}`;
      const answers = await askUser(host, title, each, isOverruling ? `The timer chose: ${picked.join(", ")}` : undefined);
      if (!answers)
        return show();
      if (answers.toSorted().join(`
`) !== picked.toSorted().join(`
`))
        steps.push({
          header: each.header,
          text: each.text,
          picked,
          answers
        });
    }
    show();
    if (steps.length === 0)
      return tell("That is what the timer chose, so nothing was sent.", false);
    await act(target, {
      kind: isOverruling ? "overrule" : "answer",
      sessionId,
      questionId,
      steps
    });
  }
  const oneAtATime = (work) => (target) => {
    if (isBusy)
      return;
    isBusy = true;
    work(target).finally(() => isBusy = false);
  };
  function show() {
    host.openDialog(() => {
      isShown = true;
      return _$createComponent7(OverviewDialog, {
        get renderer() {
          return host.renderer;
        },
        get palette() {
          return host.palette;
        },
        get bindKeys() {
          return host.bindKeys;
        },
        lines,
        get notice() {
          return notice();
        },
        get selection() {
          return selection();
        },
        onSelect: select,
        onOpen: ({
          sessionId
        }) => host.openSession(sessionId),
        get onAnswer() {
          return oneAtATime(answer);
        },
        get onGoOn() {
          return oneAtATime((target) => act(target, {
            kind: "go-on",
            sessionId: target.sessionId,
            since: target.restsSince ?? 0
          }));
        },
        get onDismiss() {
          return oneAtATime((target) => act(target, {
            kind: "dismiss",
            sessionId: target.sessionId,
            seenAt: seenAt()
          }));
        },
        onToggleProjects: () => load(!isOfAllProjects),
        onGone: () => isShown = false
      });
    });
  }
  function load(wantsAllProjects) {
    isOfAllProjects = wantsAllProjects;
    select({
      index: 0
    });
    setNotice(undefined);
    server.loadOverview(isOfAllProjects);
  }
  return function open() {
    load(false);
    show();
  };
}

// src/tui/presence.ts
var MOUSE_PRESS = /\[<(\d+);\d+;\d+M/g;
var MOTION_BIT = 32;
function watchPresence({
  keyInput,
  stdin
}, touched) {
  function onInput(chunk) {
    const buttons = Array.from(String(chunk).matchAll(MOUSE_PRESS), ([, button]) => Number(button));
    if (buttons.some((button) => (button & MOTION_BIT) === 0))
      touched();
  }
  keyInput.prependListener("keypress", touched);
  keyInput.prependListener("paste", touched);
  stdin.prependListener("data", onInput);
  return () => {
    keyInput.off("keypress", touched);
    keyInput.off("paste", touched);
    stdin.off("data", onInput);
  };
}

// src/tui/queue-command.ts
var MOST_REMOVABLE = 30;
function createQueueCommand(host, server, tell) {
  async function send(change) {
    const state = await server.awaitState();
    const reply = typeof state === "string" ? undefined : await server.askProject(null, {
      type: "queue",
      change
    });
    if (reply?.type === "queue-read")
      return reply;
    tell({
      message: typeof state === "string" ? state : UNREACHABLE,
      failed: true
    });
    return;
  }
  async function askForChange(queue, problem) {
    const choices = [["Add a task", {
      kind: "add",
      text: ""
    }], ...queue.hold ? [["Go on with the queue", {
      kind: "resume"
    }]] : [], ...queue.left.slice(0, MOST_REMOVABLE).map((task) => [`Remove ${describeTask(task)}`, {
      kind: "remove",
      id: task.id
    }])];
    const facts = [
      ...problem ? [{
        text: problem,
        isGap: true
      }] : [],
      {
        text: describeQueue(queue),
        isGap: queue.hold !== null
      },
      ...queueLines({
        ...queue,
        left: []
      }, 5).slice(1).map(({
        text
      }) => ({
        text,
        isGap: false
      }))
    ];
    const index = await choose(host, "Queue", facts, choices.map(([title]) => title), 0);
    const change = index === undefined ? undefined : choices[index]?.[1];
    if (change?.kind !== "add")
      return change;
    const text = await host.askForText("The task");
    return text?.trim() ? {
      kind: "add",
      text
    } : {
      kind: "none"
    };
  }
  return {
    async open() {
      for (let change = {
        kind: "none"
      };change; ) {
        const reply = await send(change);
        change = reply && await askForChange(reply.queue, reply.problem);
      }
    },
    async add(text) {
      const reply = await send({
        kind: "add",
        text
      });
      if (!reply)
        return false;
      const {
        queue,
        problem
      } = reply;
      const when = queue.hold ? describeQueue(queue) : server.state()?.switches.away ? "" : "The queue starts with /companion-away.";
      tell({
        message: problem ?? `Queued as number ${queue.left.length}. ${when}`.trim(),
        failed: problem !== undefined
      });
      return !problem;
    }
  };
}

// src/tui/typed-commands.ts
var PLACEHOLDER = /\[(?:Pasted ~?\d+ lines?|Image \d+|PDF \d+)\]/;
function runTypedCommands(renderer, commands, warn) {
  function onKey(key) {
    const editor = renderer.currentFocusedEditor;
    if (!editor || !/^(?:return|enter|kpenter)$/.test(key.name) || key.shift || key.ctrl || key.meta)
      return;
    const [, name, words = ""] = /^\s*\/(\S+)\s([^]*)$/.exec(editor.plainText) ?? [];
    const command = commands.find((each) => each.name === name);
    if (!command)
      return;
    key.preventDefault();
    key.stopPropagation();
    if (command.runWithText && words.trim()) {
      if (PLACEHOLDER.test(words))
        return warn(`/${command.name} cannot take a long paste or an image. Use: companion queue add -`);
      const typed = editor.plainText;
      editor.clear();
      return void command.runWithText(words).then((isTaken) => isTaken || editor.isDestroyed || editor.insertText(typed));
    }
    const word = words.trim().toLowerCase();
    const allowed = command.takes.map((each) => `"${each}"`).join(" or ");
    if (word && !command.takes.includes(word))
      return warn(`/${command.name} takes ${allowed ? `only ${allowed}` : "nothing"} after it. Nothing was sent.`);
    editor.clear();
    command.run(word || undefined);
  }
  renderer.keyInput.prependListener("keypress", onKey);
  return () => renderer.keyInput.off("keypress", onKey);
}

// src/tui/app.tsx
var MAX_PANELS = 2;
var WARNING_MS = 15000;
function startTui(host) {
  const server = connect(host);
  const inform = (message) => host.toast({
    title: "Companion",
    message,
    variant: "info"
  });
  const warn = (message) => host.toast({
    title: "Companion",
    message,
    variant: "warning",
    duration: WARNING_MS
  });
  const tell = ({
    message,
    failed
  }) => (failed ? warn : inform)(message);
  const onScreen = (sessionId) => sessionId !== undefined && (sessionId === host.viewedSession() || onScreen(host.parentOf(sessionId)));
  const panels = createMemo6(() => server.state()?.panels.filter(({
    sessionId
  }) => onScreen(sessionId)) ?? []);
  const awayCommand = createAwayCommand(host, server, () => panels().map(({
    id
  }) => id), tell);
  let lastInput;
  function holdAfterInput() {
    const state = server.state();
    const shown = panels();
    if (!state || !lastInput)
      return;
    const {
      at,
      session,
      beforeState
    } = lastInput;
    lastInput.beforeState = false;
    for (const {
      id,
      state: kind,
      openForMs
    } of shown) {
      const wasOpen = session === host.viewedSession() && state.receivedAt - openForMs <= at;
      if (kind !== "UNCLASSIFIED" && (wasOpen || beforeState))
        server.hold(id);
    }
  }
  createEffect5(holdAfterInput);
  const inputReports = createInputReports((sessionId) => void server.request({
    type: "input",
    sessionId
  }));
  onCleanup8(inputReports.stop);
  onCleanup8(watchPresence(host.renderer, () => {
    if (awayCommand.isOpen())
      return;
    const session = host.viewedSession();
    lastInput = {
      at: performance.now(),
      session,
      beforeState: !server.state()
    };
    holdAfterInput();
    const state = server.state();
    if (session !== undefined && (state?.wantsInput || state?.switches.away))
      inputReports.touched(session);
    server.refreshIfStale();
  }));
  const contents = createMemo6(() => {
    const state = server.state();
    if (!state)
      return [];
    const viewed = host.viewedSession() ?? "";
    const hidden = state.subagentPrompts.filter(({
      sessionId,
      ancestors
    }) => !host.showsPromptsAt(ancestors.length) && [sessionId, ...ancestors].includes(viewed));
    return [...panels().map((panel) => panelContent(panel, state.text, panel.state !== "UNCLASSIFIED" && host.missed(panel), state.receivedAt)), ...hidden.map((prompt) => hiddenPromptContent(prompt, state.text))].slice(0, MAX_PANELS);
  });
  host.besideQuestion(() => (() => {
    var _el$ = _$createElement5("box");
    _$setProp5(_el$, "flexShrink", 0);
    _$insert5(_el$, _$createComponent8(Show4, {
      get when() {
        return contents().length > 0;
      },
      get children() {
        return _$createComponent8(Panels, {
          get contents() {
            return contents();
          },
          get renderer() {
            return host.renderer;
          },
          get palette() {
            return host.palette();
          }
        });
      }
    }));
    return _el$;
  })());
  const arrived = createMemo6(() => ({
    state: server.state(),
    at: Date.now()
  }));
  const indicator = createMemo6(() => {
    const {
      state,
      at
    } = arrived();
    return state && indicatorOf(state, at, host.viewedSession());
  });
  host.onEveryScreen(() => (() => {
    var _el$2 = _$createElement5("box");
    _$setProp5(_el$2, "flexShrink", 0);
    _$insert5(_el$2, _$createComponent8(Show4, {
      get when() {
        return indicator();
      },
      children: (shown) => (() => {
        var _el$3 = _$createElement5("box"), _el$4 = _$createElement5("text"), _el$5 = _$createElement5("b");
        _$insertNode4(_el$3, _el$4);
        _$setProp5(_el$3, "alignSelf", "flex-start");
        _$insertNode4(_el$4, _el$5);
        _$setProp5(_el$4, "height", 1);
        _$setProp5(_el$4, "wrapMode", "none");
        _$insert5(_el$5, () => shown().text);
        _$effect4((_p$) => {
          var _v$ = host.palette().background, _v$2 = host.palette()[shown().color];
          _v$ !== _p$.e && (_p$.e = _$setProp5(_el$3, "backgroundColor", _v$, _p$.e));
          _v$2 !== _p$.t && (_p$.t = _$setProp5(_el$4, "fg", _v$2, _p$.t));
          return _p$;
        }, {
          e: undefined,
          t: undefined
        });
        return _el$3;
      })()
    }));
    return _el$2;
  })());
  const told = new Set;
  createEffect5(() => {
    const problems = [...server.isOtherBuild() ? [OTHER_BUILD] : [], ...server.state()?.problems ?? []];
    const news = problems.filter((problem) => !told.has(problem));
    for (const problem of news)
      told.add(problem);
    if (news.length > 0)
      warn(summarise(news));
  });
  const queueCommand = createQueueCommand(host, server, tell);
  const commands = [{
    name: "companion",
    title: "What happened while you were away",
    takes: [],
    run: createOverviewCommand(host, server)
  }, {
    name: "companion-pause",
    title: "Pause or resume automatic answers",
    takes: ["on", "off"],
    run: (word) => void setPause(server, word === undefined ? undefined : word === "on").then(tell)
  }, {
    name: "companion-away",
    title: "Switch away mode on or off",
    takes: ["on", "off"],
    run: (word) => void awayCommand.run(word)
  }, {
    name: "companion-queue",
    title: "Queue tasks for away mode",
    takes: [],
    run: () => void queueCommand.open(),
    runWithText: queueCommand.add
  }];
  host.addCommands(commands);
  onCleanup8(runTypedCommands(host.renderer, commands, warn));
}
var MAX_TOASTED = 3;
function summarise(problems) {
  const rest = problems.length - MAX_TOASTED;
  const lines = problems.slice(0, MAX_TOASTED).map(terminalSafe);
  return [...lines, ...rest > 0 ? [`${rest} more are in companion.log.`] : []].join(`

`);
}

// src/tui/bindings/v1.tsx
async function bindV1(api) {
  createRoot((dispose) => {
    api.lifecycle.onDispose(dispose);
    startTui(createTuiHost(api));
  });
}
function createTuiHost(api) {
  const directory = () => api.state.path.directory || undefined;
  const known = expiringMap({
    max: 100,
    ttlMs: 3600000
  });
  function atBottom(render) {
    api.slots.register({
      slots: {
        app_bottom: () => (() => {
          var _el$ = _$createElement6("box");
          _$setProp6(_el$, "paddingLeft", 2);
          _$setProp6(_el$, "paddingRight", 2);
          _$insert6(_el$, render);
          return _el$;
        })()
      }
    });
  }
  return {
    renderer: api.renderer,
    directory,
    channel: {
      send: (request, to) => api.client.tui.publish({
        directory: to,
        body: toCommandEvent(request)
      }, {
        throwOnError: true
      }),
      onMessage(listener) {
        const stop = api.event.on("tui.command.execute", ({
          properties
        }, origin) => {
          listener(fromCommand(properties.command), origin?.directory !== directory());
        });
        onCleanup9(stop);
      }
    },
    palette() {
      const {
        text,
        textMuted: muted,
        info,
        success,
        warning,
        error,
        backgroundPanel: background
      } = api.theme.current;
      return {
        text,
        muted,
        info,
        success,
        warning,
        error,
        background
      };
    },
    viewedSession() {
      const route = api.route.current;
      return route.name === "session" ? String(route.params?.sessionID) : undefined;
    },
    parentOf: (sessionId) => api.state.session.get(sessionId)?.parentID,
    missed({
      id,
      sessionId
    }) {
      if (api.state.session.question(sessionId).some((open) => open.id === id))
        known.set(id, true);
      return !known.has(id);
    },
    showsPromptsAt: (depth) => depth < 2,
    openSession(sessionID) {
      api.ui.dialog.clear();
      api.route.navigate("session", {
        sessionID
      });
    },
    toast: (toast) => api.ui.toast(toast),
    addCommands(commands) {
      const layer = commands.map(({
        name,
        title,
        run
      }) => ({
        name,
        title,
        slashName: name,
        category: "Companion",
        namespace: "palette",
        run() {
          api.ui.dialog.clear();
          run();
        }
      }));
      onCleanup9(api.keymap.registerLayer({
        commands: layer
      }));
    },
    openDialog(render) {
      api.ui.dialog.replace(render);
      api.ui.dialog.setSize("xlarge");
    },
    closeDialog: () => api.ui.dialog.clear(),
    askForText: (title) => new Promise((resolve) => {
      function onConfirm(text) {
        resolve(text);
        api.ui.dialog.clear();
      }
      api.ui.dialog.replace(() => api.ui.DialogPrompt({
        title,
        onConfirm
      }), () => resolve(undefined));
    }),
    bindKeys(actions) {
      const bindings = Object.entries(actions).map(([key, cmd]) => ({
        key,
        cmd
      }));
      onCleanup9(api.keymap.registerLayer({
        priority: 100,
        bindings
      }));
    },
    besideQuestion: atBottom,
    onEveryScreen: atBottom
  };
}

// src/tui/bindings/v2.tsx
import { insert as _$insert7 } from "opentui:runtime-module:%40opentui%2Fsolid";
import { setProp as _$setProp7 } from "opentui:runtime-module:%40opentui%2Fsolid";
import { createElement as _$createElement7 } from "opentui:runtime-module:%40opentui%2Fsolid";
import { createRoot as createRoot2, onCleanup as onCleanup10 } from "opentui:runtime-module:solid-js";
function bindV2(context) {
  return createRoot2((dispose) => {
    startTui(createTuiHost2(context));
    return dispose;
  });
}
function createTuiHost2(context) {
  const {
    ui
  } = context;
  const rpc = context.client.rpc(RPC);
  let latest = context.location;
  const location = () => (latest = context.location ?? latest) ?? context.data.location.default();
  return {
    renderer: context.renderer,
    directory: () => context.location?.directory,
    channel: {
      send: (request, directory = location().directory) => rpc.request(JSON.parse(JSON.stringify(request)), {
        location: {
          directory
        }
      }),
      onMessage(listener) {
        const stop = rpc.events.on("message", (event) => {
          listener(event.data, event.location?.directory !== location().directory);
        });
        onCleanup10(stop);
      }
    },
    palette() {
      const {
        text: {
          base,
          muted,
          feedback
        },
        background
      } = context.theme;
      const {
        info,
        success,
        warning,
        error
      } = feedback;
      return {
        text: base,
        muted,
        info: info.base,
        success: success.base,
        warning: warning.base,
        error: error.base,
        background: background.base
      };
    },
    viewedSession() {
      const route = ui.router.current();
      return route.type === "session" ? route.sessionID : undefined;
    },
    parentOf: (sessionId) => context.data.session.get(sessionId)?.parentID,
    missed: () => false,
    showsPromptsAt: () => true,
    openSession(sessionID) {
      ui.dialog.clear();
      ui.router.navigate({
        type: "session",
        sessionID
      });
    },
    toast: (toast) => ui.toast.show(toast),
    addCommands(commands) {
      const layer = commands.map(({
        name,
        title,
        run
      }) => ({
        id: name,
        title,
        group: "Companion",
        palette: true,
        slash: {
          name
        },
        run() {
          ui.dialog.clear();
          run();
        }
      }));
      const render = () => void context.keymap.layer(() => ({
        mode: "global",
        commands: layer
      }));
      onCleanup10(ui.slot({
        append: "app",
        render
      }));
    },
    openDialog(render) {
      ui.dialog.show(render);
      ui.dialog.set({
        size: "xlarge"
      });
    },
    closeDialog: () => ui.dialog.clear(),
    askForText: (title) => ui.dialog.prompt({
      title
    }),
    bindKeys(actions) {
      const commands = Object.entries(actions).map(([bind, run]) => ({
        bind,
        run
      }));
      context.keymap.layer(() => ({
        mode: "global",
        priority: 100,
        commands
      }));
    },
    besideQuestion: (render) => onCleanup10(ui.slot({
      append: "session.composer.top",
      render
    })),
    onEveryScreen(render) {
      const padded = () => (() => {
        var _el$ = _$createElement7("box");
        _$setProp7(_el$, "paddingLeft", 2);
        _$setProp7(_el$, "paddingRight", 2);
        _$setProp7(_el$, "flexShrink", 0);
        _$insert7(_el$, render);
        return _el$;
      })();
      onCleanup10(ui.slot({
        append: "app",
        render: padded
      }));
    }
  };
}

// src/tui/index.ts
var tui_default = {
  id: PLUGIN_ID,
  tui: bindV1,
  setup: bindV2
};
export {
  tui_default as default
};
