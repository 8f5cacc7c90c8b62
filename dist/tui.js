// src/contracts/plugin.ts
var PLUGIN_ID = "companion";

// src/tui/bindings/v1.tsx
import { insert as _$insert3 } from "opentui:runtime-module:%40opentui%2Fsolid";
import { setProp as _$setProp3 } from "opentui:runtime-module:%40opentui%2Fsolid";
import { createElement as _$createElement3 } from "opentui:runtime-module:%40opentui%2Fsolid";
import { createRoot, onCleanup as onCleanup4 } from "opentui:runtime-module:solid-js";

// src/contracts/wire.ts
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
import { LRUCache } from "lru-cache";
function expiringMap({
  max,
  ttlMs
}) {
  return new LRUCache({
    max,
    ttl: ttlMs,
    ttlResolution: 0
  });
}

// src/tui/app.tsx
import { memo as _$memo2 } from "opentui:runtime-module:%40opentui%2Fsolid";
import { insert as _$insert2 } from "opentui:runtime-module:%40opentui%2Fsolid";
import { createComponent as _$createComponent2 } from "opentui:runtime-module:%40opentui%2Fsolid";
import { setProp as _$setProp2 } from "opentui:runtime-module:%40opentui%2Fsolid";
import { createElement as _$createElement2 } from "opentui:runtime-module:%40opentui%2Fsolid";
import { createEffect as createEffect2, createMemo as createMemo3, For as For2, onCleanup as onCleanup3, Show } from "opentui:runtime-module:solid-js";

// src/support/text.ts
import { inspect, stripVTControlCharacters } from "node:util";
var LINE_BREAKS_AND_TABS = /[\t\n\v\f\r\u0085\u2028\u2029]+/g;
var CONTROLS = /[\p{Cc}\p{Bidi_Control}]/gu;
function terminalSafe(text) {
  return stripVTControlCharacters(text.replace(LINE_BREAKS_AND_TABS, " ")).replace(CONTROLS, "");
}

// src/tui/components/question-panel.tsx
import { use as _$use } from "opentui:runtime-module:%40opentui%2Fsolid";
import { effect as _$effect } from "opentui:runtime-module:%40opentui%2Fsolid";
import { createComponent as _$createComponent } from "opentui:runtime-module:%40opentui%2Fsolid";
import { insertNode as _$insertNode } from "opentui:runtime-module:%40opentui%2Fsolid";
import { memo as _$memo } from "opentui:runtime-module:%40opentui%2Fsolid";
import { insert as _$insert } from "opentui:runtime-module:%40opentui%2Fsolid";
import { setProp as _$setProp } from "opentui:runtime-module:%40opentui%2Fsolid";
import { createElement as _$createElement } from "opentui:runtime-module:%40opentui%2Fsolid";
import { createMemo, createSignal, For, onCleanup } from "opentui:runtime-module:solid-js";

// src/tui/panel-content.ts
var MAX_PICKS = 4;
var REASONS = {
  guardian: "guardian",
  "manual-marker": "manualMarker",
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
function panelContent(panel, text, missed) {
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
    clip: true
  }] : [];
  const standIn = [{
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
    lines: [...origin, ...lines, ...missed ? standIn : []].map((line) => ({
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
          color: "text"
        }, ...checklist(panel.picks.flat()), {
          text: text.autoSubtitle,
          color: "muted"
        }]
      };
    case "MANUAL": {
      const why = text[REASONS[panel.reason]] + (panel.detail ? `: ${panel.detail}` : "");
      const lines = [{
        text: why,
        color: "text"
      }, {
        text: text.manualSubtitle,
        color: "muted"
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
function checklist(picks) {
  const shown = picks.length > MAX_PICKS ? picks.slice(0, MAX_PICKS - 1) : picks;
  const rest = picks.length - shown.length;
  return [...shown, ...rest > 0 ? [`+${rest}`] : []].map((pick) => ({
    text: `✓ ${pick}`,
    color: "success",
    clip: true
  }));
}

// src/tui/components/question-panel.tsx
var TICK_MS = 200;
function QuestionPanel(props) {
  const content = createMemo(() => panelContent(props.panel, props.text, props.missed));
  const accent = () => props.palette[content().border];
  return (() => {
    var _el$ = _$createElement("box"), _el$2 = _$createElement("text"), _el$3 = _$createElement("b");
    _$insertNode(_el$, _el$2);
    _$setProp(_el$, "border", true);
    _$setProp(_el$, "borderStyle", "rounded");
    _$setProp(_el$, "paddingLeft", 1);
    _$setProp(_el$, "paddingRight", 1);
    _$setProp(_el$, "flexShrink", 0);
    _$insertNode(_el$2, _el$3);
    _$insert(_el$3, () => content().title);
    _$insert(_el$2, (() => {
      var _c$ = _$memo(() => props.panel.state === "AUTO");
      return () => _c$() && _$createComponent(Seconds, {
        get until() {
          return props.since + props.panel.remainingMs;
        }
      });
    })(), null);
    _$insert(_el$, _$createComponent(For, {
      get each() {
        return content().lines;
      },
      children: ({
        text,
        color,
        clip
      }) => clip ? _$createComponent(OneRow, {
        text,
        get color() {
          return props.palette[color];
        }
      }) : (() => {
        var _el$4 = _$createElement("text");
        _$setProp(_el$4, "wrapMode", "word");
        _$insert(_el$4, text);
        _$effect((_$p) => _$setProp(_el$4, "fg", props.palette[color], _$p));
        return _el$4;
      })()
    }), null);
    _$effect((_p$) => {
      var _v$ = accent(), _v$2 = accent();
      _v$ !== _p$.e && (_p$.e = _$setProp(_el$, "borderColor", _v$, _p$.e));
      _v$2 !== _p$.t && (_p$.t = _$setProp(_el$2, "fg", _v$2, _p$.t));
      return _p$;
    }, {
      e: undefined,
      t: undefined
    });
    return _el$;
  })();
}
function OneRow(props) {
  const [cut, setCut] = createSignal(false);
  let content;
  function measure() {
    setCut((content?.scrollWidth ?? 0) >= this.width);
  }
  return (() => {
    var _el$5 = _$createElement("box"), _el$6 = _$createElement("text"), _el$7 = _$createElement("text");
    _$insertNode(_el$5, _el$6);
    _$insertNode(_el$5, _el$7);
    _$setProp(_el$5, "flexDirection", "row");
    _$setProp(_el$5, "height", 1);
    _$setProp(_el$5, "onSizeChange", measure);
    _$use((text) => content = text, _el$6);
    _$setProp(_el$6, "wrapMode", "none");
    _$setProp(_el$6, "flexGrow", 1);
    _$setProp(_el$6, "flexBasis", 0);
    _$insert(_el$6, () => props.text);
    _$setProp(_el$7, "width", 1);
    _$insert(_el$7, () => cut() ? "…" : "");
    _$effect((_p$) => {
      var { color: _v$3, color: _v$4 } = props;
      _v$3 !== _p$.e && (_p$.e = _$setProp(_el$6, "fg", _v$3, _p$.e));
      _v$4 !== _p$.t && (_p$.t = _$setProp(_el$7, "fg", _v$4, _p$.t));
      return _p$;
    }, {
      e: undefined,
      t: undefined
    });
    return _el$5;
  })();
}
function Seconds(props) {
  const [now, setNow] = createSignal(performance.now());
  const ticker = setInterval(() => setNow(performance.now()), TICK_MS).unref();
  onCleanup(() => clearInterval(ticker));
  const label = createMemo(() => ` ${Math.max(0, Math.ceil((props.until - now()) / 1000))}s`);
  return (() => {
    var _el$8 = _$createElement("b");
    _$insert(_el$8, label);
    return _el$8;
  })();
}

// src/tui/connection.ts
import { createEffect, createMemo as createMemo2, createSignal as createSignal2, on, onCleanup as onCleanup2 } from "opentui:runtime-module:solid-js";
import * as v6 from "valibot";

// src/contracts/protocol.ts
import * as v5 from "valibot";

// src/contracts/panel.ts
import * as v2 from "valibot";
var common = {
  id: v2.string(),
  sessionId: v2.string(),
  question: v2.string(),
  child: v2.optional(v2.object({
    agent: v2.string(),
    title: v2.string()
  }))
};
var ManualReason = v2.picklist([
  "guardian",
  "manual-marker",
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
var ErrorCause = v2.picklist(["budget-exhausted", "remediation-failed", "reply-failed"]);
var Panel = v2.variant("state", [v2.object({
  ...common,
  state: v2.literal("AUTO"),
  picks: v2.array(v2.array(v2.string())),
  fallback: v2.boolean(),
  remainingMs: v2.number()
}), v2.object({
  ...common,
  state: v2.literal("MANUAL"),
  reason: ManualReason,
  detail: v2.optional(v2.string())
}), v2.object({
  ...common,
  state: v2.literal("UNCLASSIFIED"),
  attempt: v2.number(),
  maxAttempts: v2.number()
}), v2.object({
  ...common,
  state: v2.literal("ERROR"),
  cause: ErrorCause,
  detail: v2.optional(v2.string())
})]);

// src/contracts/ui-text.ts
import * as v4 from "valibot";

// src/support/setting.ts
import * as v3 from "valibot";
var LONGEST_TIMER_MS = 2 ** 31 - 1;
function text(fallback, description2) {
  return v3.optional(v3.pipe(nonBlank(), v3.description(description2)), fallback);
}
function nonBlank() {
  const expected = "a string that is not blank";
  return v3.pipe(v3.string(expected), v3.regex(/\S/, expected));
}

// src/contracts/ui-text.ts
var uiText = v4.object({
  autoTitle: text("AUTO · answering in", "Title of a countdown. The seconds follow it."),
  autoSubtitle: text("Any key or click stops the countdown.", "The last line of a countdown."),
  fallback: text("No recommendation, so the first option", "Names the picks of a fallback."),
  recommendation: text("Recommendation", "Names the picks during a countdown."),
  disabled: text("Countdown stopped. Answer when you are ready.", "Shown once the user holds a question."),
  autoReplyFailed: text("The automatic answer could not be sent. Please answer it yourself.", "A reply failed."),
  agent: text("Agent", "Labels the agent of a subagent's question."),
  session: text("Session", "Labels the session of a subagent's question."),
  manualTitle: text("MANUAL · your decision is needed", "Title of a question that a person must answer."),
  manualSubtitle: text("This question will not be answered automatically.", "The line under `manualTitle`."),
  manualMarker: text("The agent asked for a person to decide", "Reason: a manual marker, which follows."),
  tripwire: text("This could be hard to undo", "Reason: the tripwire. The word or phrase follows."),
  guardian: text("Guardian requires a person to answer", "Reason: a forbidden handoff."),
  noOptions: text("There is no option to choose", "Reason: a step without options."),
  duplicateLabel: text("Two options have the same label", "Reason: a picked label occurs twice."),
  advisedAgainst: text("The agent advises against the first option", "Reason: a fallback would pick it."),
  answerLimit: text("The limit of automatic answers is reached", "Reason: `maxAutoAnswers`."),
  loop: text("The agent keeps asking the same question", "Reason: a question loop."),
  draft: text("Another client is drafting an answer", "Reason: a draft lock."),
  paused: text("Automatic answers are paused", "Reason and notice: `/companion-pause`."),
  resumed: text("Automatic answers are on again", "Notice after resuming."),
  switchedOff: text("Smart questions is switched off", "Reason and notice: the config's switch."),
  errorTitle: text("ERROR · please answer this yourself", "Title after a failure."),
  missed: text("Asked before this terminal attached. To answer here, interrupt the agent and type your reply.", "Shown when V1 does not display the question itself."),
  attempt: text("Attempt", "Labels the count of corrections."),
  unclassifiedTitle: text("UNCLASSIFIED · no recommendation", "Title while the agent is being corrected."),
  unclassifiedSubtitle: text("Asking the agent to recommend an answer.", "The line under `unclassifiedTitle`."),
  remediationFailed: text("The agent could not be asked for a recommendation. Please answer it yourself.", "A correction could not be delivered."),
  budgetExhausted: text("The agent would not recommend an answer. Please answer it yourself.", "The corrections are used up.")
});

// src/contracts/protocol.ts
var TuiRequest = v5.variant("type", [
  v5.object({
    type: v5.literal("hello")
  }),
  v5.object({
    type: v5.literal("hold"),
    questionId: v5.string()
  }),
  v5.object({
    type: v5.literal("pause"),
    paused: v5.boolean()
  })
]);
var State = v5.object({
  type: v5.literal("state"),
  answering: v5.picklist(["on", "paused", "off"]),
  panels: v5.array(Panel),
  problems: v5.array(v5.string()),
  text: uiText
});
var ServerMessage = v5.variant("type", [
  v5.object({
    type: v5.literal("started")
  }),
  State
]);

// src/tui/connection.ts
var FIRST_RETRY_MS = 250;
var LAST_RETRY_MS = 32000;
var PATIENCE_MS = 20000;
function connect({
  channel,
  directory,
  viewedSession
}) {
  const [state, setState] = createSignal2();
  const held = new Set;
  const waiting = [];
  let retry;
  const request = (message) => channel.send(message).then(() => true, () => false);
  function greet(retryMs = FIRST_RETRY_MS) {
    clearTimeout(retry);
    if (retryMs <= LAST_RETRY_MS)
      retry = setTimeout(() => greet(retryMs * 2), retryMs).unref();
    request({
      type: "hello"
    });
  }
  function receive(message) {
    if (message.type === "started") {
      if (state()?.answering === "paused")
        request({
          type: "pause",
          paused: true
        });
      setState((last) => last && {
        ...last,
        panels: []
      });
      return greet();
    }
    clearTimeout(retry);
    for (const id of held)
      if (!message.panels.some((panel) => panel.id === id))
        held.delete(id);
    setState({
      ...message,
      receivedAt: performance.now()
    });
    for (const wake of waiting.splice(0))
      wake();
  }
  channel.onMessage((message) => {
    const parsed = v6.safeParse(ServerMessage, message);
    if (parsed.success)
      receive(parsed.output);
  });
  const project = createMemo2((last) => directory() ?? last);
  createEffect(on(project, () => setState(undefined), {
    defer: true
  }));
  createEffect(on([project, createMemo2(viewedSession)], () => greet()));
  onCleanup2(() => clearTimeout(retry));
  return {
    state,
    request,
    async awaitState() {
      if (state())
        return state();
      greet();
      await new Promise((resolve) => {
        waiting.push(resolve);
        setTimeout(resolve, PATIENCE_MS).unref();
      });
      return state();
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

// src/tui/app.tsx
var MAX_PANELS = 2;
function startTui(shell) {
  const server = connect(shell);
  const onScreen = (sessionId) => sessionId !== undefined && (sessionId === shell.viewedSession() || onScreen(shell.parentOf(sessionId)));
  const panels = createMemo3(() => server.state()?.panels.filter(({
    sessionId
  }) => onScreen(sessionId)) ?? []);
  let touched = false;
  function holdIfTouched() {
    if (!server.state())
      return;
    for (const {
      id,
      state
    } of panels())
      if (touched && state !== "UNCLASSIFIED")
        server.hold(id);
    touched = false;
  }
  createEffect2(holdIfTouched);
  onCleanup3(watchPresence(shell.renderer, () => {
    touched = true;
    holdIfTouched();
  }));
  shell.besideQuestion(() => (() => {
    var _el$ = _$createElement2("box");
    _$setProp2(_el$, "flexShrink", 0);
    _$insert2(_el$, _$createComponent2(Show, {
      get when() {
        return server.state();
      },
      children: (state) => _$createComponent2(For2, {
        get each() {
          return panels().slice(0, MAX_PANELS);
        },
        children: (panel) => _$createComponent2(QuestionPanel, {
          panel,
          get missed() {
            return _$memo2(() => panel.state !== "UNCLASSIFIED")() && shell.missed(panel);
          },
          get since() {
            return state().receivedAt;
          },
          get text() {
            return state().text;
          },
          get palette() {
            return shell.palette();
          }
        })
      })
    }));
    return _el$;
  })());
  const told = new Set;
  createEffect2(() => {
    const news = server.state()?.problems.filter((problem) => !told.has(problem)) ?? [];
    for (const problem of news)
      told.add(problem);
    if (news.length > 0)
      shell.toast(summarise(news), "warning");
  });
  async function togglePause() {
    const state = await server.awaitState();
    if (!state)
      return shell.toast(UNREACHABLE, "warning");
    const {
      answering,
      text
    } = state;
    if (answering === "off")
      return shell.toast(terminalSafe(text.switchedOff), "info");
    if (!await server.request({
      type: "pause",
      paused: answering === "on"
    }))
      return shell.toast(UNREACHABLE, "warning");
    shell.toast(terminalSafe(answering === "on" ? text.paused : text.resumed), "info");
  }
  shell.addCommands([{
    name: "companion-pause",
    title: "Pause or resume automatic answers",
    run: () => void togglePause()
  }]);
}
var UNREACHABLE = "The plugin's server half does not answer. Is it listed in opencode.json?";
var MAX_TOASTED = 3;
function summarise(problems) {
  const rest = problems.length - MAX_TOASTED;
  const lines = problems.slice(0, MAX_TOASTED).map(terminalSafe);
  return [...lines, ...rest > 0 ? [`${rest} more are in companion.log.`] : []].join(`

`);
}

// src/tui/bindings/v1.tsx
var PROBLEM_TOAST_MS = 15000;
async function bindV1(api) {
  createRoot((dispose) => {
    api.lifecycle.onDispose(dispose);
    startTui(createShell(api));
  });
}
function createShell(api) {
  const directory = () => api.state.path.directory || undefined;
  const known = expiringMap({
    max: 100,
    ttlMs: 3600000
  });
  return {
    renderer: api.renderer,
    directory,
    channel: {
      send: (request) => api.client.tui.publish({
        body: toCommandEvent(request)
      }, {
        throwOnError: true
      }),
      onMessage(listener) {
        onCleanup4(api.event.on("tui.command.execute", ({
          properties
        }) => listener(fromCommand(properties.command))));
      }
    },
    palette() {
      const {
        text,
        textMuted: muted,
        info,
        success,
        warning,
        error
      } = api.theme.current;
      return {
        text,
        muted,
        info,
        success,
        warning,
        error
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
    toast(message, variant) {
      api.ui.toast({
        title: "Companion",
        message,
        variant,
        duration: variant === "warning" ? PROBLEM_TOAST_MS : undefined
      });
    },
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
      onCleanup4(api.keymap.registerLayer({
        commands: layer
      }));
    },
    besideQuestion(render) {
      api.slots.register({
        slots: {
          app_bottom: () => (() => {
            var _el$ = _$createElement3("box");
            _$setProp3(_el$, "paddingLeft", 2);
            _$setProp3(_el$, "paddingRight", 2);
            _$insert3(_el$, render);
            return _el$;
          })()
        }
      });
    }
  };
}

// src/tui/bindings/v2.tsx
import { createRoot as createRoot2, onCleanup as onCleanup5 } from "opentui:runtime-module:solid-js";
var PROBLEM_TOAST_MS2 = 15000;
function bindV2(context) {
  return createRoot2((dispose) => {
    startTui(createShell2(context));
    return dispose;
  });
}
function createShell2(context) {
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
      send: (request) => rpc.request(request, {
        location: {
          directory: location().directory
        }
      }),
      onMessage(listener) {
        const stop = rpc.events.on("message", (event) => {
          if (event.location?.directory === location().directory)
            listener(event.data);
        });
        onCleanup5(stop);
      }
    },
    palette() {
      const {
        base,
        muted,
        feedback
      } = context.theme.text;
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
        error: error.base
      };
    },
    viewedSession() {
      const route = ui.router.current();
      return route.type === "session" ? route.sessionID : undefined;
    },
    parentOf: (sessionId) => context.data.session.get(sessionId)?.parentID,
    missed: () => false,
    toast(message, variant) {
      ui.toast.show({
        title: "Companion",
        message,
        variant,
        duration: variant === "warning" ? PROBLEM_TOAST_MS2 : undefined
      });
    },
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
      onCleanup5(ui.slot({
        append: "app",
        render
      }));
    },
    besideQuestion: (render) => onCleanup5(ui.slot({
      append: "session.composer.top",
      render
    }))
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
