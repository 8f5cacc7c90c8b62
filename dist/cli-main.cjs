(function (require, filename, importFile) {
"use strict"; const thisFile = { get url() { return require("node:url").pathToFileURL(filename).href } }
var __create = Object.create;
var __getProtoOf = Object.getPrototypeOf;
var __defProp = Object.defineProperty;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
function __accessProp(key) {
  return this[key];
}
var __toESMCache_node;
var __toESMCache_esm;
var __toESM = (mod, isNodeMode, target) => {
  var canCache = mod != null && typeof mod === "object";
  if (canCache) {
    var cache = isNodeMode ? __toESMCache_node ??= new WeakMap : __toESMCache_esm ??= new WeakMap;
    var cached = cache.get(mod);
    if (cached)
      return cached;
  }
  target = mod != null ? __create(__getProtoOf(mod)) : {};
  const to = isNodeMode || !mod || !mod.__esModule || !__hasOwnProp.call(mod, "default") ? __defProp(target, "default", { value: mod, enumerable: true }) : target;
  if (mod && typeof mod === "object" || typeof mod === "function") {
    for (let key of __getOwnPropNames(mod))
      if (!__hasOwnProp.call(to, key))
        __defProp(to, key, {
          get: __accessProp.bind(mod, key),
          enumerable: true
        });
  }
  if (canCache)
    cache.set(mod, to);
  return to;
};
var __commonJS = (cb, mod) => () => (mod || cb((mod = { exports: {} }).exports, mod), mod.exports);
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, {
      get: all[name],
      enumerable: true,
      configurable: true
    });
};
var __esm = (fn, res, err) => () => {
  if (fn)
    try {
      res = fn(fn = 0);
    } catch (e) {
      err = [e];
    }
  if (err)
    throw err[0];
  return res;
};

// node_modules/commander/lib/error.js
var require_error = __commonJS(function(exports2) {
  class CommanderError extends Error {
    constructor(exitCode, code, message) {
      super(message);
      Error.captureStackTrace(this, this.constructor);
      this.name = this.constructor.name;
      this.code = code;
      this.exitCode = exitCode;
      this.nestedError = undefined;
    }
  }

  class InvalidArgumentError extends CommanderError {
    constructor(message) {
      super(1, "commander.invalidArgument", message);
      Error.captureStackTrace(this, this.constructor);
      this.name = this.constructor.name;
    }
  }
  exports2.CommanderError = CommanderError;
  exports2.InvalidArgumentError = InvalidArgumentError;
});

// node_modules/commander/lib/argument.js
var require_argument = __commonJS(function(exports2) {
  var { InvalidArgumentError } = require_error();

  class Argument {
    constructor(name, description) {
      this.description = description || "";
      this.variadic = false;
      this.parseArg = undefined;
      this.defaultValue = undefined;
      this.defaultValueDescription = undefined;
      this.argChoices = undefined;
      switch (name[0]) {
        case "<":
          this.required = true;
          this._name = name.slice(1, -1);
          break;
        case "[":
          this.required = false;
          this._name = name.slice(1, -1);
          break;
        default:
          this.required = true;
          this._name = name;
          break;
      }
      if (this._name.endsWith("...")) {
        this.variadic = true;
        this._name = this._name.slice(0, -3);
      }
    }
    name() {
      return this._name;
    }
    _collectValue(value, previous) {
      if (previous === this.defaultValue || !Array.isArray(previous)) {
        return [value];
      }
      previous.push(value);
      return previous;
    }
    default(value, description) {
      this.defaultValue = value;
      this.defaultValueDescription = description;
      return this;
    }
    argParser(fn) {
      this.parseArg = fn;
      return this;
    }
    choices(values) {
      this.argChoices = values.slice();
      this.parseArg = (arg, previous) => {
        if (!this.argChoices.includes(arg)) {
          throw new InvalidArgumentError(`Allowed choices are ${this.argChoices.join(", ")}.`);
        }
        if (this.variadic) {
          return this._collectValue(arg, previous);
        }
        return arg;
      };
      return this;
    }
    argRequired() {
      this.required = true;
      return this;
    }
    argOptional() {
      this.required = false;
      return this;
    }
  }
  function humanReadableArgName(arg) {
    const nameOutput = arg.name() + (arg.variadic === true ? "..." : "");
    return arg.required ? "<" + nameOutput + ">" : "[" + nameOutput + "]";
  }
  exports2.Argument = Argument;
  exports2.humanReadableArgName = humanReadableArgName;
});

// node_modules/commander/lib/help.js
var require_help = __commonJS(function(exports2) {
  var { humanReadableArgName } = require_argument();

  class Help {
    constructor() {
      this.helpWidth = undefined;
      this.minWidthToWrap = 40;
      this.sortSubcommands = false;
      this.sortOptions = false;
      this.showGlobalOptions = false;
    }
    prepareContext(contextOptions) {
      this.helpWidth = this.helpWidth ?? contextOptions.helpWidth ?? 80;
    }
    visibleCommands(cmd) {
      const visibleCommands = cmd.commands.filter((cmd) => !cmd._hidden);
      const helpCommand = cmd._getHelpCommand();
      if (helpCommand && !helpCommand._hidden) {
        visibleCommands.push(helpCommand);
      }
      if (this.sortSubcommands) {
        visibleCommands.sort((a, b) => {
          return a.name().localeCompare(b.name());
        });
      }
      return visibleCommands;
    }
    compareOptions(a, b) {
      const getSortKey = (option) => {
        return option.short ? option.short.replace(/^-/, "") : option.long.replace(/^--/, "");
      };
      return getSortKey(a).localeCompare(getSortKey(b));
    }
    visibleOptions(cmd) {
      const visibleOptions = cmd.options.filter((option) => !option.hidden);
      const helpOption = cmd._getHelpOption();
      if (helpOption && !helpOption.hidden) {
        const removeShort = helpOption.short && cmd._findOption(helpOption.short);
        const removeLong = helpOption.long && cmd._findOption(helpOption.long);
        if (!removeShort && !removeLong) {
          visibleOptions.push(helpOption);
        } else if (helpOption.long && !removeLong) {
          visibleOptions.push(cmd.createOption(helpOption.long, helpOption.description));
        } else if (helpOption.short && !removeShort) {
          visibleOptions.push(cmd.createOption(helpOption.short, helpOption.description));
        }
      }
      if (this.sortOptions) {
        visibleOptions.sort(this.compareOptions);
      }
      return visibleOptions;
    }
    visibleGlobalOptions(cmd) {
      if (!this.showGlobalOptions)
        return [];
      const globalOptions = [];
      for (let ancestorCmd = cmd.parent;ancestorCmd; ancestorCmd = ancestorCmd.parent) {
        const visibleOptions = ancestorCmd.options.filter((option) => !option.hidden);
        globalOptions.push(...visibleOptions);
      }
      if (this.sortOptions) {
        globalOptions.sort(this.compareOptions);
      }
      return globalOptions;
    }
    visibleArguments(cmd) {
      if (cmd._argsDescription) {
        cmd.registeredArguments.forEach((argument) => {
          argument.description = argument.description || cmd._argsDescription[argument.name()] || "";
        });
      }
      if (cmd.registeredArguments.find((argument) => argument.description)) {
        return cmd.registeredArguments;
      }
      return [];
    }
    subcommandTerm(cmd) {
      const args = cmd.registeredArguments.map((arg) => humanReadableArgName(arg)).join(" ");
      return cmd._name + (cmd._aliases[0] ? "|" + cmd._aliases[0] : "") + (cmd.options.length ? " [options]" : "") + (args ? " " + args : "");
    }
    optionTerm(option) {
      return option.flags;
    }
    argumentTerm(argument) {
      return argument.name();
    }
    longestSubcommandTermLength(cmd, helper) {
      return helper.visibleCommands(cmd).reduce((max, command) => {
        return Math.max(max, this.displayWidth(helper.styleSubcommandTerm(helper.subcommandTerm(command))));
      }, 0);
    }
    longestOptionTermLength(cmd, helper) {
      return helper.visibleOptions(cmd).reduce((max, option) => {
        return Math.max(max, this.displayWidth(helper.styleOptionTerm(helper.optionTerm(option))));
      }, 0);
    }
    longestGlobalOptionTermLength(cmd, helper) {
      return helper.visibleGlobalOptions(cmd).reduce((max, option) => {
        return Math.max(max, this.displayWidth(helper.styleOptionTerm(helper.optionTerm(option))));
      }, 0);
    }
    longestArgumentTermLength(cmd, helper) {
      return helper.visibleArguments(cmd).reduce((max, argument) => {
        return Math.max(max, this.displayWidth(helper.styleArgumentTerm(helper.argumentTerm(argument))));
      }, 0);
    }
    commandUsage(cmd) {
      let cmdName = cmd._name;
      if (cmd._aliases[0]) {
        cmdName = cmdName + "|" + cmd._aliases[0];
      }
      let ancestorCmdNames = "";
      for (let ancestorCmd = cmd.parent;ancestorCmd; ancestorCmd = ancestorCmd.parent) {
        ancestorCmdNames = ancestorCmd.name() + " " + ancestorCmdNames;
      }
      return ancestorCmdNames + cmdName + " " + cmd.usage();
    }
    commandDescription(cmd) {
      return cmd.description();
    }
    subcommandDescription(cmd) {
      return cmd.summary() || cmd.description();
    }
    optionDescription(option) {
      const extraInfo = [];
      if (option.argChoices) {
        extraInfo.push(`choices: ${option.argChoices.map((choice) => JSON.stringify(choice)).join(", ")}`);
      }
      if (option.defaultValue !== undefined) {
        const showDefault = option.required || option.optional || option.isBoolean() && typeof option.defaultValue === "boolean";
        if (showDefault) {
          extraInfo.push(`default: ${option.defaultValueDescription || JSON.stringify(option.defaultValue)}`);
        }
      }
      if (option.presetArg !== undefined && option.optional) {
        extraInfo.push(`preset: ${JSON.stringify(option.presetArg)}`);
      }
      if (option.envVar !== undefined) {
        extraInfo.push(`env: ${option.envVar}`);
      }
      if (extraInfo.length > 0) {
        const extraDescription = `(${extraInfo.join(", ")})`;
        if (option.description) {
          return `${option.description} ${extraDescription}`;
        }
        return extraDescription;
      }
      return option.description;
    }
    argumentDescription(argument) {
      const extraInfo = [];
      if (argument.argChoices) {
        extraInfo.push(`choices: ${argument.argChoices.map((choice) => JSON.stringify(choice)).join(", ")}`);
      }
      if (argument.defaultValue !== undefined) {
        extraInfo.push(`default: ${argument.defaultValueDescription || JSON.stringify(argument.defaultValue)}`);
      }
      if (extraInfo.length > 0) {
        const extraDescription = `(${extraInfo.join(", ")})`;
        if (argument.description) {
          return `${argument.description} ${extraDescription}`;
        }
        return extraDescription;
      }
      return argument.description;
    }
    formatItemList(heading, items, helper) {
      if (items.length === 0)
        return [];
      return [helper.styleTitle(heading), ...items, ""];
    }
    groupItems(unsortedItems, visibleItems, getGroup) {
      const result = new Map;
      unsortedItems.forEach((item) => {
        const group = getGroup(item);
        if (!result.has(group))
          result.set(group, []);
      });
      visibleItems.forEach((item) => {
        const group = getGroup(item);
        if (!result.has(group)) {
          result.set(group, []);
        }
        result.get(group).push(item);
      });
      return result;
    }
    formatHelp(cmd, helper) {
      const termWidth = helper.padWidth(cmd, helper);
      const helpWidth = helper.helpWidth ?? 80;
      function callFormatItem(term, description) {
        return helper.formatItem(term, termWidth, description, helper);
      }
      let output = [
        `${helper.styleTitle("Usage:")} ${helper.styleUsage(helper.commandUsage(cmd))}`,
        ""
      ];
      const commandDescription = helper.commandDescription(cmd);
      if (commandDescription.length > 0) {
        output = output.concat([
          helper.boxWrap(helper.styleCommandDescription(commandDescription), helpWidth),
          ""
        ]);
      }
      const argumentList = helper.visibleArguments(cmd).map((argument) => {
        return callFormatItem(helper.styleArgumentTerm(helper.argumentTerm(argument)), helper.styleArgumentDescription(helper.argumentDescription(argument)));
      });
      output = output.concat(this.formatItemList("Arguments:", argumentList, helper));
      const optionGroups = this.groupItems(cmd.options, helper.visibleOptions(cmd), (option) => option.helpGroupHeading ?? "Options:");
      optionGroups.forEach((options, group) => {
        const optionList = options.map((option) => {
          return callFormatItem(helper.styleOptionTerm(helper.optionTerm(option)), helper.styleOptionDescription(helper.optionDescription(option)));
        });
        output = output.concat(this.formatItemList(group, optionList, helper));
      });
      if (helper.showGlobalOptions) {
        const globalOptionList = helper.visibleGlobalOptions(cmd).map((option) => {
          return callFormatItem(helper.styleOptionTerm(helper.optionTerm(option)), helper.styleOptionDescription(helper.optionDescription(option)));
        });
        output = output.concat(this.formatItemList("Global Options:", globalOptionList, helper));
      }
      const commandGroups = this.groupItems(cmd.commands, helper.visibleCommands(cmd), (sub) => sub.helpGroup() || "Commands:");
      commandGroups.forEach((commands, group) => {
        const commandList = commands.map((sub) => {
          return callFormatItem(helper.styleSubcommandTerm(helper.subcommandTerm(sub)), helper.styleSubcommandDescription(helper.subcommandDescription(sub)));
        });
        output = output.concat(this.formatItemList(group, commandList, helper));
      });
      return output.join(`
`);
    }
    displayWidth(str) {
      return stripColor(str).length;
    }
    styleTitle(str) {
      return str;
    }
    styleUsage(str) {
      return str.split(" ").map((word) => {
        if (word === "[options]")
          return this.styleOptionText(word);
        if (word === "[command]")
          return this.styleSubcommandText(word);
        if (word[0] === "[" || word[0] === "<")
          return this.styleArgumentText(word);
        return this.styleCommandText(word);
      }).join(" ");
    }
    styleCommandDescription(str) {
      return this.styleDescriptionText(str);
    }
    styleOptionDescription(str) {
      return this.styleDescriptionText(str);
    }
    styleSubcommandDescription(str) {
      return this.styleDescriptionText(str);
    }
    styleArgumentDescription(str) {
      return this.styleDescriptionText(str);
    }
    styleDescriptionText(str) {
      return str;
    }
    styleOptionTerm(str) {
      return this.styleOptionText(str);
    }
    styleSubcommandTerm(str) {
      return str.split(" ").map((word) => {
        if (word === "[options]")
          return this.styleOptionText(word);
        if (word[0] === "[" || word[0] === "<")
          return this.styleArgumentText(word);
        return this.styleSubcommandText(word);
      }).join(" ");
    }
    styleArgumentTerm(str) {
      return this.styleArgumentText(str);
    }
    styleOptionText(str) {
      return str;
    }
    styleArgumentText(str) {
      return str;
    }
    styleSubcommandText(str) {
      return str;
    }
    styleCommandText(str) {
      return str;
    }
    padWidth(cmd, helper) {
      return Math.max(helper.longestOptionTermLength(cmd, helper), helper.longestGlobalOptionTermLength(cmd, helper), helper.longestSubcommandTermLength(cmd, helper), helper.longestArgumentTermLength(cmd, helper));
    }
    preformatted(str) {
      return /\n[^\S\r\n]/.test(str);
    }
    formatItem(term, termWidth, description, helper) {
      const itemIndent = 2;
      const itemIndentStr = " ".repeat(itemIndent);
      if (!description)
        return itemIndentStr + term;
      const paddedTerm = term.padEnd(termWidth + term.length - helper.displayWidth(term));
      const spacerWidth = 2;
      const helpWidth = this.helpWidth ?? 80;
      const remainingWidth = helpWidth - termWidth - spacerWidth - itemIndent;
      let formattedDescription;
      if (remainingWidth < this.minWidthToWrap || helper.preformatted(description)) {
        formattedDescription = description;
      } else {
        const wrappedDescription = helper.boxWrap(description, remainingWidth);
        formattedDescription = wrappedDescription.replace(/\n/g, `
` + " ".repeat(termWidth + spacerWidth));
      }
      return itemIndentStr + paddedTerm + " ".repeat(spacerWidth) + formattedDescription.replace(/\n/g, `
${itemIndentStr}`);
    }
    boxWrap(str, width) {
      if (width < this.minWidthToWrap)
        return str;
      const rawLines = str.split(/\r\n|\n/);
      const chunkPattern = /[\s]*[^\s]+/g;
      const wrappedLines = [];
      rawLines.forEach((line) => {
        const chunks = line.match(chunkPattern);
        if (chunks === null) {
          wrappedLines.push("");
          return;
        }
        let sumChunks = [chunks.shift()];
        let sumWidth = this.displayWidth(sumChunks[0]);
        chunks.forEach((chunk) => {
          const visibleWidth = this.displayWidth(chunk);
          if (sumWidth + visibleWidth <= width) {
            sumChunks.push(chunk);
            sumWidth += visibleWidth;
            return;
          }
          wrappedLines.push(sumChunks.join(""));
          const nextChunk = chunk.trimStart();
          sumChunks = [nextChunk];
          sumWidth = this.displayWidth(nextChunk);
        });
        wrappedLines.push(sumChunks.join(""));
      });
      return wrappedLines.join(`
`);
    }
  }
  function stripColor(str) {
    const sgrPattern = /\x1b\[\d*(;\d*)*m/g;
    return str.replace(sgrPattern, "");
  }
  exports2.Help = Help;
  exports2.stripColor = stripColor;
});

// node_modules/commander/lib/option.js
var require_option = __commonJS(function(exports2) {
  var { InvalidArgumentError } = require_error();

  class Option {
    constructor(flags, description) {
      this.flags = flags;
      this.description = description || "";
      this.required = flags.includes("<");
      this.optional = flags.includes("[");
      this.variadic = /\w\.\.\.[>\]]$/.test(flags);
      this.mandatory = false;
      const optionFlags = splitOptionFlags(flags);
      this.short = optionFlags.shortFlag;
      this.long = optionFlags.longFlag;
      this.negate = false;
      if (this.long) {
        this.negate = this.long.startsWith("--no-");
      }
      this.defaultValue = undefined;
      this.defaultValueDescription = undefined;
      this.presetArg = undefined;
      this.envVar = undefined;
      this.parseArg = undefined;
      this.hidden = false;
      this.argChoices = undefined;
      this.conflictsWith = [];
      this.implied = undefined;
      this.helpGroupHeading = undefined;
    }
    default(value, description) {
      this.defaultValue = value;
      this.defaultValueDescription = description;
      return this;
    }
    preset(arg) {
      this.presetArg = arg;
      return this;
    }
    conflicts(names) {
      this.conflictsWith = this.conflictsWith.concat(names);
      return this;
    }
    implies(impliedOptionValues) {
      let newImplied = impliedOptionValues;
      if (typeof impliedOptionValues === "string") {
        newImplied = { [impliedOptionValues]: true };
      }
      this.implied = Object.assign(this.implied || {}, newImplied);
      return this;
    }
    env(name) {
      this.envVar = name;
      return this;
    }
    argParser(fn) {
      this.parseArg = fn;
      return this;
    }
    makeOptionMandatory(mandatory = true) {
      this.mandatory = !!mandatory;
      return this;
    }
    hideHelp(hide = true) {
      this.hidden = !!hide;
      return this;
    }
    _collectValue(value, previous) {
      if (previous === this.defaultValue || !Array.isArray(previous)) {
        return [value];
      }
      previous.push(value);
      return previous;
    }
    choices(values) {
      this.argChoices = values.slice();
      this.parseArg = (arg, previous) => {
        if (!this.argChoices.includes(arg)) {
          throw new InvalidArgumentError(`Allowed choices are ${this.argChoices.join(", ")}.`);
        }
        if (this.variadic) {
          return this._collectValue(arg, previous);
        }
        return arg;
      };
      return this;
    }
    name() {
      if (this.long) {
        return this.long.replace(/^--/, "");
      }
      return this.short.replace(/^-/, "");
    }
    attributeName() {
      if (this.negate) {
        return camelcase(this.name().replace(/^no-/, ""));
      }
      return camelcase(this.name());
    }
    helpGroup(heading) {
      this.helpGroupHeading = heading;
      return this;
    }
    is(arg) {
      return this.short === arg || this.long === arg;
    }
    isBoolean() {
      return !this.required && !this.optional && !this.negate;
    }
  }

  class DualOptions {
    constructor(options) {
      this.positiveOptions = new Map;
      this.negativeOptions = new Map;
      this.dualOptions = new Set;
      options.forEach((option) => {
        if (option.negate) {
          this.negativeOptions.set(option.attributeName(), option);
        } else {
          this.positiveOptions.set(option.attributeName(), option);
        }
      });
      this.negativeOptions.forEach((value, key) => {
        if (this.positiveOptions.has(key)) {
          this.dualOptions.add(key);
        }
      });
    }
    valueFromOption(value, option) {
      const optionKey = option.attributeName();
      if (!this.dualOptions.has(optionKey))
        return true;
      const preset = this.negativeOptions.get(optionKey).presetArg;
      const negativeValue = preset !== undefined ? preset : false;
      return option.negate === (negativeValue === value);
    }
  }
  function camelcase(str) {
    return str.split("-").reduce((str, word) => {
      return str + word[0].toUpperCase() + word.slice(1);
    });
  }
  function splitOptionFlags(flags) {
    let shortFlag;
    let longFlag;
    const shortFlagExp = /^-[^-]$/;
    const longFlagExp = /^--[^-]/;
    const flagParts = flags.split(/[ |,]+/).concat("guard");
    if (shortFlagExp.test(flagParts[0]))
      shortFlag = flagParts.shift();
    if (longFlagExp.test(flagParts[0]))
      longFlag = flagParts.shift();
    if (!shortFlag && shortFlagExp.test(flagParts[0]))
      shortFlag = flagParts.shift();
    if (!shortFlag && longFlagExp.test(flagParts[0])) {
      shortFlag = longFlag;
      longFlag = flagParts.shift();
    }
    if (flagParts[0].startsWith("-")) {
      const unsupportedFlag = flagParts[0];
      const baseError = `option creation failed due to '${unsupportedFlag}' in option flags '${flags}'`;
      if (/^-[^-][^-]/.test(unsupportedFlag))
        throw new Error(`${baseError}
- a short flag is a single dash and a single character
  - either use a single dash and a single character (for a short flag)
  - or use a double dash for a long option (and can have two, like '--ws, --workspace')`);
      if (shortFlagExp.test(unsupportedFlag))
        throw new Error(`${baseError}
- too many short flags`);
      if (longFlagExp.test(unsupportedFlag))
        throw new Error(`${baseError}
- too many long flags`);
      throw new Error(`${baseError}
- unrecognised flag format`);
    }
    if (shortFlag === undefined && longFlag === undefined)
      throw new Error(`option creation failed due to no flags found in '${flags}'.`);
    return { shortFlag, longFlag };
  }
  exports2.Option = Option;
  exports2.DualOptions = DualOptions;
});

// node_modules/commander/lib/suggestSimilar.js
var require_suggestSimilar = __commonJS(function(exports2) {
  var maxDistance = 3;
  function editDistance(a, b) {
    if (Math.abs(a.length - b.length) > maxDistance)
      return Math.max(a.length, b.length);
    const d = [];
    for (let i = 0;i <= a.length; i++) {
      d[i] = [i];
    }
    for (let j = 0;j <= b.length; j++) {
      d[0][j] = j;
    }
    for (let j = 1;j <= b.length; j++) {
      for (let i = 1;i <= a.length; i++) {
        let cost = 1;
        if (a[i - 1] === b[j - 1]) {
          cost = 0;
        } else {
          cost = 1;
        }
        d[i][j] = Math.min(d[i - 1][j] + 1, d[i][j - 1] + 1, d[i - 1][j - 1] + cost);
        if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) {
          d[i][j] = Math.min(d[i][j], d[i - 2][j - 2] + 1);
        }
      }
    }
    return d[a.length][b.length];
  }
  function suggestSimilar(word, candidates) {
    if (!candidates || candidates.length === 0)
      return "";
    candidates = Array.from(new Set(candidates));
    const searchingOptions = word.startsWith("--");
    if (searchingOptions) {
      word = word.slice(2);
      candidates = candidates.map((candidate) => candidate.slice(2));
    }
    let similar = [];
    let bestDistance = maxDistance;
    const minSimilarity = 0.4;
    candidates.forEach((candidate) => {
      if (candidate.length <= 1)
        return;
      const distance = editDistance(word, candidate);
      const length = Math.max(word.length, candidate.length);
      const similarity = (length - distance) / length;
      if (similarity > minSimilarity) {
        if (distance < bestDistance) {
          bestDistance = distance;
          similar = [candidate];
        } else if (distance === bestDistance) {
          similar.push(candidate);
        }
      }
    });
    similar.sort((a, b) => a.localeCompare(b));
    if (searchingOptions) {
      similar = similar.map((candidate) => `--${candidate}`);
    }
    if (similar.length > 1) {
      return `
(Did you mean one of ${similar.join(", ")}?)`;
    }
    if (similar.length === 1) {
      return `
(Did you mean ${similar[0]}?)`;
    }
    return "";
  }
  exports2.suggestSimilar = suggestSimilar;
});

// node_modules/commander/lib/command.js
var require_command = __commonJS(function(exports2) {
  var EventEmitter = require("node:events").EventEmitter;
  var childProcess = undefined;
  var path = require("node:path");
  var fs = require("node:fs");
  var process2 = require("node:process");
  var { Argument, humanReadableArgName } = require_argument();
  var { CommanderError } = require_error();
  var { Help, stripColor } = require_help();
  var { Option, DualOptions } = require_option();
  var { suggestSimilar } = require_suggestSimilar();

  class Command extends EventEmitter {
    constructor(name) {
      super();
      this.commands = [];
      this.options = [];
      this.parent = null;
      this._allowUnknownOption = false;
      this._allowExcessArguments = false;
      this.registeredArguments = [];
      this._args = this.registeredArguments;
      this.args = [];
      this.rawArgs = [];
      this.processedArgs = [];
      this._scriptPath = null;
      this._name = name || "";
      this._optionValues = {};
      this._optionValueSources = {};
      this._storeOptionsAsProperties = false;
      this._actionHandler = null;
      this._executableHandler = false;
      this._executableFile = null;
      this._executableDir = null;
      this._defaultCommandName = null;
      this._exitCallback = null;
      this._aliases = [];
      this._combineFlagAndOptionalValue = true;
      this._description = "";
      this._summary = "";
      this._argsDescription = undefined;
      this._enablePositionalOptions = false;
      this._passThroughOptions = false;
      this._lifeCycleHooks = {};
      this._showHelpAfterError = false;
      this._showSuggestionAfterError = true;
      this._savedState = null;
      this._outputConfiguration = {
        writeOut: (str) => process2.stdout.write(str),
        writeErr: (str) => process2.stderr.write(str),
        outputError: (str, write) => write(str),
        getOutHelpWidth: () => process2.stdout.isTTY ? process2.stdout.columns : undefined,
        getErrHelpWidth: () => process2.stderr.isTTY ? process2.stderr.columns : undefined,
        getOutHasColors: () => useColor() ?? (process2.stdout.isTTY && process2.stdout.hasColors?.()),
        getErrHasColors: () => useColor() ?? (process2.stderr.isTTY && process2.stderr.hasColors?.()),
        stripColor: (str) => stripColor(str)
      };
      this._hidden = false;
      this._helpOption = undefined;
      this._addImplicitHelpCommand = undefined;
      this._helpCommand = undefined;
      this._helpConfiguration = {};
      this._helpGroupHeading = undefined;
      this._defaultCommandGroup = undefined;
      this._defaultOptionGroup = undefined;
    }
    copyInheritedSettings(sourceCommand) {
      this._outputConfiguration = sourceCommand._outputConfiguration;
      this._helpOption = sourceCommand._helpOption;
      this._helpCommand = sourceCommand._helpCommand;
      this._helpConfiguration = sourceCommand._helpConfiguration;
      this._exitCallback = sourceCommand._exitCallback;
      this._storeOptionsAsProperties = sourceCommand._storeOptionsAsProperties;
      this._combineFlagAndOptionalValue = sourceCommand._combineFlagAndOptionalValue;
      this._allowExcessArguments = sourceCommand._allowExcessArguments;
      this._enablePositionalOptions = sourceCommand._enablePositionalOptions;
      this._showHelpAfterError = sourceCommand._showHelpAfterError;
      this._showSuggestionAfterError = sourceCommand._showSuggestionAfterError;
      return this;
    }
    _getCommandAndAncestors() {
      const result = [];
      for (let command = this;command; command = command.parent) {
        result.push(command);
      }
      return result;
    }
    command(nameAndArgs, actionOptsOrExecDesc, execOpts) {
      let desc = actionOptsOrExecDesc;
      let opts = execOpts;
      if (typeof desc === "object" && desc !== null) {
        opts = desc;
        desc = null;
      }
      opts = opts || {};
      const [, name, args] = nameAndArgs.match(/([^ ]+) *(.*)/);
      const cmd = this.createCommand(name);
      if (desc) {
        cmd.description(desc);
        cmd._executableHandler = true;
      }
      if (opts.isDefault)
        this._defaultCommandName = cmd._name;
      cmd._hidden = !!(opts.noHelp || opts.hidden);
      cmd._executableFile = opts.executableFile || null;
      if (args)
        cmd.arguments(args);
      this._registerCommand(cmd);
      cmd.parent = this;
      cmd.copyInheritedSettings(this);
      if (desc)
        return this;
      return cmd;
    }
    createCommand(name) {
      return new Command(name);
    }
    createHelp() {
      return Object.assign(new Help, this.configureHelp());
    }
    configureHelp(configuration) {
      if (configuration === undefined)
        return this._helpConfiguration;
      this._helpConfiguration = configuration;
      return this;
    }
    configureOutput(configuration) {
      if (configuration === undefined)
        return this._outputConfiguration;
      this._outputConfiguration = {
        ...this._outputConfiguration,
        ...configuration
      };
      return this;
    }
    showHelpAfterError(displayHelp = true) {
      if (typeof displayHelp !== "string")
        displayHelp = !!displayHelp;
      this._showHelpAfterError = displayHelp;
      return this;
    }
    showSuggestionAfterError(displaySuggestion = true) {
      this._showSuggestionAfterError = !!displaySuggestion;
      return this;
    }
    addCommand(cmd, opts) {
      if (!cmd._name) {
        throw new Error(`Command passed to .addCommand() must have a name
- specify the name in Command constructor or using .name()`);
      }
      opts = opts || {};
      if (opts.isDefault)
        this._defaultCommandName = cmd._name;
      if (opts.noHelp || opts.hidden)
        cmd._hidden = true;
      this._registerCommand(cmd);
      cmd.parent = this;
      cmd._checkForBrokenPassThrough();
      return this;
    }
    createArgument(name, description) {
      return new Argument(name, description);
    }
    argument(name, description, parseArg, defaultValue) {
      const argument = this.createArgument(name, description);
      if (typeof parseArg === "function") {
        argument.default(defaultValue).argParser(parseArg);
      } else {
        argument.default(parseArg);
      }
      this.addArgument(argument);
      return this;
    }
    arguments(names) {
      names.trim().split(/ +/).forEach((detail) => {
        this.argument(detail);
      });
      return this;
    }
    addArgument(argument) {
      const previousArgument = this.registeredArguments.slice(-1)[0];
      if (previousArgument?.variadic) {
        throw new Error(`only the last argument can be variadic '${previousArgument.name()}'`);
      }
      if (argument.required && argument.defaultValue !== undefined && argument.parseArg === undefined) {
        throw new Error(`a default value for a required argument is never used: '${argument.name()}'`);
      }
      this.registeredArguments.push(argument);
      return this;
    }
    helpCommand(enableOrNameAndArgs, description) {
      if (typeof enableOrNameAndArgs === "boolean") {
        this._addImplicitHelpCommand = enableOrNameAndArgs;
        if (enableOrNameAndArgs && this._defaultCommandGroup) {
          this._initCommandGroup(this._getHelpCommand());
        }
        return this;
      }
      const nameAndArgs = enableOrNameAndArgs ?? "help [command]";
      const [, helpName, helpArgs] = nameAndArgs.match(/([^ ]+) *(.*)/);
      const helpDescription = description ?? "display help for command";
      const helpCommand = this.createCommand(helpName);
      helpCommand.helpOption(false);
      if (helpArgs)
        helpCommand.arguments(helpArgs);
      if (helpDescription)
        helpCommand.description(helpDescription);
      this._addImplicitHelpCommand = true;
      this._helpCommand = helpCommand;
      if (enableOrNameAndArgs || description)
        this._initCommandGroup(helpCommand);
      return this;
    }
    addHelpCommand(helpCommand, deprecatedDescription) {
      if (typeof helpCommand !== "object") {
        this.helpCommand(helpCommand, deprecatedDescription);
        return this;
      }
      this._addImplicitHelpCommand = true;
      this._helpCommand = helpCommand;
      this._initCommandGroup(helpCommand);
      return this;
    }
    _getHelpCommand() {
      const hasImplicitHelpCommand = this._addImplicitHelpCommand ?? (this.commands.length && !this._actionHandler && !this._findCommand("help"));
      if (hasImplicitHelpCommand) {
        if (this._helpCommand === undefined) {
          this.helpCommand(undefined, undefined);
        }
        return this._helpCommand;
      }
      return null;
    }
    hook(event, listener) {
      const allowedValues = ["preSubcommand", "preAction", "postAction"];
      if (!allowedValues.includes(event)) {
        throw new Error(`Unexpected value for event passed to hook : '${event}'.
Expecting one of '${allowedValues.join("', '")}'`);
      }
      if (this._lifeCycleHooks[event]) {
        this._lifeCycleHooks[event].push(listener);
      } else {
        this._lifeCycleHooks[event] = [listener];
      }
      return this;
    }
    exitOverride(fn) {
      if (fn) {
        this._exitCallback = fn;
      } else {
        this._exitCallback = (err) => {
          if (err.code !== "commander.executeSubCommandAsync") {
            throw err;
          }
        };
      }
      return this;
    }
    _exit(exitCode, code, message) {
      if (this._exitCallback) {
        this._exitCallback(new CommanderError(exitCode, code, message));
      }
      process2.exit(exitCode);
    }
    action(fn) {
      const listener = (args) => {
        const expectedArgsCount = this.registeredArguments.length;
        const actionArgs = args.slice(0, expectedArgsCount);
        if (this._storeOptionsAsProperties) {
          actionArgs[expectedArgsCount] = this;
        } else {
          actionArgs[expectedArgsCount] = this.opts();
        }
        actionArgs.push(this);
        return fn.apply(this, actionArgs);
      };
      this._actionHandler = listener;
      return this;
    }
    createOption(flags, description) {
      return new Option(flags, description);
    }
    _callParseArg(target, value, previous, invalidArgumentMessage) {
      try {
        return target.parseArg(value, previous);
      } catch (err) {
        if (err.code === "commander.invalidArgument") {
          const message = `${invalidArgumentMessage} ${err.message}`;
          this.error(message, { exitCode: err.exitCode, code: err.code });
        }
        throw err;
      }
    }
    _registerOption(option) {
      const matchingOption = option.short && this._findOption(option.short) || option.long && this._findOption(option.long);
      if (matchingOption) {
        const matchingFlag = option.long && this._findOption(option.long) ? option.long : option.short;
        throw new Error(`Cannot add option '${option.flags}'${this._name && ` to command '${this._name}'`} due to conflicting flag '${matchingFlag}'
-  already used by option '${matchingOption.flags}'`);
      }
      this._initOptionGroup(option);
      this.options.push(option);
    }
    _registerCommand(command) {
      const knownBy = (cmd) => {
        return [cmd.name()].concat(cmd.aliases());
      };
      const alreadyUsed = knownBy(command).find((name) => this._findCommand(name));
      if (alreadyUsed) {
        const existingCmd = knownBy(this._findCommand(alreadyUsed)).join("|");
        const newCmd = knownBy(command).join("|");
        throw new Error(`cannot add command '${newCmd}' as already have command '${existingCmd}'`);
      }
      this._initCommandGroup(command);
      this.commands.push(command);
    }
    addOption(option) {
      this._registerOption(option);
      const oname = option.name();
      const name = option.attributeName();
      if (option.negate) {
        const positiveLongFlag = option.long.replace(/^--no-/, "--");
        if (!this._findOption(positiveLongFlag)) {
          this.setOptionValueWithSource(name, option.defaultValue === undefined ? true : option.defaultValue, "default");
        }
      } else if (option.defaultValue !== undefined) {
        this.setOptionValueWithSource(name, option.defaultValue, "default");
      }
      const handleOptionValue = (val, invalidValueMessage, valueSource) => {
        if (val == null && option.presetArg !== undefined) {
          val = option.presetArg;
        }
        const oldValue = this.getOptionValue(name);
        if (val !== null && option.parseArg) {
          val = this._callParseArg(option, val, oldValue, invalidValueMessage);
        } else if (val !== null && option.variadic) {
          val = option._collectValue(val, oldValue);
        }
        if (val == null) {
          if (option.negate) {
            val = false;
          } else if (option.isBoolean() || option.optional) {
            val = true;
          } else {
            val = "";
          }
        }
        this.setOptionValueWithSource(name, val, valueSource);
      };
      this.on("option:" + oname, (val) => {
        const invalidValueMessage = `error: option '${option.flags}' argument '${val}' is invalid.`;
        handleOptionValue(val, invalidValueMessage, "cli");
      });
      if (option.envVar) {
        this.on("optionEnv:" + oname, (val) => {
          const invalidValueMessage = `error: option '${option.flags}' value '${val}' from env '${option.envVar}' is invalid.`;
          handleOptionValue(val, invalidValueMessage, "env");
        });
      }
      return this;
    }
    _optionEx(config, flags, description, fn, defaultValue) {
      if (typeof flags === "object" && flags instanceof Option) {
        throw new Error("To add an Option object use addOption() instead of option() or requiredOption()");
      }
      const option = this.createOption(flags, description);
      option.makeOptionMandatory(!!config.mandatory);
      if (typeof fn === "function") {
        option.default(defaultValue).argParser(fn);
      } else if (fn instanceof RegExp) {
        const regex = fn;
        fn = (val, def) => {
          const m = regex.exec(val);
          return m ? m[0] : def;
        };
        option.default(defaultValue).argParser(fn);
      } else {
        option.default(fn);
      }
      return this.addOption(option);
    }
    option(flags, description, parseArg, defaultValue) {
      return this._optionEx({}, flags, description, parseArg, defaultValue);
    }
    requiredOption(flags, description, parseArg, defaultValue) {
      return this._optionEx({ mandatory: true }, flags, description, parseArg, defaultValue);
    }
    combineFlagAndOptionalValue(combine = true) {
      this._combineFlagAndOptionalValue = !!combine;
      return this;
    }
    allowUnknownOption(allowUnknown = true) {
      this._allowUnknownOption = !!allowUnknown;
      return this;
    }
    allowExcessArguments(allowExcess = true) {
      this._allowExcessArguments = !!allowExcess;
      return this;
    }
    enablePositionalOptions(positional = true) {
      this._enablePositionalOptions = !!positional;
      return this;
    }
    passThroughOptions(passThrough = true) {
      this._passThroughOptions = !!passThrough;
      this._checkForBrokenPassThrough();
      return this;
    }
    _checkForBrokenPassThrough() {
      if (this.parent && this._passThroughOptions && !this.parent._enablePositionalOptions) {
        throw new Error(`passThroughOptions cannot be used for '${this._name}' without turning on enablePositionalOptions for parent command(s)`);
      }
    }
    storeOptionsAsProperties(storeAsProperties = true) {
      if (this.options.length) {
        throw new Error("call .storeOptionsAsProperties() before adding options");
      }
      if (Object.keys(this._optionValues).length) {
        throw new Error("call .storeOptionsAsProperties() before setting option values");
      }
      this._storeOptionsAsProperties = !!storeAsProperties;
      return this;
    }
    getOptionValue(key) {
      if (this._storeOptionsAsProperties) {
        return this[key];
      }
      return this._optionValues[key];
    }
    setOptionValue(key, value) {
      return this.setOptionValueWithSource(key, value, undefined);
    }
    setOptionValueWithSource(key, value, source) {
      if (this._storeOptionsAsProperties) {
        this[key] = value;
      } else {
        this._optionValues[key] = value;
      }
      this._optionValueSources[key] = source;
      return this;
    }
    getOptionValueSource(key) {
      return this._optionValueSources[key];
    }
    getOptionValueSourceWithGlobals(key) {
      let source;
      this._getCommandAndAncestors().forEach((cmd) => {
        if (cmd.getOptionValueSource(key) !== undefined) {
          source = cmd.getOptionValueSource(key);
        }
      });
      return source;
    }
    _prepareUserArgs(argv2, parseOptions) {
      if (argv2 !== undefined && !Array.isArray(argv2)) {
        throw new Error("first parameter to parse must be array or undefined");
      }
      parseOptions = parseOptions || {};
      if (argv2 === undefined && parseOptions.from === undefined) {
        if (process2.versions?.electron) {
          parseOptions.from = "electron";
        }
        const execArgv2 = process2.execArgv ?? [];
        if (execArgv2.includes("-e") || execArgv2.includes("--eval") || execArgv2.includes("-p") || execArgv2.includes("--print")) {
          parseOptions.from = "eval";
        }
      }
      if (argv2 === undefined) {
        argv2 = process2.argv;
      }
      this.rawArgs = argv2.slice();
      let userArgs;
      switch (parseOptions.from) {
        case undefined:
        case "node":
          this._scriptPath = argv2[1];
          userArgs = argv2.slice(2);
          break;
        case "electron":
          if (process2.defaultApp) {
            this._scriptPath = argv2[1];
            userArgs = argv2.slice(2);
          } else {
            userArgs = argv2.slice(1);
          }
          break;
        case "user":
          userArgs = argv2.slice(0);
          break;
        case "eval":
          userArgs = argv2.slice(1);
          break;
        default:
          throw new Error(`unexpected parse option { from: '${parseOptions.from}' }`);
      }
      if (!this._name && this._scriptPath)
        this.nameFromFilename(this._scriptPath);
      this._name = this._name || "program";
      return userArgs;
    }
    parse(argv, parseOptions) {
      this._prepareForParse();
      const userArgs = this._prepareUserArgs(argv, parseOptions);
      this._parseCommand([], userArgs);
      return this;
    }
    async parseAsync(argv, parseOptions) {
      this._prepareForParse();
      const userArgs = this._prepareUserArgs(argv, parseOptions);
      await this._parseCommand([], userArgs);
      return this;
    }
    _prepareForParse() {
      if (this._savedState === null) {
        this.saveStateBeforeParse();
      } else {
        this.restoreStateBeforeParse();
      }
    }
    saveStateBeforeParse() {
      this._savedState = {
        _name: this._name,
        _optionValues: { ...this._optionValues },
        _optionValueSources: { ...this._optionValueSources }
      };
    }
    restoreStateBeforeParse() {
      if (this._storeOptionsAsProperties)
        throw new Error(`Can not call parse again when storeOptionsAsProperties is true.
- either make a new Command for each call to parse, or stop storing options as properties`);
      this._name = this._savedState._name;
      this._scriptPath = null;
      this.rawArgs = [];
      this._optionValues = { ...this._savedState._optionValues };
      this._optionValueSources = { ...this._savedState._optionValueSources };
      this.args = [];
      this.processedArgs = [];
    }
    _checkForMissingExecutable(executableFile, executableDir, subcommandName) {
      if (fs.existsSync(executableFile))
        return;
      const executableDirMessage = executableDir ? `searched for local subcommand relative to directory '${executableDir}'` : "no directory for search for local subcommand, use .executableDir() to supply a custom directory";
      const executableMissing = `'${executableFile}' does not exist
 - if '${subcommandName}' is not meant to be an executable command, remove description parameter from '.command()' and use '.description()' instead
 - if the default executable name is not suitable, use the executableFile option to supply a custom name or path
 - ${executableDirMessage}`;
      throw new Error(executableMissing);
    }
    _executeSubCommand(subcommand, args) {
      args = args.slice();
      let launchWithNode = false;
      const sourceExt = [".js", ".ts", ".tsx", ".mjs", ".cjs"];
      function findFile(baseDir, baseName) {
        const localBin = path.resolve(baseDir, baseName);
        if (fs.existsSync(localBin))
          return localBin;
        if (sourceExt.includes(path.extname(baseName)))
          return;
        const foundExt = sourceExt.find((ext) => fs.existsSync(`${localBin}${ext}`));
        if (foundExt)
          return `${localBin}${foundExt}`;
        return;
      }
      this._checkForMissingMandatoryOptions();
      this._checkForConflictingOptions();
      let executableFile = subcommand._executableFile || `${this._name}-${subcommand._name}`;
      let executableDir = this._executableDir || "";
      if (this._scriptPath) {
        let resolvedScriptPath;
        try {
          resolvedScriptPath = fs.realpathSync(this._scriptPath);
        } catch {
          resolvedScriptPath = this._scriptPath;
        }
        executableDir = path.resolve(path.dirname(resolvedScriptPath), executableDir);
      }
      if (executableDir) {
        let localFile = findFile(executableDir, executableFile);
        if (!localFile && !subcommand._executableFile && this._scriptPath) {
          const legacyName = path.basename(this._scriptPath, path.extname(this._scriptPath));
          if (legacyName !== this._name) {
            localFile = findFile(executableDir, `${legacyName}-${subcommand._name}`);
          }
        }
        executableFile = localFile || executableFile;
      }
      launchWithNode = sourceExt.includes(path.extname(executableFile));
      let proc;
      if (process2.platform !== "win32") {
        if (launchWithNode) {
          args.unshift(executableFile);
          args = incrementNodeInspectorPort(process2.execArgv).concat(args);
          proc = childProcess.spawn(process2.argv[0], args, { stdio: "inherit" });
        } else {
          proc = childProcess.spawn(executableFile, args, { stdio: "inherit" });
        }
      } else {
        this._checkForMissingExecutable(executableFile, executableDir, subcommand._name);
        args.unshift(executableFile);
        args = incrementNodeInspectorPort(process2.execArgv).concat(args);
        proc = childProcess.spawn(process2.execPath, args, { stdio: "inherit" });
      }
      if (!proc.killed) {
        const signals = ["SIGUSR1", "SIGUSR2", "SIGTERM", "SIGINT", "SIGHUP"];
        signals.forEach((signal) => {
          process2.on(signal, () => {
            if (proc.killed === false && proc.exitCode === null) {
              proc.kill(signal);
            }
          });
        });
      }
      const exitCallback = this._exitCallback;
      proc.on("close", (code) => {
        code = code ?? 1;
        if (!exitCallback) {
          process2.exit(code);
        } else {
          exitCallback(new CommanderError(code, "commander.executeSubCommandAsync", "(close)"));
        }
      });
      proc.on("error", (err) => {
        if (err.code === "ENOENT") {
          this._checkForMissingExecutable(executableFile, executableDir, subcommand._name);
        } else if (err.code === "EACCES") {
          throw new Error(`'${executableFile}' not executable`);
        }
        if (!exitCallback) {
          process2.exit(1);
        } else {
          const wrappedError = new CommanderError(1, "commander.executeSubCommandAsync", "(error)");
          wrappedError.nestedError = err;
          exitCallback(wrappedError);
        }
      });
      this.runningCommand = proc;
    }
    _dispatchSubcommand(commandName, operands, unknown) {
      const subCommand = this._findCommand(commandName);
      if (!subCommand)
        this.help({ error: true });
      subCommand._prepareForParse();
      let promiseChain;
      promiseChain = this._chainOrCallSubCommandHook(promiseChain, subCommand, "preSubcommand");
      promiseChain = this._chainOrCall(promiseChain, () => {
        if (subCommand._executableHandler) {
          this._executeSubCommand(subCommand, operands.concat(unknown));
        } else {
          return subCommand._parseCommand(operands, unknown);
        }
      });
      return promiseChain;
    }
    _dispatchHelpCommand(subcommandName) {
      if (!subcommandName) {
        this.help();
      }
      const subCommand = this._findCommand(subcommandName);
      if (subCommand && !subCommand._executableHandler) {
        subCommand.help();
      }
      return this._dispatchSubcommand(subcommandName, [], [this._getHelpOption()?.long ?? this._getHelpOption()?.short ?? "--help"]);
    }
    _checkNumberOfArguments() {
      this.registeredArguments.forEach((arg, i) => {
        if (arg.required && this.args[i] == null) {
          this.missingArgument(arg.name());
        }
      });
      if (this.registeredArguments.length > 0 && this.registeredArguments[this.registeredArguments.length - 1].variadic) {
        return;
      }
      if (this.args.length > this.registeredArguments.length) {
        this._excessArguments(this.args);
      }
    }
    _processArguments() {
      const myParseArg = (argument, value, previous) => {
        let parsedValue = value;
        if (value !== null && argument.parseArg) {
          const invalidValueMessage = `error: command-argument value '${value}' is invalid for argument '${argument.name()}'.`;
          parsedValue = this._callParseArg(argument, value, previous, invalidValueMessage);
        }
        return parsedValue;
      };
      this._checkNumberOfArguments();
      const processedArgs = [];
      this.registeredArguments.forEach((declaredArg, index) => {
        let value = declaredArg.defaultValue;
        if (declaredArg.variadic) {
          if (index < this.args.length) {
            value = this.args.slice(index);
            if (declaredArg.parseArg) {
              value = value.reduce((processed, v) => {
                return myParseArg(declaredArg, v, processed);
              }, declaredArg.defaultValue);
            }
          } else if (value === undefined) {
            value = [];
          }
        } else if (index < this.args.length) {
          value = this.args[index];
          if (declaredArg.parseArg) {
            value = myParseArg(declaredArg, value, declaredArg.defaultValue);
          }
        }
        processedArgs[index] = value;
      });
      this.processedArgs = processedArgs;
    }
    _chainOrCall(promise, fn) {
      if (promise?.then && typeof promise.then === "function") {
        return promise.then(() => fn());
      }
      return fn();
    }
    _chainOrCallHooks(promise, event) {
      let result = promise;
      const hooks = [];
      this._getCommandAndAncestors().reverse().filter((cmd) => cmd._lifeCycleHooks[event] !== undefined).forEach((hookedCommand) => {
        hookedCommand._lifeCycleHooks[event].forEach((callback) => {
          hooks.push({ hookedCommand, callback });
        });
      });
      if (event === "postAction") {
        hooks.reverse();
      }
      hooks.forEach((hookDetail) => {
        result = this._chainOrCall(result, () => {
          return hookDetail.callback(hookDetail.hookedCommand, this);
        });
      });
      return result;
    }
    _chainOrCallSubCommandHook(promise, subCommand, event) {
      let result = promise;
      if (this._lifeCycleHooks[event] !== undefined) {
        this._lifeCycleHooks[event].forEach((hook) => {
          result = this._chainOrCall(result, () => {
            return hook(this, subCommand);
          });
        });
      }
      return result;
    }
    _parseCommand(operands, unknown) {
      const parsed = this.parseOptions(unknown);
      this._parseOptionsEnv();
      this._parseOptionsImplied();
      operands = operands.concat(parsed.operands);
      unknown = parsed.unknown;
      this.args = operands.concat(unknown);
      if (operands && this._findCommand(operands[0])) {
        return this._dispatchSubcommand(operands[0], operands.slice(1), unknown);
      }
      if (this._getHelpCommand() && operands[0] === this._getHelpCommand().name()) {
        return this._dispatchHelpCommand(operands[1]);
      }
      if (this._defaultCommandName) {
        this._outputHelpIfRequested(unknown);
        return this._dispatchSubcommand(this._defaultCommandName, operands, unknown);
      }
      if (this.commands.length && this.args.length === 0 && !this._actionHandler && !this._defaultCommandName) {
        this.help({ error: true });
      }
      this._outputHelpIfRequested(parsed.unknown);
      this._checkForMissingMandatoryOptions();
      this._checkForConflictingOptions();
      const checkForUnknownOptions = () => {
        if (parsed.unknown.length > 0) {
          this.unknownOption(parsed.unknown[0]);
        }
      };
      const commandEvent = `command:${this.name()}`;
      if (this._actionHandler) {
        checkForUnknownOptions();
        this._processArguments();
        let promiseChain;
        promiseChain = this._chainOrCallHooks(promiseChain, "preAction");
        promiseChain = this._chainOrCall(promiseChain, () => this._actionHandler(this.processedArgs));
        if (this.parent) {
          promiseChain = this._chainOrCall(promiseChain, () => {
            this.parent.emit(commandEvent, operands, unknown);
          });
        }
        promiseChain = this._chainOrCallHooks(promiseChain, "postAction");
        return promiseChain;
      }
      if (this.parent?.listenerCount(commandEvent)) {
        checkForUnknownOptions();
        this._processArguments();
        this.parent.emit(commandEvent, operands, unknown);
      } else if (operands.length) {
        if (this._findCommand("*")) {
          return this._dispatchSubcommand("*", operands, unknown);
        }
        if (this.listenerCount("command:*")) {
          this.emit("command:*", operands, unknown);
        } else if (this.commands.length) {
          this.unknownCommand();
        } else {
          checkForUnknownOptions();
          this._processArguments();
        }
      } else if (this.commands.length) {
        checkForUnknownOptions();
        this.help({ error: true });
      } else {
        checkForUnknownOptions();
        this._processArguments();
      }
    }
    _findCommand(name) {
      if (!name)
        return;
      return this.commands.find((cmd) => cmd._name === name || cmd._aliases.includes(name));
    }
    _findOption(arg) {
      return this.options.find((option) => option.is(arg));
    }
    _checkForMissingMandatoryOptions() {
      this._getCommandAndAncestors().forEach((cmd) => {
        cmd.options.forEach((anOption) => {
          if (anOption.mandatory && cmd.getOptionValue(anOption.attributeName()) === undefined) {
            cmd.missingMandatoryOptionValue(anOption);
          }
        });
      });
    }
    _checkForConflictingLocalOptions() {
      const definedNonDefaultOptions = this.options.filter((option) => {
        const optionKey = option.attributeName();
        if (this.getOptionValue(optionKey) === undefined) {
          return false;
        }
        return this.getOptionValueSource(optionKey) !== "default";
      });
      const optionsWithConflicting = definedNonDefaultOptions.filter((option) => option.conflictsWith.length > 0);
      optionsWithConflicting.forEach((option) => {
        const conflictingAndDefined = definedNonDefaultOptions.find((defined) => option.conflictsWith.includes(defined.attributeName()));
        if (conflictingAndDefined) {
          this._conflictingOption(option, conflictingAndDefined);
        }
      });
    }
    _checkForConflictingOptions() {
      this._getCommandAndAncestors().forEach((cmd) => {
        cmd._checkForConflictingLocalOptions();
      });
    }
    parseOptions(args) {
      const operands = [];
      const unknown = [];
      let dest = operands;
      function maybeOption(arg) {
        return arg.length > 1 && arg[0] === "-";
      }
      const negativeNumberArg = (arg) => {
        if (!/^-(\d+|\d*\.\d+)(e[+-]?\d+)?$/.test(arg))
          return false;
        return !this._getCommandAndAncestors().some((cmd) => cmd.options.map((opt) => opt.short).some((short) => /^-\d$/.test(short)));
      };
      let activeVariadicOption = null;
      let activeGroup = null;
      let i = 0;
      while (i < args.length || activeGroup) {
        const arg = activeGroup ?? args[i++];
        activeGroup = null;
        if (arg === "--") {
          if (dest === unknown)
            dest.push(arg);
          dest.push(...args.slice(i));
          break;
        }
        if (activeVariadicOption && (!maybeOption(arg) || negativeNumberArg(arg))) {
          this.emit(`option:${activeVariadicOption.name()}`, arg);
          continue;
        }
        activeVariadicOption = null;
        if (maybeOption(arg)) {
          const option = this._findOption(arg);
          if (option) {
            if (option.required) {
              const value = args[i++];
              if (value === undefined)
                this.optionMissingArgument(option);
              this.emit(`option:${option.name()}`, value);
            } else if (option.optional) {
              let value = null;
              if (i < args.length && (!maybeOption(args[i]) || negativeNumberArg(args[i]))) {
                value = args[i++];
              }
              this.emit(`option:${option.name()}`, value);
            } else {
              this.emit(`option:${option.name()}`);
            }
            activeVariadicOption = option.variadic ? option : null;
            continue;
          }
        }
        if (arg.length > 2 && arg[0] === "-" && arg[1] !== "-") {
          const option = this._findOption(`-${arg[1]}`);
          if (option) {
            if (option.required || option.optional && this._combineFlagAndOptionalValue) {
              this.emit(`option:${option.name()}`, arg.slice(2));
            } else {
              this.emit(`option:${option.name()}`);
              activeGroup = `-${arg.slice(2)}`;
            }
            continue;
          }
        }
        if (/^--[^=]+=/.test(arg)) {
          const index = arg.indexOf("=");
          const option = this._findOption(arg.slice(0, index));
          if (option && (option.required || option.optional)) {
            this.emit(`option:${option.name()}`, arg.slice(index + 1));
            continue;
          }
        }
        if (dest === operands && maybeOption(arg) && !(this.commands.length === 0 && negativeNumberArg(arg))) {
          dest = unknown;
        }
        if ((this._enablePositionalOptions || this._passThroughOptions) && operands.length === 0 && unknown.length === 0) {
          if (this._findCommand(arg)) {
            operands.push(arg);
            unknown.push(...args.slice(i));
            break;
          } else if (this._getHelpCommand() && arg === this._getHelpCommand().name()) {
            operands.push(arg, ...args.slice(i));
            break;
          } else if (this._defaultCommandName) {
            unknown.push(arg, ...args.slice(i));
            break;
          }
        }
        if (this._passThroughOptions) {
          dest.push(arg, ...args.slice(i));
          break;
        }
        dest.push(arg);
      }
      return { operands, unknown };
    }
    opts() {
      if (this._storeOptionsAsProperties) {
        const result = {};
        const len = this.options.length;
        for (let i = 0;i < len; i++) {
          const key = this.options[i].attributeName();
          result[key] = key === this._versionOptionName ? this._version : this[key];
        }
        return result;
      }
      return this._optionValues;
    }
    optsWithGlobals() {
      return this._getCommandAndAncestors().reduce((combinedOptions, cmd) => Object.assign(combinedOptions, cmd.opts()), {});
    }
    error(message, errorOptions) {
      this._outputConfiguration.outputError(`${message}
`, this._outputConfiguration.writeErr);
      if (typeof this._showHelpAfterError === "string") {
        this._outputConfiguration.writeErr(`${this._showHelpAfterError}
`);
      } else if (this._showHelpAfterError) {
        this._outputConfiguration.writeErr(`
`);
        this.outputHelp({ error: true });
      }
      const config = errorOptions || {};
      const exitCode = config.exitCode || 1;
      const code = config.code || "commander.error";
      this._exit(exitCode, code, message);
    }
    _parseOptionsEnv() {
      this.options.forEach((option) => {
        if (option.envVar && option.envVar in process2.env) {
          const optionKey = option.attributeName();
          if (this.getOptionValue(optionKey) === undefined || ["default", "config", "env"].includes(this.getOptionValueSource(optionKey))) {
            if (option.required || option.optional) {
              this.emit(`optionEnv:${option.name()}`, process2.env[option.envVar]);
            } else {
              this.emit(`optionEnv:${option.name()}`);
            }
          }
        }
      });
    }
    _parseOptionsImplied() {
      const dualHelper = new DualOptions(this.options);
      const hasCustomOptionValue = (optionKey) => {
        return this.getOptionValue(optionKey) !== undefined && !["default", "implied"].includes(this.getOptionValueSource(optionKey));
      };
      this.options.filter((option) => option.implied !== undefined && hasCustomOptionValue(option.attributeName()) && dualHelper.valueFromOption(this.getOptionValue(option.attributeName()), option)).forEach((option) => {
        Object.keys(option.implied).filter((impliedKey) => !hasCustomOptionValue(impliedKey)).forEach((impliedKey) => {
          this.setOptionValueWithSource(impliedKey, option.implied[impliedKey], "implied");
        });
      });
    }
    missingArgument(name) {
      const message = `error: missing required argument '${name}'`;
      this.error(message, { code: "commander.missingArgument" });
    }
    optionMissingArgument(option) {
      const message = `error: option '${option.flags}' argument missing`;
      this.error(message, { code: "commander.optionMissingArgument" });
    }
    missingMandatoryOptionValue(option) {
      const message = `error: required option '${option.flags}' not specified`;
      this.error(message, { code: "commander.missingMandatoryOptionValue" });
    }
    _conflictingOption(option, conflictingOption) {
      const findBestOptionFromValue = (option) => {
        const optionKey = option.attributeName();
        const optionValue = this.getOptionValue(optionKey);
        const negativeOption = this.options.find((target) => target.negate && optionKey === target.attributeName());
        const positiveOption = this.options.find((target) => !target.negate && optionKey === target.attributeName());
        if (negativeOption && (negativeOption.presetArg === undefined && optionValue === false || negativeOption.presetArg !== undefined && optionValue === negativeOption.presetArg)) {
          return negativeOption;
        }
        return positiveOption || option;
      };
      const getErrorMessage = (option) => {
        const bestOption = findBestOptionFromValue(option);
        const optionKey = bestOption.attributeName();
        const source = this.getOptionValueSource(optionKey);
        if (source === "env") {
          return `environment variable '${bestOption.envVar}'`;
        }
        return `option '${bestOption.flags}'`;
      };
      const message = `error: ${getErrorMessage(option)} cannot be used with ${getErrorMessage(conflictingOption)}`;
      this.error(message, { code: "commander.conflictingOption" });
    }
    unknownOption(flag) {
      if (this._allowUnknownOption)
        return;
      let suggestion = "";
      if (flag.startsWith("--") && this._showSuggestionAfterError) {
        let candidateFlags = [];
        let command = this;
        do {
          const moreFlags = command.createHelp().visibleOptions(command).filter((option) => option.long).map((option) => option.long);
          candidateFlags = candidateFlags.concat(moreFlags);
          command = command.parent;
        } while (command && !command._enablePositionalOptions);
        suggestion = suggestSimilar(flag, candidateFlags);
      }
      const message = `error: unknown option '${flag}'${suggestion}`;
      this.error(message, { code: "commander.unknownOption" });
    }
    _excessArguments(receivedArgs) {
      if (this._allowExcessArguments)
        return;
      const expected = this.registeredArguments.length;
      const s = expected === 1 ? "" : "s";
      const forSubcommand = this.parent ? ` for '${this.name()}'` : "";
      const message = `error: too many arguments${forSubcommand}. Expected ${expected} argument${s} but got ${receivedArgs.length}.`;
      this.error(message, { code: "commander.excessArguments" });
    }
    unknownCommand() {
      const unknownName = this.args[0];
      let suggestion = "";
      if (this._showSuggestionAfterError) {
        const candidateNames = [];
        this.createHelp().visibleCommands(this).forEach((command) => {
          candidateNames.push(command.name());
          if (command.alias())
            candidateNames.push(command.alias());
        });
        suggestion = suggestSimilar(unknownName, candidateNames);
      }
      const message = `error: unknown command '${unknownName}'${suggestion}`;
      this.error(message, { code: "commander.unknownCommand" });
    }
    version(str, flags, description) {
      if (str === undefined)
        return this._version;
      this._version = str;
      flags = flags || "-V, --version";
      description = description || "output the version number";
      const versionOption = this.createOption(flags, description);
      this._versionOptionName = versionOption.attributeName();
      this._registerOption(versionOption);
      this.on("option:" + versionOption.name(), () => {
        this._outputConfiguration.writeOut(`${str}
`);
        this._exit(0, "commander.version", str);
      });
      return this;
    }
    description(str, argsDescription) {
      if (str === undefined && argsDescription === undefined)
        return this._description;
      this._description = str;
      if (argsDescription) {
        this._argsDescription = argsDescription;
      }
      return this;
    }
    summary(str) {
      if (str === undefined)
        return this._summary;
      this._summary = str;
      return this;
    }
    alias(alias) {
      if (alias === undefined)
        return this._aliases[0];
      let command = this;
      if (this.commands.length !== 0 && this.commands[this.commands.length - 1]._executableHandler) {
        command = this.commands[this.commands.length - 1];
      }
      if (alias === command._name)
        throw new Error("Command alias can't be the same as its name");
      const matchingCommand = this.parent?._findCommand(alias);
      if (matchingCommand) {
        const existingCmd = [matchingCommand.name()].concat(matchingCommand.aliases()).join("|");
        throw new Error(`cannot add alias '${alias}' to command '${this.name()}' as already have command '${existingCmd}'`);
      }
      command._aliases.push(alias);
      return this;
    }
    aliases(aliases) {
      if (aliases === undefined)
        return this._aliases;
      aliases.forEach((alias) => this.alias(alias));
      return this;
    }
    usage(str) {
      if (str === undefined) {
        if (this._usage)
          return this._usage;
        const args = this.registeredArguments.map((arg) => {
          return humanReadableArgName(arg);
        });
        return [].concat(this.options.length || this._helpOption !== null ? "[options]" : [], this.commands.length ? "[command]" : [], this.registeredArguments.length ? args : []).join(" ");
      }
      this._usage = str;
      return this;
    }
    name(str) {
      if (str === undefined)
        return this._name;
      this._name = str;
      return this;
    }
    helpGroup(heading) {
      if (heading === undefined)
        return this._helpGroupHeading ?? "";
      this._helpGroupHeading = heading;
      return this;
    }
    commandsGroup(heading) {
      if (heading === undefined)
        return this._defaultCommandGroup ?? "";
      this._defaultCommandGroup = heading;
      return this;
    }
    optionsGroup(heading) {
      if (heading === undefined)
        return this._defaultOptionGroup ?? "";
      this._defaultOptionGroup = heading;
      return this;
    }
    _initOptionGroup(option) {
      if (this._defaultOptionGroup && !option.helpGroupHeading)
        option.helpGroup(this._defaultOptionGroup);
    }
    _initCommandGroup(cmd) {
      if (this._defaultCommandGroup && !cmd.helpGroup())
        cmd.helpGroup(this._defaultCommandGroup);
    }
    nameFromFilename(filename) {
      this._name = path.basename(filename, path.extname(filename));
      return this;
    }
    executableDir(path) {
      if (path === undefined)
        return this._executableDir;
      this._executableDir = path;
      return this;
    }
    helpInformation(contextOptions) {
      const helper = this.createHelp();
      const context = this._getOutputContext(contextOptions);
      helper.prepareContext({
        error: context.error,
        helpWidth: context.helpWidth,
        outputHasColors: context.hasColors
      });
      const text = helper.formatHelp(this, helper);
      if (context.hasColors)
        return text;
      return this._outputConfiguration.stripColor(text);
    }
    _getOutputContext(contextOptions) {
      contextOptions = contextOptions || {};
      const error = !!contextOptions.error;
      let baseWrite;
      let hasColors;
      let helpWidth;
      if (error) {
        baseWrite = (str) => this._outputConfiguration.writeErr(str);
        hasColors = this._outputConfiguration.getErrHasColors();
        helpWidth = this._outputConfiguration.getErrHelpWidth();
      } else {
        baseWrite = (str) => this._outputConfiguration.writeOut(str);
        hasColors = this._outputConfiguration.getOutHasColors();
        helpWidth = this._outputConfiguration.getOutHelpWidth();
      }
      const write = (str) => {
        if (!hasColors)
          str = this._outputConfiguration.stripColor(str);
        return baseWrite(str);
      };
      return { error, write, hasColors, helpWidth };
    }
    outputHelp(contextOptions) {
      let deprecatedCallback;
      if (typeof contextOptions === "function") {
        deprecatedCallback = contextOptions;
        contextOptions = undefined;
      }
      const outputContext = this._getOutputContext(contextOptions);
      const eventContext = {
        error: outputContext.error,
        write: outputContext.write,
        command: this
      };
      this._getCommandAndAncestors().reverse().forEach((command) => command.emit("beforeAllHelp", eventContext));
      this.emit("beforeHelp", eventContext);
      let helpInformation = this.helpInformation({ error: outputContext.error });
      if (deprecatedCallback) {
        helpInformation = deprecatedCallback(helpInformation);
        if (typeof helpInformation !== "string" && !Buffer.isBuffer(helpInformation)) {
          throw new Error("outputHelp callback must return a string or a Buffer");
        }
      }
      outputContext.write(helpInformation);
      if (this._getHelpOption()?.long) {
        this.emit(this._getHelpOption().long);
      }
      this.emit("afterHelp", eventContext);
      this._getCommandAndAncestors().forEach((command) => command.emit("afterAllHelp", eventContext));
    }
    helpOption(flags, description) {
      if (typeof flags === "boolean") {
        if (flags) {
          if (this._helpOption === null)
            this._helpOption = undefined;
          if (this._defaultOptionGroup) {
            this._initOptionGroup(this._getHelpOption());
          }
        } else {
          this._helpOption = null;
        }
        return this;
      }
      this._helpOption = this.createOption(flags ?? "-h, --help", description ?? "display help for command");
      if (flags || description)
        this._initOptionGroup(this._helpOption);
      return this;
    }
    _getHelpOption() {
      if (this._helpOption === undefined) {
        this.helpOption(undefined, undefined);
      }
      return this._helpOption;
    }
    addHelpOption(option) {
      this._helpOption = option;
      this._initOptionGroup(option);
      return this;
    }
    help(contextOptions) {
      this.outputHelp(contextOptions);
      let exitCode2 = Number(process2.exitCode ?? 0);
      if (exitCode2 === 0 && contextOptions && typeof contextOptions !== "function" && contextOptions.error) {
        exitCode2 = 1;
      }
      this._exit(exitCode2, "commander.help", "(outputHelp)");
    }
    addHelpText(position, text) {
      const allowedValues = ["beforeAll", "before", "after", "afterAll"];
      if (!allowedValues.includes(position)) {
        throw new Error(`Unexpected value for position to addHelpText.
Expecting one of '${allowedValues.join("', '")}'`);
      }
      const helpEvent = `${position}Help`;
      this.on(helpEvent, (context) => {
        let helpStr;
        if (typeof text === "function") {
          helpStr = text({ error: context.error, command: context.command });
        } else {
          helpStr = text;
        }
        if (helpStr) {
          context.write(`${helpStr}
`);
        }
      });
      return this;
    }
    _outputHelpIfRequested(args) {
      const helpOption = this._getHelpOption();
      const helpRequested = helpOption && args.find((arg) => helpOption.is(arg));
      if (helpRequested) {
        this.outputHelp();
        this._exit(0, "commander.helpDisplayed", "(outputHelp)");
      }
    }
  }
  function incrementNodeInspectorPort(args) {
    return args.map((arg) => {
      if (!arg.startsWith("--inspect")) {
        return arg;
      }
      let debugOption;
      let debugHost = "127.0.0.1";
      let debugPort = "9229";
      let match;
      if ((match = arg.match(/^(--inspect(-brk)?)$/)) !== null) {
        debugOption = match[1];
      } else if ((match = arg.match(/^(--inspect(-brk|-port)?)=([^:]+)$/)) !== null) {
        debugOption = match[1];
        if (/^\d+$/.test(match[3])) {
          debugPort = match[3];
        } else {
          debugHost = match[3];
        }
      } else if ((match = arg.match(/^(--inspect(-brk|-port)?)=([^:]+):(\d+)$/)) !== null) {
        debugOption = match[1];
        debugHost = match[3];
        debugPort = match[4];
      }
      if (debugOption && debugPort !== "0") {
        return `${debugOption}=${debugHost}:${parseInt(debugPort) + 1}`;
      }
      return arg;
    });
  }
  function useColor() {
    if (process2.env.NO_COLOR || process2.env.FORCE_COLOR === "0" || process2.env.FORCE_COLOR === "false")
      return false;
    if (process2.env.FORCE_COLOR || process2.env.CLICOLOR_FORCE !== undefined)
      return true;
    return;
  }
  exports2.Command = Command;
  exports2.useColor = useColor;
});

// node_modules/commander/index.js
var require_commander = __commonJS(function(exports2) {
  var { Argument } = require_argument();
  var { Command } = require_command();
  var { CommanderError, InvalidArgumentError } = require_error();
  var { Help } = require_help();
  var { Option } = require_option();
  exports2.program = new Command;
  exports2.createCommand = (name) => new Command(name);
  exports2.createOption = (flags, description) => new Option(flags, description);
  exports2.createArgument = (name, description) => new Argument(name, description);
  exports2.Command = Command;
  exports2.Option = Option;
  exports2.Argument = Argument;
  exports2.Help = Help;
  exports2.CommanderError = CommanderError;
  exports2.InvalidArgumentError = InvalidArgumentError;
  exports2.InvalidOptionArgumentError = InvalidArgumentError;
});

// src/support/builtins.ts
function onFirstUse(name) {
  let loaded;
  return () => loaded ?? (loaded = require(name));
}
var childProcess, nodeCrypto, os, url, util, spawn = (program, args, options) => childProcess().spawn(program, args, options), spawnSync = (program, args, options) => childProcess().spawnSync(program, args, options), homedir = () => os().homedir(), hostname = () => os().hostname(), inspect = (value, options) => util().inspect(value, options), isDeepStrictEqual = (a, b) => Object.is(a, b) || util().isDeepStrictEqual(a, b);
var init_builtins = __esm(() => {
  childProcess = onFirstUse("node:child_process");
  nodeCrypto = onFirstUse("node:crypto");
  os = onFirstUse("node:os");
  url = onFirstUse("node:url");
  util = onFirstUse("node:util");
});

// src/support/text.ts
function terminalSafe(text) {
  return text.replace(LINE_BREAKS_AND_TABS, " ").replace(ESCAPES, "").replace(CONTROLS, "");
}
function describeError(error) {
  const messages = [];
  for (let cause = error, depth = 0;depth < 4; depth++) {
    const message = messageOf(cause);
    if (!messages.some((earlier) => earlier.includes(message)))
      messages.push(message);
    if (!(cause instanceof Error) || cause.cause === undefined)
      break;
    cause = cause.cause;
  }
  return messages.join(": ");
}
function errorCode(error) {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}
function messageOf(error) {
  if (typeof error === "string")
    return error;
  if (error instanceof Error)
    return error.message || error.name;
  if (error instanceof Object && "message" in error && typeof error.message === "string")
    return error.message;
  return inspect(error, { breakLength: Infinity, depth: 3 });
}
function shorten(text, length) {
  return text.length <= length ? text : `${text.slice(0, length).replace(/[\ud800-\udbff]$/, "")}\u2026`;
}
function quoteForShell(argument) {
  if (/^[\w/.@:+-]+$/.test(argument))
    return argument;
  if (process.platform === "win32") {
    if (/[$`]|%.*%/.test(argument))
      return `'${argument.replace(/['\u2018\u2019\u201a\u201b]/g, "$&$&")}'`;
    return `"${argument.replace(/\\+$/, "$&$&")}"`;
  }
  const quoted = argument.replaceAll("'", `'\\''`).replace(/(?:(?! )[\s\p{Cc}\p{Cf}])+/gu, (unseen) => {
    const octal = Array.from(Buffer.from(unseen), (byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("");
    return unseen.endsWith(`
`) ? `'$'${octal}''` : `'"$(printf '${octal}')"'`;
  });
  return `'${quoted}'`;
}
function spellOut(character) {
  return `<U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}>`;
}
var LINE_BREAKS_AND_TABS, ESCAPES, CONTROLS, SPELT_OUT_COLOURS, INVISIBLE, withoutEscapes = (text) => text.replace(ESCAPES, "").replace(SPELT_OUT_COLOURS, "").replace(/\r\n?|[\v\f\u0085]/g, `
`).replace(INVISIBLE, ""), excerpt = (text) => shorten(text, 500);
var init_text = __esm(() => {
  init_builtins();
  LINE_BREAKS_AND_TABS = /[\t\n\v\f\r\u0085\u2028\u2029]+/g;
  ESCAPES = /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)|\x1b[!-/]*[0-~]/g;
  CONTROLS = /[\p{Cc}\p{Bidi_Control}]/gu;
  SPELT_OUT_COLOURS = /\\(?:x1b|u001b|033|e)\[[\d;]{0,30}m/gi;
  INVISIBLE = /[^\P{Cc}\t\n]|[\p{Bidi_Control}\u00ad\u200b\u2060\ufeff]/gu;
});

// src/cli/terminal.ts
function isTerminal(fd) {
  try {
    return import_node_fs.fstatSync(fd).isCharacterDevice();
  } catch {
    return false;
  }
}
async function print(pieces) {
  try {
    for await (const piece of pieces)
      write(STDOUT, piece);
  } catch (error) {
    const code = errorCode(error);
    if (code !== "EPIPE" && code !== "EOF")
      throw code ? new Error("The output is incomplete", { cause: error }) : error;
  }
}
function tell(message) {
  progress("");
  show(`${terminalSafe(message)}
`);
}
function progress(message) {
  if (isTerminal(STDERR))
    show(ERASE_LINE + message);
}
function show(text) {
  try {
    if (stderrStream)
      stderrStream.write(text);
    else
      write(STDERR, text);
  } catch {}
}
function write(fd, piece) {
  if (process.platform === "win32" && isTerminal(fd))
    return void (fd === STDOUT ? process.stdout : process.stderr).write(piece);
  for (let rest = Buffer.from(piece);rest.length > 0; )
    try {
      rest = rest.subarray(import_node_fs.writeSync(fd, rest));
    } catch (error) {
      if (errorCode(error) !== "EAGAIN")
        throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, FULL_PIPE_WAIT_MS);
    }
}
var import_node_fs, STDOUT, STDERR, ERASE_LINE = "\r\x1B[K", FULL_PIPE_WAIT_MS = 2, stderrStream, printsToTerminal = () => isTerminal(STDOUT), useColor = () => printsToTerminal() && !process.env.NO_COLOR && process.env.TERM !== "dumb";
var init_terminal = __esm(() => {
  import_node_fs = require("node:fs");
  init_text();
  [STDOUT, STDERR] = [1, 2];
});

// src/support/git-folder.ts
function gitRoot(folder) {
  if (import_node_fs2.existsSync(import_node_path.join(folder, ".git")))
    return folder;
  return import_node_path.dirname(folder) === folder ? undefined : gitRoot(import_node_path.dirname(folder));
}
function linkedGitDir(root) {
  const named = readPointer(import_node_path.join(root, ".git"))?.match(/^gitdir: (.+)/s)?.[1];
  return named && import_node_path.resolve(root, named);
}
function commonDirOf(gitDir) {
  const named = readPointer(import_node_path.join(gitDir, "commondir"));
  return named && import_node_path.resolve(gitDir, named);
}
function readPointer(file) {
  try {
    return import_node_fs2.statSync(file, { throwIfNoEntry: false })?.isFile() ? import_node_fs2.readFileSync(file, "utf8").trim() : undefined;
  } catch {
    return;
  }
}
var import_node_fs2, import_node_path;
var init_git_folder = __esm(() => {
  import_node_fs2 = require("node:fs");
  import_node_path = require("node:path");
});

// node_modules/@noble/hashes/_u64.js
function setU64FromNum(view, byteOffset, n, isLE) {
  const h = fromNumH(n);
  const l = fromNumL(n);
  view.setUint32(byteOffset, isLE ? l : h, isLE);
  view.setUint32(byteOffset + 4, isLE ? h : l, isLE);
}
var fromNumH = (n) => n / 2 ** 32 | 0, fromNumL = (n) => n >>> 0;
var init__u64 = () => {};

// node_modules/@noble/hashes/utils.js
function isBytes(a) {
  return a instanceof Uint8Array || ArrayBuffer.isView(a) && a.constructor.name === "Uint8Array" && "BYTES_PER_ELEMENT" in a && a.BYTES_PER_ELEMENT === 1;
}
function anumber(n, title = "") {
  if (typeof n !== "number")
    throw new TypeError(atitle(title) + "expected number, got " + typeof n);
  if (!Number.isSafeInteger(n) || n < 0)
    throw new RangeError(atitle(title) + "expected integer >= 0, got " + n);
  return n;
}
function abool(value, title = "") {
  if (typeof value !== "boolean")
    throw new TypeError(atitle(title) + "expected boolean, got type=" + typeof value);
  return value;
}
function abytes(value, length, title = "") {
  if (isBytes(value) && (length === undefined || value.length === length))
    return value;
  if (length !== undefined)
    anumber(length, "length");
  const bytes = isBytes(value);
  const ofLen = length !== undefined ? ` of length ${length}` : "";
  const got = bytes ? `length=${value.length}` : `type=${typeof value}`;
  const message = atitle(title) + "expected Uint8Array" + ofLen + ", got " + got;
  if (!bytes)
    throw new TypeError(message);
  throw new RangeError(message);
}
function aexists(instance, checkFinished = true) {
  if (checkFinished !== true && checkFinished !== false)
    throw new TypeError('"checkFinished" expected boolean, got type=' + typeof checkFinished);
  if (instance.destroyed)
    throw new Error("hash was destroyed");
  if (checkFinished && instance.finished)
    throw new Error("digest() was already called");
}
function aoutput(out, instance) {
  abytes(out, undefined, "output");
  const min = instance.outputLen;
  if (!(out.length >= min)) {
    throw new RangeError('"output" expected length >= ' + min);
  }
}
function createView(arr) {
  return new DataView(arr.buffer, arr.byteOffset, arr.byteLength);
}
function _wrapShortHash(stateful, maxLen, direct, onlyDefaultOpts = false) {
  const U8_PROTOTYPE = Uint8Array.prototype;
  const GET_PROTOTYPE = Object.getPrototypeOf;
  const IS_VIEW = ArrayBuffer.isView;
  const HAS_OWN = Object.prototype.hasOwnProperty;
  const GET_TAG = Object.getOwnPropertyDescriptor(GET_PROTOTYPE(U8_PROTOTYPE), Symbol.toStringTag).get;
  const oneShot = (msg, opts) => onlyDefaultOpts && opts !== undefined || !IS_VIEW(msg) || GET_PROTOTYPE(msg) !== U8_PROTOTYPE || GET_TAG.call(msg) !== "Uint8Array" || HAS_OWN.call(msg, "length") || HAS_OWN.call(msg, "buffer") || HAS_OWN.call(msg, "byteOffset") || HAS_OWN.call(msg, "byteLength") || msg.length > maxLen ? stateful(msg, opts) : direct(msg, msg.length);
  return Object.freeze(Object.assign(oneShot, stateful));
}
function _initHasher(hashC, hashCons, info) {
  const tmp = hashCons(undefined);
  hashC.outputLen = tmp.outputLen;
  hashC.blockLen = tmp.blockLen;
  hashC.canXOF = tmp.canXOF;
  hashC.create = (opts) => hashCons(opts);
  if (info)
    Object.assign(hashC, info);
  return Object.freeze(hashC);
}
function _createHasher(hashCons, info) {
  const hashC = (msg, opts) => {
    const h = hashCons(opts);
    try {
      return h.update(msg).digest();
    } catch (error) {
      h.destroy();
      throw error;
    }
  };
  return _initHasher(hashC, hashCons, info);
}
var atitle = (title) => title ? `"${title}" ` : "", oidNist = (suffix) => ({
  oid: Uint8Array.from([6, 9, 96, 134, 72, 1, 101, 3, 4, 2, suffix])
});
var init_utils = () => {};

// node_modules/@noble/hashes/_md.js
class HashMD {
  blockLen;
  outputLen;
  canXOF = false;
  padOffset;
  isLE;
  buffer;
  view;
  finished = false;
  length = 0;
  pos = 0;
  destroyed = false;
  constructor(blockLen, outputLen, padOffset, isLE) {
    anumber(blockLen, "blockLen");
    anumber(outputLen, "outputLen");
    anumber(padOffset, "padOffset");
    abool(isLE, "isLE");
    this.blockLen = blockLen;
    this.outputLen = outputLen;
    this.padOffset = padOffset;
    this.isLE = isLE;
    this.buffer = new Uint8Array(blockLen);
    this.view = createView(this.buffer);
  }
  update(data) {
    aexists(this);
    abytes(data);
    const { view, buffer, blockLen } = this;
    const len = data.length;
    let processed = false;
    for (let pos = 0;pos < len; ) {
      const take = Math.min(blockLen - this.pos, len - pos);
      if (take === blockLen) {
        if (len - pos < 2 * blockLen && data.byteLength - pos >= blockLen) {
          buffer.set(len === blockLen ? data : data.subarray(pos, pos + blockLen));
          this.process(view, 0);
          buffer.fill(0);
          pos += blockLen;
          processed = true;
          continue;
        }
        const dataView = createView(data);
        for (;blockLen <= len - pos; pos += blockLen)
          this.process(dataView, pos);
        processed = true;
        continue;
      }
      buffer.set(pos === 0 && take === len ? data : data.subarray(pos, pos + take), this.pos);
      this.pos += take;
      pos += take;
      if (this.pos === blockLen) {
        this.process(view, 0);
        this.pos = 0;
        processed = true;
      }
    }
    this.length += data.length;
    if (processed)
      this.roundClean();
    return this;
  }
  digestInto(out) {
    aexists(this);
    aoutput(out, this);
    this.finished = true;
    const { buffer, view, blockLen, isLE } = this;
    let { pos } = this;
    buffer[pos++] = 128;
    buffer.fill(0, pos);
    if (this.padOffset > blockLen - pos) {
      this.process(view, 0);
      buffer.fill(0);
    }
    setU64FromNum(view, blockLen - 8, this.length * 8, isLE);
    this.process(view, 0);
    this.roundClean();
    const len = this.outputLen;
    const outLen = len / 4;
    const state = this.get();
    if (len % 4 || outLen > state.length)
      throw new Error("invalid outputLen");
    for (let i = 0, p = 0;i < outLen; i++, p += 4) {
      const w = state[i];
      if (isLE) {
        out[p] = w;
        out[p + 1] = w >>> 8;
        out[p + 2] = w >>> 16;
        out[p + 3] = w >>> 24;
      } else {
        out[p] = w >>> 24;
        out[p + 1] = w >>> 16;
        out[p + 2] = w >>> 8;
        out[p + 3] = w;
      }
    }
  }
  digest() {
    const { buffer, outputLen } = this;
    this.digestInto(buffer);
    const res = buffer.slice(0, outputLen);
    this.destroy();
    return res;
  }
  _cloneIntoMeta(to) {
    const { buffer, length, finished, destroyed, pos } = this;
    to.destroyed = destroyed;
    to.finished = finished;
    to.length = length;
    to.pos = pos;
    if (pos)
      to.buffer.set(buffer);
    return to;
  }
  clone() {
    return this._cloneInto();
  }
}
function _primeRoots(out, fn, check) {
  let h = 0;
  for (let p = 2, i = 0;i < out.length; p++) {
    let d = 2;
    while (p % d)
      d++;
    if (d === p) {
      const w = fn(p) % 1 * 2 ** 32 | 0;
      out[i++] = w;
      h = (h << 5) - h + w | 0;
    }
  }
  if (h !== check)
    throw new Error("invalid SHA2 constants");
  return out;
}
var SHA256_IV;
var init__md = __esm(() => {
  init__u64();
  init_utils();
  SHA256_IV = /* @__PURE__ */ _primeRoots(/* @__PURE__ */ new Uint32Array(8), Math.sqrt, -1516613119);
});

// node_modules/@noble/hashes/sha2.js
function setBig32(out, pos, word) {
  out[pos] = word >>> 24;
  out[pos + 1] = word >>> 16;
  out[pos + 2] = word >>> 8;
  out[pos + 3] = word;
}
function sha256Compress(S, W) {
  let A = S[0], B = S[1], C = S[2], D = S[3], E = S[4], F = S[5], G = S[6], H = S[7];
  let T1 = 0, T2 = 0;
  for (let i = 0;i < 64; i += 2) {
    const j = i & 15;
    let w0 = W[j];
    if (i >= 16) {
      const W15 = W[j + 1 & 15], W2 = W[j + 14 & 15];
      w0 = (w0 + ((W15 >>> 7 | W15 << 25) ^ (W15 >>> 18 | W15 << 14) ^ W15 >>> 3) | 0) + (W[j + 9 & 15] + ((W2 >>> 17 | W2 << 15) ^ (W2 >>> 19 | W2 << 13) ^ W2 >>> 10) | 0) | 0;
      W[j] = w0;
    }
    T1 = ((H + SHA256_K[i] | 0) + w0 | 0) + (G ^ E & (F ^ G)) | 0;
    T1 = T1 + ((E >>> 6 | E << 26) ^ (E >>> 11 | E << 21) ^ (E >>> 25 | E << 7)) | 0;
    T2 = ((A >>> 2 | A << 30) ^ (A >>> 13 | A << 19) ^ (A >>> 22 | A << 10)) + (A & B ^ C & (A ^ B)) | 0;
    H = G;
    G = F;
    F = E;
    E = D + T1 | 0;
    D = C;
    C = B;
    B = A;
    A = T1 + T2 | 0;
    const j1 = i + 1 & 15;
    let w1 = W[j1];
    if (i >= 16) {
      const W15 = W[j1 + 1 & 15], W2 = W[j1 + 14 & 15];
      w1 = (w1 + ((W15 >>> 7 | W15 << 25) ^ (W15 >>> 18 | W15 << 14) ^ W15 >>> 3) | 0) + (W[j1 + 9 & 15] + ((W2 >>> 17 | W2 << 15) ^ (W2 >>> 19 | W2 << 13) ^ W2 >>> 10) | 0) | 0;
      W[j1] = w1;
    }
    T1 = ((H + SHA256_K[i + 1] | 0) + w1 | 0) + (G ^ E & (F ^ G)) | 0;
    T1 = T1 + ((E >>> 6 | E << 26) ^ (E >>> 11 | E << 21) ^ (E >>> 25 | E << 7)) | 0;
    T2 = ((A >>> 2 | A << 30) ^ (A >>> 13 | A << 19) ^ (A >>> 22 | A << 10)) + (A & B ^ C & (A ^ B)) | 0;
    H = G;
    G = F;
    F = E;
    E = D + T1 | 0;
    D = C;
    C = B;
    B = A;
    A = T1 + T2 | 0;
  }
  S[0] = A + S[0] | 0;
  S[1] = B + S[1] | 0;
  S[2] = C + S[2] | 0;
  S[3] = D + S[3] | 0;
  S[4] = E + S[4] | 0;
  S[5] = F + S[5] | 0;
  S[6] = G + S[6] | 0;
  S[7] = H + S[7] | 0;
}
function sha256OneShotCore(input, len, IV, outputLen, W, S) {
  S.set(IV);
  for (let start = 0;; start += 64) {
    const blockLen = Math.min(64, Math.max(0, len - start));
    let pos = 0;
    for (;pos + 4 <= blockLen; pos += 4) {
      const offset = start + pos;
      W[pos >>> 2] = input[offset] << 24 | input[offset + 1] << 16 | input[offset + 2] << 8 | input[offset + 3];
    }
    for (let i = pos >>> 2;i < 16; i++)
      W[i] = 0;
    let word = 0;
    let shift = 24;
    for (;pos < blockLen; pos++, shift -= 8)
      word |= input[start + pos] << shift;
    if (len >= start && blockLen < 64)
      W[pos >>> 2] = word | 128 << shift;
    const last = len - start < 56;
    if (last)
      W[15] = len * 8;
    sha256Compress(S, W);
    if (last)
      break;
  }
  const out = new Uint8Array(outputLen);
  for (let pos = 0;pos < outputLen; pos += 4)
    setBig32(out, pos, S[pos >>> 2]);
  return out;
}
function sha256HashOneShot(input, len, IV, outputLen) {
  const shared = !sha256OneShotBusy;
  const W = shared ? SHA256_W : new Int32Array(16);
  const S = shared ? SHA256_S : new Int32Array(8);
  if (shared)
    sha256OneShotBusy = true;
  try {
    return sha256OneShotCore(input, len, IV, outputLen, W, S);
  } finally {
    for (let i = 0;i < 16; i++)
      W[i] = 0;
    for (let i = 0;i < 8; i++)
      S[i] = 0;
    if (shared)
      sha256OneShotBusy = false;
  }
}
function sha256Wrap(stateful, IV) {
  const outputLen = stateful.outputLen;
  return _wrapShortHash(stateful, 119, (input, len) => sha256HashOneShot(input, len, IV, outputLen));
}
var SHA256_K, SHA256_W, sha256OneShotBusy = false, SHA256_S, SHA2_32B, _SHA256, sha256;
var init_sha2 = __esm(() => {
  init__md();
  init_utils();
  SHA256_K = /* @__PURE__ */ _primeRoots(/* @__PURE__ */ new Int32Array(64), Math.cbrt, -366505483);
  SHA256_W = /* @__PURE__ */ new Int32Array(/* @__PURE__ */ new ArrayBuffer(64));
  SHA256_S = /* @__PURE__ */ new Int32Array(8);
  SHA2_32B = class SHA2_32B extends HashMD {
    S;
    constructor(outputLen, IV) {
      super(64, outputLen, 8, false);
      const S = new Int32Array(8);
      S.set(IV);
      this.S = S;
    }
    get() {
      return this.S;
    }
    _cloneInto(to) {
      (to ||= new this.constructor).S.set(this.S);
      return this._cloneIntoMeta(to);
    }
    process(view, offset) {
      for (let i = 0;i < 16; i++, offset += 4)
        SHA256_W[i] = view.getInt32(offset, false);
      sha256Compress(this.S, SHA256_W);
    }
    roundClean() {
      for (let i = 0;i < 16; i++)
        SHA256_W[i] = 0;
    }
    destroy() {
      this.destroyed = true;
      this.buffer.fill(0);
      for (let i = 0;i < 8; i++)
        this.S[i] = 0;
    }
  };
  _SHA256 = class _SHA256 extends SHA2_32B {
    constructor() {
      super(32, SHA256_IV);
    }
  };
  sha256 = /* @__PURE__ */ sha256Wrap(/* @__PURE__ */ _createHasher(() => new _SHA256, /* @__PURE__ */ oidNist(1)), SHA256_IV);
});

// src/support/short-hash.ts
var shortHash = (text, digits) => Buffer.from(sha256(Buffer.from(text))).toString("hex").slice(0, digits);
var init_short_hash = __esm(() => {
  init_sha2();
});

// src/core/paths.ts
function projectPaths(workingDirectory, env = process.env) {
  const directory = realPath(workingDirectory);
  const root = gitRoot(directory) ?? directory;
  const mainRoot = mainCheckout(root) ?? root;
  const dataDir = import_node_path2.join(xdgFolder(env, "XDG_DATA_HOME", ".local/share"), "opencode", "storage", "companion");
  const globalConfigDir = import_node_path2.join(xdgFolder(env, "XDG_CONFIG_HOME", ".config"), "opencode");
  return { directory, root, mainRoot, dataDir, storeDir: import_node_path2.join(dataDir, storeName(mainRoot)), globalConfigDir };
}
function homeFolder(env) {
  return (process.platform === "win32" ? env.USERPROFILE : env.HOME) || homedir();
}
function foldersDown(root, folder) {
  return folder === root || folder === import_node_path2.dirname(folder) ? [folder] : [...foldersDown(root, import_node_path2.dirname(folder)), folder];
}
function xdgFolder(env, variable, underHome) {
  const folder = env[variable];
  return folder && import_node_path2.isAbsolute(folder) ? folder : import_node_path2.join(homeFolder(env), underHome);
}
function mainCheckout(root) {
  const gitDir = linkedGitDir(root);
  const commonDir = gitDir && commonDirOf(gitDir);
  if (!commonDir)
    return;
  const repository = realPath(commonDir);
  return import_node_path2.basename(repository) === ".git" ? import_node_path2.dirname(repository) : repository;
}
function realPath(path) {
  try {
    return import_node_fs3.realpathSync.native(path);
  } catch {
    return import_node_path2.resolve(path);
  }
}
function storeName(mainRoot) {
  const words = import_node_path2.basename(mainRoot).match(/[\p{L}\p{N}]+/gu) ?? ["project"];
  return `${Array.from(words.join("-")).slice(0, 40).join("")}-${shortHash(mainRoot, 12)}`;
}
var import_node_fs3, import_node_path2, defaultDbPath = ({ storeDir }) => import_node_path2.join(storeDir, "telemetry.db"), recordsFolder = ({ storeDir }) => import_node_path2.join(storeDir, "sessions"), snapshotsFolder = ({ storeDir }) => import_node_path2.join(storeDir, "snapshots"), queueFolder = ({ storeDir, root }) => import_node_path2.join(storeDir, "queue", shortHash(root, 16));
var init_paths = __esm(() => {
  import_node_fs3 = require("node:fs");
  import_node_path2 = require("node:path");
  init_builtins();
  init_git_folder();
  init_short_hash();
});

// src/report/outcomes.ts
var OUTCOMES, HOLD_REASONS;
var init_outcomes = __esm(() => {
  OUTCOMES = ["failing", "blocked", "unfinished", "done", "verified"];
  HOLD_REASONS = ["failing", "aborted", "gave-up", "cannot-start", "elsewhere", "budget"];
});

// src/report/lines.ts
var line = (text, tone = "text", indent = 0) => ({
  text: terminalSafe(text),
  tone,
  indent
});
var init_lines = __esm(() => {
  init_text();
});

// src/port/stakes.ts
var STAKES, STAKES_IN_WORDS;
var init_stakes = __esm(() => {
  STAKES = ["routine", "destructive", "outward", "money", "access", "personal"];
  STAKES_IN_WORDS = {
    routine: "your settings leave routine choices to you",
    destructive: "it could lose data or disturb a running system",
    outward: "it reaches other people or systems",
    money: "it spends money",
    access: "it grants access or uses credentials",
    personal: "only you can know or sign off on this"
  };
});

// src/support/time.ts
function describeMs(ms) {
  const [amount, unit] = ms >= 120000 && ms % 60000 === 0 ? [ms / 60000, "minute"] : [ms / 1000, "second"];
  return `${amount} ${unit}${amount === 1 ? "" : "s"}`;
}
var HOUR_MS, DAY_MS, WEEK_MS;
var init_time = __esm(() => {
  HOUR_MS = 60 * 60000;
  DAY_MS = 24 * HOUR_MS;
  WEEK_MS = 7 * DAY_MS;
});

// src/report/words.ts
var FAILURES, PROBLEMS, REMEDIES, REASONS, formatCount = (count) => Number.isInteger(count) && count < 1000 ? String(count) : count.toLocaleString("en"), counted = (count, noun) => `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`, NO_TEXT = "(its text was not stored)";
var init_words = __esm(() => {
  FAILURES = new Map([
    ["rate-limit", "The provider's rate limit was reached"],
    ["outage", "The provider had an outage"],
    ["connection", "The connection to the provider was lost"],
    ["auth", "The provider refused the credentials"],
    ["quota", "The provider's credit or quota ran out"],
    ["refused", "The provider refused the request"],
    ["filtered", "The provider's content filter stopped it"],
    ["disk", "The disk with OpenCode's data is full"],
    ["token-limit", "Its reply was cut off at the token limit"]
  ]);
  PROBLEMS = new Map([
    ["empty", "ended with no report"],
    ["split", "had only the end of its report handed over"],
    ["unfinished", "stopped after announcing its next step"],
    ["dropped", "lost its connection mid-reply"],
    ["step-limit", "reached its step limit"],
    ["paused", "was paused by its provider"],
    ["background", "ended before its background command"],
    ["cut", "was cut off at the token limit"],
    ["compacted", "ended on a compaction summary"],
    ["unmarked", "left out its verdict"],
    ["filtered", "was stopped by a content filter"],
    ["failed", "failed"],
    ["stopped", "was stopped by this plugin"]
  ]);
  REMEDIES = new Map([
    ["recovered", "its earlier text was recovered"],
    ["finalized", "it was asked again and reported"],
    ["late", "it was resumed and reported"],
    ["partial", "only partial text was passed on"],
    ["error", "the parent was told, and can resume it"]
  ]);
  REASONS = new Map([
    ["recommended", "the agent's recommendation"],
    ["fallback", "the first option, as nothing was recommended"],
    ["routine-part", "a routine part of a question that was deferred"],
    ["host-stopped", "its host stopped while it was open"],
    ["guardian", "Guardian requires a person"],
    ["manual-marker", "the agent asked for a person"],
    ["stakes", "its stakes were yours to decide"],
    ["second-opinion", "a second opinion held it"],
    ["no-opinion", "the agent declared no stakes, and no second opinion came"],
    ["tripwire", "its words suggested that it needs you"],
    ["no-options", "it has no options"],
    ["duplicate-label", "two options have one label"],
    ["advised-against", "the agent advised against the first option"],
    ["answer-limit", "the limit of automatic answers was reached"],
    ["loop", "the agent kept asking it"],
    ["held", "someone stopped the countdown"],
    ["draft", "another client was drafting an answer"],
    ["paused", "answering was paused"],
    ["switched-off", "smart questions was switched off"],
    ["budget-exhausted", "the agent would not recommend an answer"],
    ["remediation-failed", "the agent could not be asked to recommend"],
    ["unanswered", "nobody answered in time, so away mode closed it"],
    ["reply-failed", "the automatic answer could not be sent"]
  ]);
});

// src/report/queue-words.ts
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
function describeQueue(queue) {
  const { done, running, left, hold, isDriven } = queue;
  const counts = `${formatCount(done.length)} done, ${running.length} ${isDriven ? "running" : "started"}, ${formatCount(left.length)} left.`;
  if (hold)
    return `${counts} It is held: ${describeHold(hold)}`;
  if (isDriven || left.length + running.length === 0)
    return counts;
  return `${counts} Nothing is working on it. Switch away mode on in OpenCode, or run: companion queue run`;
}
function describeTask({ id, title, state, outcome }) {
  const result = outcome === "done" ? "done, not verified" : outcome ?? (state && (ENDS.get(state) ?? state));
  return `${id}  ${result ? `${result}: ` : ""}${title || NO_TEXT}`;
}
var RESUME = "To go on anyway: companion queue resume", ENDS, strandedIn = ({ running, left, hold, isDriven }) => hold || !isDriven ? running.length + left.length : 0;
var init_queue_words = __esm(() => {
  init_words();
  ENDS = new Map([
    ["finished", "ended, not checked"],
    ["asked", "ended on a question"],
    ["cut", "cut off"],
    ["gone", "its session is gone"]
  ]);
});

// src/report/queue-lines.ts
function queueLines(queue, most = 12) {
  const { directory, done, running, left } = queue;
  const more = (count, what) => count > 0 ? [line(`And ${formatCount(count)} more ${what}.`, "muted", 2)] : [];
  return [
    line(`Queue of ${import_node_path3.basename(directory)}: ${describeQueue(queue)}`, strandedIn(queue) > 0 ? "warning" : "text"),
    ...more(done.length - most, "done before these"),
    ...done.slice(-most).map((task) => line(`${task.outcome === "verified" ? "\u2713" : "\u00b7"} ${describeTask(task)}`, "muted", 2)),
    ...running.map((task) => line(`\u25b8 ${describeTask(task)}`, "text", 2)),
    ...left.slice(0, most).map((task) => line(`\u25cb ${describeTask(task)}`, "text", 2)),
    ...more(left.length - most, "left")
  ];
}
var import_node_path3;
var init_queue_lines = __esm(() => {
  import_node_path3 = require("node:path");
  init_lines();
  init_queue_words();
  init_words();
});

// src/report/work-words.ts
var describeFilesDoubt = (doubt) => ({
  overlap: "Another session worked in this folder at the same time, so some of these changes may be its.",
  "late-start": "Its work began before away mode did, so some of these changes may be older than the session.",
  restart: "Its host stopped during its work, so these take in whatever anyone changed before the restart."
})[doubt];
var init_work_words = () => {};

// src/report/terminal.ts
function toTerminal(lines, color) {
  const paint = (text, tone) => color && tone !== "text" ? `\x1B[${STYLES[tone]}m${text}\x1B[0m` : text;
  return lines.map(({ text, tone, indent }) => `${" ".repeat(indent)}${paint(text, tone)}
`).join("");
}
var STYLES;
var init_terminal2 = __esm(() => {
  STYLES = { heading: 1, muted: 2, success: 32, warning: 33, error: 31 };
});

// src/report/index.ts
var init_report = __esm(() => {
  init_outcomes();
  init_queue_lines();
  init_queue_words();
  init_work_words();
  init_terminal2();
  init_words();
});

// src/snapshots/git.ts
function gitIn(folder, variables, signal, settings = []) {
  const options = settings.flatMap((setting) => ["-c", setting]);
  const isolated = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^GIT_/i.test(name))),
    GIT_CONFIG_GLOBAL: NO_FILE,
    GIT_CONFIG_NOSYSTEM: "1",
    GIT_NO_REPLACE_OBJECTS: "1",
    GIT_NO_LAZY_FETCH: "1",
    GIT_ALLOW_PROTOCOL: "none",
    LC_ALL: "C",
    ...variables
  };
  return async (args, { input = "", env, read } = {}) => {
    signal.throwIfAborted();
    const child = spawn("git", ["-C", folder, ...options, ...args], {
      cwd: import_node_path4.parse(folder).root,
      env: { ...isolated, ...env },
      stdio: [input ? "pipe" : "ignore"],
      signal,
      windowsHide: true
    });
    const ended = new Promise((resolve, reject) => child.on("error", reject).on("close", resolve));
    child.stdin?.on("error", () => {}).end(Buffer.from(input, "latin1"));
    const [code, output, errors] = await Promise.all([
      ended,
      child.stdout && (read ?? import_consumers.buffer)(child.stdout),
      child.stderr && import_consumers.buffer(child.stderr)
    ]).catch((error) => {
      signal.throwIfAborted();
      throw errorCode(error) === "ENOENT" ? new NoRepository("git is not installed") : error;
    });
    if (code === 0)
      return output ? output.toString("latin1") : "";
    const cause = String(errors).trim().split(`
`).slice(-3).join(`
`) || `it ended with ${child.signalCode ?? code}`;
    throw new Error(`git ${args[0]} failed: ${excerpt(terminalSafe(cause))}`);
  };
}
var import_node_path4, import_consumers, NoRepository, bytesOf = (text) => Buffer.from(text).toString("latin1"), textOf = (bytes) => Buffer.from(bytes, "latin1").toString(), splitAtNul = (bytes) => bytes.split("\x00").slice(0, -1), NO_FILE = "/dev/null";
var init_git = __esm(() => {
  import_node_path4 = require("node:path");
  import_consumers = require("node:stream/consumers");
  init_builtins();
  init_text();
  NoRepository = class NoRepository extends Error {
  };
});

// src/snapshots/compare.ts
async function changes(git, from, to) {
  const diff = ["diff-tree", "-r", "-z", "--find-renames", "--raw", "--numstat", "--end-of-options", from, to, "--"];
  const fields = splitAtNul(textOf(await git(diff)));
  let at = 0;
  const next = () => fields[at++] ?? "";
  const files = [];
  while (fields[at]?.startsWith(":")) {
    const [oldMode, mode, , , [letter] = ""] = next().slice(1).split(" ");
    const status = letter === "A" ? "added" : letter === "D" ? "deleted" : "changed";
    const paths = letter === "R" ? { oldPath: next(), path: next() } : { path: next() };
    files.push({ ...paths, status, ...[oldMode, mode].includes(REPOSITORY_MODE) && { isRepository: true } });
  }
  return files.map((file) => {
    const [added, removed] = next().split("\t");
    if (file.oldPath !== undefined)
      at += 2;
    return { ...file, added: Number(added) || 0, removed: Number(removed) || 0 };
  });
}
async function patch(git, from, to, paths, write) {
  const options = ["diff-tree", "-r", "-p", "--find-renames", "--end-of-options", from, to, "--"];
  await git([...options, ...paths], { read: write, env: { GIT_LITERAL_PATHSPECS: "1" } });
}
async function read(git, tree, paths) {
  const names = [tree, ...paths.map((path) => `${tree}:${path}`)].map(bytesOf);
  const [flags, end] = paths.some((path) => /[\r\n]/.test(path)) ? [["-z"], "\x00"] : [[], `
`];
  const objects = [];
  async function parse(output) {
    let rest = Buffer.alloc(0);
    let toSkip = 0;
    for await (const chunk of output) {
      rest = Buffer.concat([rest, chunk.subarray(toSkip)]);
      toSkip = Math.max(0, toSkip - chunk.length);
      while (rest.length > 0) {
        const missing = `${names[objects.length]} missing
`;
        const start = rest.toString("latin1", 0, missing.length + 100);
        const [header, type, size] = start.startsWith(missing) ? [missing] : /^\w+ (\w+)(?: (\d+))?\n/.exec(start) ?? [];
        if (!header)
          break;
        const length = header.length + (size ? Number(size) + 1 : 0);
        const isWanted = Number(size) <= MAX_READ_BYTES;
        if (isWanted && rest.length < length)
          break;
        const content = rest.subarray(header.length, isWanted ? length - 1 : 0);
        objects.push({ type, text: content.includes(0) ? "" : content.toString() });
        toSkip = Math.max(0, length - rest.length);
        rest = rest.subarray(length);
      }
    }
  }
  await git(["cat-file", "--batch", ...flags], { input: names.join(end) + end, read: parse });
  if (objects[0]?.type !== "tree")
    throw new Error(`there is no snapshot ${tree}`);
  return objects.slice(1).map(({ type, text }) => type === "blob" ? text : undefined);
}
var MAX_READ_BYTES = 1e6, REPOSITORY_MODE = "160000";
var init_compare = __esm(() => {
  init_git();
});

// src/support/random-hex.ts
var random, randomHex = (digits) => Math.floor(random() * 16 ** digits).toString(16).padStart(digits, "0");
var init_random_hex = __esm(() => {
  ({ random } = Math);
});

// src/support/whole-file.ts
function writeWhole(file, content, flush = false) {
  const draft = `${file}.${randomHex(12)}`;
  import_node_fs4.mkdirSync(import_node_path5.dirname(file), { recursive: true, mode: 448 });
  try {
    import_node_fs4.writeFileSync(draft, typeof content === "string" ? `${content}
` : content, { mode: 384, flush });
    import_node_fs4.renameSync(draft, file);
  } catch (error) {
    import_node_fs4.rmSync(draft, { force: true });
    throw error;
  }
}
var import_node_fs4, import_node_path5;
var init_whole_file = __esm(() => {
  import_node_fs4 = require("node:fs");
  import_node_path5 = require("node:path");
  init_random_hex();
});

// src/snapshots/owners.ts
var import_node_path6, homeIn = (folder, owner) => import_node_path6.resolve(folder, `owner-${shortHash(owner, 16)}`), objectsOf = (home, { format }) => import_node_path6.join(home, `objects-${format}`);
var init_owners = __esm(() => {
  import_node_path6 = require("node:path");
  init_short_hash();
});

// src/snapshots/own-git-folder.ts
function makeGitFolder(gitDir, format) {
  for (const name of ["refs", "info", "objects"])
    import_node_fs5.mkdirSync(import_node_path7.join(gitDir, name), { recursive: true, mode: 448 });
  const files = {
    HEAD: "ref: refs/heads/none",
    config: `[core]
repositoryFormatVersion = 1
[extensions]
objectFormat = ${format}`
  };
  for (const [name, content] of Object.entries(files)) {
    const file = import_node_path7.join(gitDir, name);
    if (!import_node_fs5.existsSync(file) || import_node_fs5.readFileSync(file, "utf8") !== `${content}
`)
      writeWhole(file, content);
  }
}
function readerOf(home, project, signal) {
  const gitDir = import_node_path7.join(home, `reader-${project.format}`);
  makeGitFolder(gitDir, project.format);
  const sources = [objectsOf(home, project), import_node_path7.join(project.commonDir, "objects")].map((each) => JSON.stringify(each));
  const variables = { GIT_DIR: gitDir, GIT_ALTERNATE_OBJECT_DIRECTORIES: sources.join(import_node_path7.delimiter) };
  return gitIn(gitDir, variables, signal, [...OUR_SETTINGS, "core.longpaths=true", `core.attributesFile=${NO_FILE}`]);
}
var import_node_fs5, import_node_path7, OUR_SETTINGS;
var init_own_git_folder = __esm(() => {
  import_node_fs5 = require("node:fs");
  import_node_path7 = require("node:path");
  init_whole_file();
  init_git();
  init_owners();
  OUR_SETTINGS = [
    "core.sharedRepository=0600",
    "core.safecrlf=false",
    "core.splitIndex=false",
    "core.untrackedCache=false",
    "core.looseCompression=1",
    "core.protectNTFS=false",
    "core.protectHFS=false"
  ];
});

// node_modules/valibot/dist/index.mjs
// @__NO_SIDE_EFFECTS__
function getGlobalConfig(config$1) {
  if (!config$1 && !store$4)
    return DEFAULT_CONFIG;
  return {
    lang: config$1?.lang ?? store$4?.lang,
    message: config$1?.message,
    abortEarly: config$1?.abortEarly ?? store$4?.abortEarly,
    abortPipeEarly: config$1?.abortPipeEarly ?? store$4?.abortPipeEarly
  };
}
// @__NO_SIDE_EFFECTS__
function getGlobalMessage(lang) {
  return store$3?.get(lang);
}
// @__NO_SIDE_EFFECTS__
function getSchemaMessage(lang) {
  return store$2?.get(lang);
}
// @__NO_SIDE_EFFECTS__
function getSpecificMessage(reference, lang) {
  return store$1?.get(reference)?.get(lang);
}
// @__NO_SIDE_EFFECTS__
function _stringify(input) {
  const type = typeof input;
  if (type === "string")
    return `"${input}"`;
  if (type === "number" || type === "bigint" || type === "boolean")
    return `${input}`;
  if (type === "object" || type === "function")
    return (input && Object.getPrototypeOf(input)?.constructor?.name) ?? "null";
  return type;
}
function _addIssue(context, label, dataset, config$1, other) {
  const input = other && "input" in other ? other.input : dataset.value;
  const expected = other?.expected ?? context.expects ?? null;
  const received = other?.received ?? /* @__PURE__ */ _stringify(input);
  const issue = {
    kind: context.kind,
    type: context.type,
    input,
    expected,
    received,
    message: `Invalid ${label}: ${expected ? `Expected ${expected} but r` : "R"}eceived ${received}`,
    requirement: context.requirement,
    path: other?.path,
    issues: other?.issues,
    lang: config$1.lang,
    abortEarly: config$1.abortEarly,
    abortPipeEarly: config$1.abortPipeEarly
  };
  const isSchema = context.kind === "schema";
  const message$1 = other?.message ?? context.message ?? /* @__PURE__ */ getSpecificMessage(context.reference, issue.lang) ?? (isSchema ? /* @__PURE__ */ getSchemaMessage(issue.lang) : null) ?? config$1.message ?? /* @__PURE__ */ getGlobalMessage(issue.lang);
  if (message$1 !== undefined)
    issue.message = typeof message$1 === "function" ? message$1(issue) : message$1;
  if (isSchema)
    dataset.typed = false;
  if (dataset.issues)
    dataset.issues.push(issue);
  else
    dataset.issues = [issue];
}
// @__NO_SIDE_EFFECTS__
function _isSameValueZero(value1, value2) {
  return value1 === value2 || Number.isNaN(value1) && Number.isNaN(value2);
}
// @__NO_SIDE_EFFECTS__
function _isValidObjectKey(object$1, key) {
  return Object.prototype.hasOwnProperty.call(object$1, key) && key !== "__proto__" && key !== "prototype" && key !== "constructor";
}
// @__NO_SIDE_EFFECTS__
function _joinExpects(values$1, separator) {
  const list = [...new Set(values$1)];
  if (list.length > 1)
    return `(${list.join(` ${separator} `)})`;
  return list[0] ?? "never";
}
function _standardSchema(schema) {
  schema["~standard"] = {
    version: 1,
    vendor: "valibot",
    validate: (value$1) => schema["~run"]({ value: value$1 }, /* @__PURE__ */ getGlobalConfig())
  };
  return schema;
}
// @__NO_SIDE_EFFECTS__
function description(description_) {
  return {
    kind: "metadata",
    type: "description",
    reference: description,
    description: description_
  };
}
// @__NO_SIDE_EFFECTS__
function gtValue(requirement, message$1) {
  return {
    kind: "validation",
    type: "gt_value",
    reference: gtValue,
    async: false,
    expects: `>${requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement)}`,
    requirement,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !(dataset.value > this.requirement))
        _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function hexadecimal(message$1) {
  return {
    kind: "validation",
    type: "hexadecimal",
    reference: hexadecimal,
    async: false,
    expects: null,
    requirement: HEXADECIMAL_REGEX,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !this.requirement.test(dataset.value))
        _addIssue(this, "hexadecimal", dataset, config$1);
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function integer(message$1) {
  return {
    kind: "validation",
    type: "integer",
    reference: integer,
    async: false,
    expects: null,
    requirement: Number.isInteger,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !this.requirement(dataset.value))
        _addIssue(this, "integer", dataset, config$1);
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function maxValue(requirement, message$1) {
  return {
    kind: "validation",
    type: "max_value",
    reference: maxValue,
    async: false,
    expects: `<=${requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement)}`,
    requirement,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !(dataset.value <= this.requirement))
        _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function minValue(requirement, message$1) {
  return {
    kind: "validation",
    type: "min_value",
    reference: minValue,
    async: false,
    expects: `>=${requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement)}`,
    requirement,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !(dataset.value >= this.requirement))
        _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function parseJson(config$1, message$1) {
  return {
    kind: "transformation",
    type: "parse_json",
    reference: parseJson,
    config: config$1,
    message: message$1,
    async: false,
    "~run"(dataset, config$2) {
      try {
        dataset.value = JSON.parse(dataset.value, this.config?.reviver);
      } catch (error) {
        if (error instanceof Error) {
          _addIssue(this, "JSON", dataset, config$2, { received: `"${error.message}"` });
          dataset.typed = false;
        } else
          throw error;
      }
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function regex(requirement, message$1) {
  return {
    kind: "validation",
    type: "regex",
    reference: regex,
    async: false,
    expects: `${requirement}`,
    requirement,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !this.requirement.test(dataset.value))
        _addIssue(this, "format", dataset, config$1);
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function transform(operation) {
  return {
    kind: "transformation",
    type: "transform",
    reference: transform,
    async: false,
    operation,
    "~run"(dataset) {
      dataset.value = this.operation(dataset.value);
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function url2(message$1) {
  return {
    kind: "validation",
    type: "url",
    reference: url2,
    async: false,
    expects: null,
    requirement(input) {
      try {
        if (URL.canParse)
          return URL.canParse(input);
        new URL(input);
        return true;
      } catch {
        return false;
      }
    },
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !this.requirement(dataset.value))
        _addIssue(this, "URL", dataset, config$1);
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function getFallback(schema, dataset, config$1) {
  return typeof schema.fallback === "function" ? schema.fallback(dataset, config$1) : schema.fallback;
}
// @__NO_SIDE_EFFECTS__
function fallback(schema, fallback$1) {
  return _standardSchema({
    ...schema,
    fallback: fallback$1,
    "~run"(dataset, config$1) {
      const outputDataset = schema["~run"](dataset, config$1);
      return outputDataset.issues ? {
        typed: true,
        value: /* @__PURE__ */ getFallback(this, outputDataset, config$1)
      } : outputDataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function getDefault(schema, dataset, config$1) {
  return typeof schema.default === "function" ? schema.default(dataset, config$1) : schema.default;
}
// @__NO_SIDE_EFFECTS__
function is(schema, input) {
  return !schema["~run"]({ value: input }, ABORT_EARLY_CONFIG).issues;
}
// @__NO_SIDE_EFFECTS__
function array(item, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "array",
    reference: array,
    expects: "Array",
    async: false,
    item,
    message: message$1,
    "~run"(dataset, config$1) {
      const input = dataset.value;
      if (Array.isArray(input)) {
        dataset.typed = true;
        dataset.value = [];
        for (let key = 0;key < input.length; key++) {
          const value$1 = input[key];
          const itemDataset = this.item["~run"]({ value: value$1 }, config$1);
          if (itemDataset.issues) {
            const pathItem = {
              type: "array",
              origin: "value",
              input,
              key,
              value: value$1
            };
            for (const issue of itemDataset.issues) {
              if (issue.path)
                issue.path.unshift(pathItem);
              else
                issue.path = [pathItem];
              dataset.issues?.push(issue);
            }
            if (!dataset.issues)
              dataset.issues = itemDataset.issues;
            if (config$1.abortEarly) {
              dataset.typed = false;
              break;
            }
          }
          if (!itemDataset.typed)
            dataset.typed = false;
          dataset.value.push(itemDataset.value);
        }
      } else
        _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function boolean(message$1) {
  return _standardSchema({
    kind: "schema",
    type: "boolean",
    reference: boolean,
    expects: "boolean",
    async: false,
    message: message$1,
    "~run"(dataset, config$1) {
      if (typeof dataset.value === "boolean")
        dataset.typed = true;
      else
        _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function literal(literal_, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "literal",
    reference: literal,
    expects: /* @__PURE__ */ _stringify(literal_),
    async: false,
    literal: literal_,
    message: message$1,
    "~run"(dataset, config$1) {
      if (/* @__PURE__ */ _isSameValueZero(dataset.value, this.literal))
        dataset.typed = true;
      else
        _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function never(message$1) {
  return _standardSchema({
    kind: "schema",
    type: "never",
    reference: never,
    expects: "never",
    async: false,
    message: message$1,
    "~run"(dataset, config$1) {
      _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function nullable(wrapped, default_) {
  return _standardSchema({
    kind: "schema",
    type: "nullable",
    reference: nullable,
    expects: `(${wrapped.expects} | null)`,
    async: false,
    wrapped,
    default: default_,
    "~run"(dataset, config$1) {
      if (dataset.value === null) {
        if (this.default !== undefined)
          dataset.value = /* @__PURE__ */ getDefault(this, dataset, config$1);
        if (dataset.value === null) {
          dataset.typed = true;
          return dataset;
        }
      }
      return this.wrapped["~run"](dataset, config$1);
    }
  });
}
// @__NO_SIDE_EFFECTS__
function number(message$1) {
  return _standardSchema({
    kind: "schema",
    type: "number",
    reference: number,
    expects: "number",
    async: false,
    message: message$1,
    "~run"(dataset, config$1) {
      if (typeof dataset.value === "number" && !isNaN(dataset.value))
        dataset.typed = true;
      else
        _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function object(entries$1, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "object",
    reference: object,
    expects: "Object",
    async: false,
    entries: entries$1,
    message: message$1,
    "~run"(dataset, config$1) {
      const input = dataset.value;
      if (input && typeof input === "object") {
        dataset.typed = true;
        dataset.value = {};
        for (const key in this.entries) {
          const valueSchema = this.entries[key];
          const isKeyPresent = key in input;
          if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== undefined) {
            const value$1 = isKeyPresent ? input[key] : /* @__PURE__ */ getDefault(valueSchema);
            const valueDataset = valueSchema["~run"]({ value: value$1 }, config$1);
            if (valueDataset.issues) {
              const pathItem = {
                type: "object",
                origin: "value",
                input,
                key,
                value: value$1
              };
              for (const issue of valueDataset.issues) {
                if (issue.path)
                  issue.path.unshift(pathItem);
                else
                  issue.path = [pathItem];
                dataset.issues?.push(issue);
              }
              if (!dataset.issues)
                dataset.issues = valueDataset.issues;
              if (config$1.abortEarly) {
                dataset.typed = false;
                break;
              }
            }
            if (!valueDataset.typed)
              dataset.typed = false;
            dataset.value[key] = valueDataset.value;
          } else if (valueSchema.fallback !== undefined)
            dataset.value[key] = /* @__PURE__ */ getFallback(valueSchema);
          else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
            _addIssue(this, "key", dataset, config$1, {
              input: undefined,
              expected: `"${key}"`,
              path: [{
                type: "object",
                origin: "key",
                input,
                key,
                value: input[key]
              }]
            });
            if (config$1.abortEarly)
              break;
          }
        }
      } else
        _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function optional(wrapped, default_) {
  return _standardSchema({
    kind: "schema",
    type: "optional",
    reference: optional,
    expects: `(${wrapped.expects} | undefined)`,
    async: false,
    wrapped,
    default: default_,
    "~run"(dataset, config$1) {
      if (dataset.value === undefined) {
        if (this.default !== undefined)
          dataset.value = /* @__PURE__ */ getDefault(this, dataset, config$1);
        if (dataset.value === undefined) {
          dataset.typed = true;
          return dataset;
        }
      }
      return this.wrapped["~run"](dataset, config$1);
    }
  });
}
// @__NO_SIDE_EFFECTS__
function picklist(options, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "picklist",
    reference: picklist,
    expects: /* @__PURE__ */ _joinExpects(options.map(_stringify), "|"),
    async: false,
    options,
    message: message$1,
    "~run"(dataset, config$1) {
      if (this.options.includes(dataset.value))
        dataset.typed = true;
      else
        _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function record(key, value$1, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "record",
    reference: record,
    expects: "Object",
    async: false,
    key,
    value: value$1,
    message: message$1,
    "~run"(dataset, config$1) {
      const input = dataset.value;
      if (input && typeof input === "object") {
        dataset.typed = true;
        dataset.value = {};
        for (const entryKey in input)
          if (/* @__PURE__ */ _isValidObjectKey(input, entryKey)) {
            const entryValue = input[entryKey];
            const keyDataset = this.key["~run"]({ value: entryKey }, config$1);
            if (keyDataset.issues) {
              const pathItem = {
                type: "object",
                origin: "key",
                input,
                key: entryKey,
                value: entryValue
              };
              for (const issue of keyDataset.issues) {
                issue.path = [pathItem];
                dataset.issues?.push(issue);
              }
              if (!dataset.issues)
                dataset.issues = keyDataset.issues;
              if (config$1.abortEarly) {
                dataset.typed = false;
                break;
              }
            }
            const valueDataset = this.value["~run"]({ value: entryValue }, config$1);
            if (valueDataset.issues) {
              const pathItem = {
                type: "object",
                origin: "value",
                input,
                key: entryKey,
                value: entryValue
              };
              for (const issue of valueDataset.issues) {
                if (issue.path)
                  issue.path.unshift(pathItem);
                else
                  issue.path = [pathItem];
                dataset.issues?.push(issue);
              }
              if (!dataset.issues)
                dataset.issues = valueDataset.issues;
              if (config$1.abortEarly) {
                dataset.typed = false;
                break;
              }
            }
            if (!keyDataset.typed || !valueDataset.typed)
              dataset.typed = false;
            if (keyDataset.typed)
              dataset.value[keyDataset.value] = valueDataset.value;
          }
      } else
        _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function string(message$1) {
  return _standardSchema({
    kind: "schema",
    type: "string",
    reference: string,
    expects: "string",
    async: false,
    message: message$1,
    "~run"(dataset, config$1) {
      if (typeof dataset.value === "string")
        dataset.typed = true;
      else
        _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function tuple(items, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "tuple",
    reference: tuple,
    expects: "Array",
    async: false,
    items,
    message: message$1,
    "~run"(dataset, config$1) {
      const input = dataset.value;
      if (Array.isArray(input)) {
        dataset.typed = true;
        dataset.value = [];
        for (let key = 0;key < this.items.length; key++) {
          const value$1 = input[key];
          const itemDataset = this.items[key]["~run"]({ value: value$1 }, config$1);
          if (itemDataset.issues) {
            const pathItem = {
              type: "array",
              origin: "value",
              input,
              key,
              value: value$1
            };
            for (const issue of itemDataset.issues) {
              if (issue.path)
                issue.path.unshift(pathItem);
              else
                issue.path = [pathItem];
              dataset.issues?.push(issue);
            }
            if (!dataset.issues)
              dataset.issues = itemDataset.issues;
            if (config$1.abortEarly) {
              dataset.typed = false;
              break;
            }
          }
          if (!itemDataset.typed)
            dataset.typed = false;
          dataset.value.push(itemDataset.value);
        }
      } else
        _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function _subIssues(datasets) {
  let issues;
  if (datasets)
    for (const dataset of datasets)
      if (issues)
        for (const issue of dataset.issues)
          issues.push(issue);
      else
        issues = dataset.issues;
  return issues;
}
// @__NO_SIDE_EFFECTS__
function union(options, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "union",
    reference: union,
    expects: /* @__PURE__ */ _joinExpects(options.map((option) => option.expects), "|"),
    async: false,
    options,
    message: message$1,
    "~run"(dataset, config$1) {
      let validDataset;
      let typedDatasets;
      let untypedDatasets;
      for (const schema of this.options) {
        const optionDataset = schema["~run"]({ value: dataset.value }, config$1);
        if (optionDataset.typed)
          if (optionDataset.issues)
            if (typedDatasets)
              typedDatasets.push(optionDataset);
            else
              typedDatasets = [optionDataset];
          else {
            validDataset = optionDataset;
            break;
          }
        else if (untypedDatasets)
          untypedDatasets.push(optionDataset);
        else
          untypedDatasets = [optionDataset];
      }
      if (validDataset)
        return validDataset;
      if (typedDatasets) {
        if (typedDatasets.length === 1)
          return typedDatasets[0];
        _addIssue(this, "type", dataset, config$1, { issues: /* @__PURE__ */ _subIssues(typedDatasets) });
        dataset.typed = true;
      } else if (untypedDatasets?.length === 1)
        return untypedDatasets[0];
      else
        _addIssue(this, "type", dataset, config$1, { issues: /* @__PURE__ */ _subIssues(untypedDatasets) });
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function unknown() {
  return _standardSchema({
    kind: "schema",
    type: "unknown",
    reference: unknown,
    expects: "unknown",
    async: false,
    "~run"(dataset) {
      dataset.typed = true;
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function variant(key, options, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "variant",
    reference: variant,
    expects: "Object",
    async: false,
    key,
    options,
    message: message$1,
    "~run"(dataset, config$1) {
      const input = dataset.value;
      if (input && typeof input === "object") {
        let outputDataset;
        let maxDiscriminatorPriority = 0;
        let invalidDiscriminatorKey = this.key;
        let expectedDiscriminators = [];
        const parseOptions = (variant$1, allKeys) => {
          for (const schema of variant$1.options) {
            if (schema.type === "variant")
              parseOptions(schema, new Set(allKeys).add(schema.key));
            else {
              let keysAreValid = true;
              let currentPriority = 0;
              for (const currentKey of allKeys) {
                const discriminatorSchema = schema.entries[currentKey];
                if (currentKey in input ? discriminatorSchema["~run"]({
                  typed: false,
                  value: input[currentKey]
                }, ABORT_EARLY_CONFIG).issues : discriminatorSchema.type !== "exact_optional" && discriminatorSchema.type !== "optional" && discriminatorSchema.type !== "nullish") {
                  keysAreValid = false;
                  if (invalidDiscriminatorKey !== currentKey && (maxDiscriminatorPriority < currentPriority || maxDiscriminatorPriority === currentPriority && (currentKey in input) && !(invalidDiscriminatorKey in input))) {
                    maxDiscriminatorPriority = currentPriority;
                    invalidDiscriminatorKey = currentKey;
                    expectedDiscriminators = [];
                  }
                  if (invalidDiscriminatorKey === currentKey)
                    expectedDiscriminators.push(schema.entries[currentKey].expects);
                  break;
                }
                currentPriority++;
              }
              if (keysAreValid) {
                const optionDataset = schema["~run"]({ value: input }, config$1);
                if (!outputDataset || !outputDataset.typed && optionDataset.typed)
                  outputDataset = optionDataset;
              }
            }
            if (outputDataset && !outputDataset.issues)
              break;
          }
        };
        parseOptions(this, new Set([this.key]));
        if (outputDataset)
          return outputDataset;
        _addIssue(this, "type", dataset, config$1, {
          input: input[invalidDiscriminatorKey],
          expected: /* @__PURE__ */ _joinExpects(expectedDiscriminators, "|"),
          path: [{
            type: "object",
            origin: "value",
            input,
            key: invalidDiscriminatorKey,
            value: input[invalidDiscriminatorKey]
          }]
        });
      } else
        _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
function parse2(schema, input, config$1) {
  const dataset = schema["~run"]({ value: input }, /* @__PURE__ */ getGlobalConfig(config$1));
  if (dataset.issues)
    throw new ValiError(dataset.issues);
  return dataset.value;
}
// @__NO_SIDE_EFFECTS__
function pipe(...pipe$1) {
  return _standardSchema({
    ...pipe$1[0],
    pipe: pipe$1,
    "~run"(dataset, config$1) {
      for (const item of pipe$1)
        if (item.kind !== "metadata") {
          if (dataset.issues && (item.kind === "schema" || item.kind === "transformation")) {
            dataset.typed = false;
            break;
          }
          if (!dataset.issues || !config$1.abortEarly && !config$1.abortPipeEarly)
            dataset = item["~run"](dataset, config$1);
        }
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function safeParse(schema, input, config$1) {
  const dataset = schema["~run"]({ value: input }, /* @__PURE__ */ getGlobalConfig(config$1));
  return {
    typed: dataset.typed,
    success: !dataset.issues,
    output: dataset.value,
    issues: dataset.issues
  };
}
var store$4, DEFAULT_CONFIG, store$3, store$2, store$1, ValiError, HEXADECIMAL_REGEX, ABORT_EARLY_CONFIG;
var init_dist = __esm(() => {
  DEFAULT_CONFIG = {
    lang: undefined,
    message: undefined,
    abortEarly: undefined,
    abortPipeEarly: undefined
  };
  ValiError = class extends Error {
    constructor(issues) {
      super(issues[0].message);
      this.name = "ValiError";
      this.issues = issues;
    }
  };
  HEXADECIMAL_REGEX = /^(?:0[hHxX])?[\da-fA-F]+$/u;
  ABORT_EARLY_CONFIG = { abortEarly: true };
});

// src/snapshots/work.ts
function workOf(folder, owner) {
  const file = fileIn(homeIn(folder, owner));
  if (!import_node_fs6.existsSync(file))
    return;
  const parsed = safeParse(pipe(string(), parseJson(), Work), import_node_fs6.readFileSync(file, "utf8"));
  if (!parsed.success)
    throw new Error(`${file} is damaged`);
  return parsed.output;
}
var import_node_fs6, import_node_path8, tree, File2, Part, Work, fileIn = (home) => import_node_path8.join(home, "work.json"), pathsOf = ({ path, oldPath }) => oldPath === undefined ? [path] : [oldPath, path];
var init_work = __esm(() => {
  import_node_fs6 = require("node:fs");
  import_node_path8 = require("node:path");
  init_dist();
  init_owners();
  tree = pipe(string(), hexadecimal());
  File2 = object({ path: string(), oldPath: optional(string()), added: number(), removed: number() });
  Part = object({ from: tree, to: tree, files: array(File2) });
  Work = object({
    worktree: string(),
    parts: array(Part),
    open: optional(object({ from: tree, since: number(), isFromCommit: boolean(), instance: string() })),
    doubt: optional(picklist(["overlap", "late-start", "restart"]))
  });
});

// src/snapshots/reading.ts
function openSnapshotReader({ folder, worktree }) {
  function readerFor(owner, tree, signal) {
    const [home, root] = [homeIn(folder, owner), gitRoot(import_node_path9.resolve(worktree))];
    if (!root)
      throw new NoRepository("the folder is not in a git repository");
    if (!import_node_fs7.existsSync(home))
      throw new Error(`there is no snapshot ${tree}`);
    const gitDir = import_node_fs7.realpathSync.native(linkedGitDir(root) ?? import_node_path9.join(root, ".git"));
    const format = tree.length === 64 ? "sha256" : "sha1";
    return readerOf(home, { commonDir: commonDirOf(gitDir) ?? gitDir, format }, signal);
  }
  return {
    changes: async (owner, from, to, signal) => changes(readerFor(owner, from, signal), from, to),
    read: async (owner, tree, paths, signal) => read(readerFor(owner, tree, signal), tree, paths),
    async patch(owner, parts, write, signal) {
      for (const part of parts)
        for (const paths of inBatches(part))
          await patch(readerFor(owner, part.from, signal), part.from, part.to, paths, write);
    }
  };
}
function inBatches({ files }) {
  const batches = [];
  let room = 0;
  for (const paths of files.map(pathsOf)) {
    const length = paths.join("").length + 6;
    if (length > room && batches.push([]))
      room = PATH_CHARS_PER_CALL;
    batches.at(-1)?.push(...paths);
    room -= length;
  }
  return batches;
}
var import_node_fs7, import_node_path9, PATH_CHARS_PER_CALL = 24000;
var init_reading = __esm(() => {
  import_node_fs7 = require("node:fs");
  import_node_path9 = require("node:path");
  init_git_folder();
  init_compare();
  init_git();
  init_own_git_folder();
  init_owners();
  init_work();
});

// src/snapshots/index.ts
var init_snapshots = __esm(() => {
  init_reading();
  init_work();
});

// src/support/small-files.ts
function readJson(file) {
  try {
    const stats = import_node_fs8.statSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile() || stats.size > MAX_BYTES)
      return;
    return JSON.parse(import_node_fs8.readFileSync(file, "utf8"));
  } catch (error) {
    if (error instanceof SyntaxError || errorCode(error) === "ENOENT")
      return;
    throw error;
  }
}
function moved(from, to) {
  try {
    import_node_fs8.renameSync(from, to);
    return true;
  } catch (error) {
    if (import_node_fs8.existsSync(from) && import_node_fs8.existsSync(import_node_path10.dirname(to)))
      throw error;
    return false;
  }
}
var import_node_fs8, import_node_path10, MAX_BYTES = 4000000, namesIn = (folder) => import_node_fs8.existsSync(folder) ? import_node_fs8.readdirSync(folder) : [], modifiedAt = (path) => import_node_fs8.statSync(path, { throwIfNoEntry: false })?.mtimeMs;
var init_small_files = __esm(() => {
  import_node_fs8 = require("node:fs");
  import_node_path10 = require("node:path");
  init_text();
});

// src/core/project-folders.ts
function* projectFolders({ dataDir, storeDir }) {
  yield storeDir;
  for (const name of namesIn(dataDir))
    if (/-[\da-f]{12}$/.test(name) && import_node_path11.join(dataDir, name) !== storeDir)
      yield import_node_path11.join(dataDir, name);
}
var import_node_path11;
var init_project_folders = __esm(() => {
  import_node_path11 = require("node:path");
  init_small_files();
});

// src/cli/commands/diff.ts
var exports_diff = {};
__export(exports_diff, {
  run: () => run
});
async function run(session) {
  const id = session.trim();
  for (const storeDir of projectFolders(projectPaths(process.cwd()))) {
    const folder = snapshotsFolder({ storeDir });
    const work = workOf(folder, id);
    if (work)
      return printPatch(folder, id, work);
  }
  throw new Error(`No snapshots of a session "${id}" are kept. Away mode takes them in a git repository, with telemetry and storeText on, and keeps them for 14 days.`);
}
async function printPatch(folder, id, work) {
  const { worktree, open, doubt } = work;
  if (!import_node_fs9.existsSync(worktree))
    throw new Error(`${worktree} is gone, and the patch cannot be made without its repository.`);
  const { signal } = new AbortController;
  const parts = open ? await (await importFile("./cli-work-so-far.js")).partsSoFar(folder, id, work, open.from, signal) : work.parts;
  if (open)
    tell("It is at work, or its host stopped. So this ends on the files as they are now, whoever changed them.");
  if (parts.length === 0)
    return tell("It changed no file.");
  if (doubt)
    tell(describeFilesDoubt(doubt));
  await openSnapshotReader({ folder, worktree }).patch(id, parts, (output) => print(printsToTerminal() ? withoutControls(output) : output), signal).catch((error) => {
    throw new Error(`The patch is incomplete: ${describeError(error)}`);
  });
}
async function* withoutControls(output) {
  const decoder = new TextDecoder;
  for await (const chunk of output)
    yield decoder.decode(chunk, { stream: true }).replace(/[^\P{Cc}\t\n]|\p{Bidi_Control}/gu, spellOut);
}
var import_node_fs9;
var init_diff = __esm(() => {
  import_node_fs9 = require("node:fs");
  init_paths();
  init_report();
  init_snapshots();
  init_text();
  init_project_folders();
  init_terminal();
});

// src/core/roots/folder.ts
var import_node_fs10, import_node_path12, INSTANCE_ID, ENDING = ".json", fileIn2 = (place, id) => import_node_path12.join(place, encodeURIComponent(id) + ENDING), holdersIn = (folder) => namesIn(import_node_path12.join(folder, "held")).flatMap((name) => INSTANCE_ID.test(name) ? import_node_path12.join(folder, "held", name) : []), hasRecord = (folder, id) => [folder, ...holdersIn(folder)].some((place) => import_node_fs10.existsSync(fileIn2(place, id))), dismissalsIn = (folder) => import_node_path12.join(folder, "dismissed"), leaveDismissal = (folder, id, at) => writeWhole(fileIn2(dismissalsIn(folder), id), JSON.stringify(at));
var init_folder = __esm(() => {
  import_node_fs10 = require("node:fs");
  import_node_path12 = require("node:path");
  init_small_files();
  init_whole_file();
  INSTANCE_ID = /^[\da-f-]{36}$/;
});

// src/store/files.ts
function storeFiles(dbPath) {
  const database = followLinks(dbPath);
  const folder = `${database}.d`;
  return {
    database,
    folder,
    journal: import_node_path13.join(folder, "journal"),
    summary: import_node_path13.join(folder, "summary.json"),
    clock: import_node_path13.join(folder, "retention-clock.json"),
    unwritten: import_node_path13.join(folder, "unwritten-events"),
    archives: import_node_path13.join(folder, "archives"),
    exports: import_node_path13.join(folder, "exports"),
    hints: import_node_path13.join(folder, "hints")
  };
}
function followLinks(path) {
  let target = path;
  bestEffort(() => {
    for (let links = 0;links < MAX_LINKS && import_node_fs11.lstatSync(target).isSymbolicLink(); links++)
      target = import_node_path13.resolve(import_node_fs11.realpathSync(import_node_path13.dirname(target)), import_node_fs11.readlinkSync(target));
  });
  return target;
}
function uniqueName() {
  return `${Date.now().toString(36).padStart(8, "0")}-${randomHex(12)}`;
}
function ifPresent(operation) {
  try {
    return operation();
  } catch (error) {
    if (errorCode(error) === "ENOENT")
      return;
    throw error;
  }
}
function bestEffort(operation) {
  try {
    operation();
  } catch {}
}
function namesIn2(folder) {
  return ifPresent(() => import_node_fs11.readdirSync(folder)) ?? [];
}
var import_node_fs11, import_node_path13, FILE_MODE = 384, FOLDER_MODE = 448, CHUNK_BYTES, MAX_LINKS = 40;
var init_files = __esm(() => {
  import_node_fs11 = require("node:fs");
  import_node_path13 = require("node:path");
  init_random_hex();
  init_text();
  CHUNK_BYTES = 256 * 1024;
});

// src/store/problems.ts
function describeStoreError(error, dbPath) {
  if (error instanceof StoreProblem)
    return error.message;
  const code = errorCode(error);
  const cause = code ? CAUSES[code] ?? code : error instanceof Error ? error.message : String(error);
  return `Telemetry cannot be stored at ${dbPath}: ${cause}.`;
}
var StoreProblem, FULL = "the disk is full or a quota was reached. Free some space", READ_ONLY = "it is not writable. Check the folder's permissions, or set dbPath", CAUSES;
var init_problems = __esm(() => {
  init_text();
  StoreProblem = class StoreProblem extends Error {
  };
  CAUSES = {
    ENOSPC: FULL,
    EDQUOT: FULL,
    EFBIG: FULL,
    EROFS: READ_ONLY,
    EACCES: READ_ONLY,
    EPERM: READ_ONLY,
    ENOTDIR: "part of that path is a file. Set dbPath to another place"
  };
});

// src/store/journal/segments.ts
function segmentPath(files, writer, sequence) {
  return import_node_path14.join(files.journal, `${writer}-${String(sequence).padStart(6, "0")}${WRITTEN}`);
}
function markSealed(path) {
  import_node_fs12.writeFileSync(path + SEALED, "", { mode: FILE_MODE });
}
function listSegments(files, now = Date.now()) {
  const names = new Set(namesIn2(files.journal).toSorted());
  return [...names].flatMap((name) => {
    const path = import_node_path14.join(files.journal, name);
    const stats = isSegment(name) && import_node_fs12.statSync(path, { throwIfNoEntry: false });
    if (!stats)
      return [];
    const { size, mtimeMs: writtenAt } = stats;
    return { name, path, size, writtenAt, finished: names.has(name + SEALED) || now - writtenAt >= DAY_MS };
  });
}
var import_node_fs12, import_node_path14, WRITTEN = ".v5.jsonl", isSegment = (name) => /.-\d+\.v[1-5]\.jsonl$/.test(name), SEALED = ".sealed";
var init_segments = __esm(() => {
  import_node_fs12 = require("node:fs");
  import_node_path14 = require("node:path");
  init_time();
  init_files();
});

// src/store/journal/journal.ts
class Journal {
  files;
  onFailure;
  writer;
  segment;
  segmentCount = 0;
  keyCount = 0;
  failedAt = -Infinity;
  dropped = 0;
  kept = new Map;
  retryTimer;
  isClosed = false;
  constructor(files, onFailure) {
    this.files = files;
    this.onFailure = onFailure;
  }
  get isFailing() {
    return this.dropped > 0 || this.kept.size > 0;
  }
  newKey() {
    return `${this.writer ??= uniqueName()}-${(this.keyCount++).toString(36)}`;
  }
  append(event) {
    if (Math.abs(Date.now() - this.failedAt) >= BACKOFF_MS && this.tryToWrite(event))
      return true;
    this.keepOrDrop(event);
    return false;
  }
  close() {
    this.isClosed = true;
    clearTimeout(this.retryTimer);
    if (this.isFailing)
      this.tryToWrite();
    this.seal();
  }
  seal() {
    if (!this.segment)
      return;
    const { fd, path, size } = this.segment;
    this.segment = undefined;
    bestEffort(() => import_node_fs13.closeSync(fd));
    bestEffort(() => size === 0 ? import_node_fs13.unlinkSync(path) : markSealed(path));
  }
  tryToWrite(event) {
    const now = Date.now();
    try {
      if (this.isFailing)
        this.catchUp(now);
      if (event)
        this.write(event, now);
      return true;
    } catch (error) {
      this.seal();
      this.failedAt = now;
      bestEffort(() => import_node_fs13.writeFileSync(this.files.unwritten, "", { mode: FILE_MODE }));
      clearTimeout(this.retryTimer);
      if (!this.isClosed)
        this.retryTimer = setTimeout(() => this.tryToWrite(), BACKOFF_MS).unref();
      if (event)
        this.onFailure(error);
      return false;
    }
  }
  catchUp(now) {
    for (const [subject, event] of this.kept) {
      this.write(event, now);
      this.kept.delete(subject);
    }
    if (this.dropped > 0)
      this.write({ type: "count", at: now, name: "dropped", by: this.dropped }, now);
    this.dropped = 0;
    this.failedAt = -Infinity;
    bestEffort(() => import_node_fs13.rmSync(this.files.unwritten));
  }
  keepOrDrop(event) {
    const subject = subjectOf(event);
    if (subject === undefined)
      return void this.dropped++;
    const [oldest = subject] = this.kept.keys();
    const givesWay = this.kept.has(subject) || this.kept.size < MAX_KEPT_EVENTS ? subject : oldest;
    if (this.kept.delete(givesWay))
      this.dropped++;
    this.kept.set(subject, event);
  }
  write(event, now) {
    if (this.segment && needsNewSegment(this.segment, now))
      this.seal();
    const segment = this.segment ??= this.open(now);
    const line = `${JSON.stringify(event)}
`;
    const written = import_node_fs13.writeSync(segment.fd, line);
    segment.size += written;
    if (written < Buffer.byteLength(line))
      throw Object.assign(new Error("short write"), { code: "ENOSPC" });
  }
  open(now) {
    import_node_fs13.mkdirSync(this.files.journal, { recursive: true, mode: FOLDER_MODE });
    if (listSegments(this.files).reduce((bytes, { size }) => bytes + size, 0) >= JOURNAL_BYTES) {
      throw new StoreProblem(`Telemetry is paused: 250 MB in ${this.files.journal} is waiting to be folded into ${this.files.database}.`);
    }
    const path = segmentPath(this.files, this.writer ??= uniqueName(), this.segmentCount++);
    return { path, fd: import_node_fs13.openSync(path, "ax", FILE_MODE), size: 0, openedAt: now, checkedAt: now };
  }
}
function subjectOf(event) {
  switch (event.type) {
    case "alive":
      return event.type;
    case "state":
    case "needs":
    case "session":
    case "wrote":
    case "deleted":
      return [event.type, event.session].join();
    case "question":
    case "intervention":
      return [event.type, event.session, event.action, event.question].join();
    default:
      return;
  }
}
function needsNewSegment(segment, now) {
  const age = now - segment.openedAt;
  if (segment.size >= SEGMENT_BYTES || age >= SEGMENT_AGE_MS || age < 0)
    return true;
  if (now - segment.checkedAt < EXISTENCE_CHECK_MS)
    return false;
  segment.checkedAt = now;
  return import_node_fs13.fstatSync(segment.fd).nlink === 0;
}
var import_node_fs13, SEGMENT_BYTES, SEGMENT_AGE_MS, JOURNAL_BYTES, BACKOFF_MS = 5000, MAX_KEPT_EVENTS = 1000, EXISTENCE_CHECK_MS = 1000;
var init_journal = __esm(() => {
  import_node_fs13 = require("node:fs");
  init_files();
  init_problems();
  init_segments();
  SEGMENT_BYTES = 1024 * 1024;
  SEGMENT_AGE_MS = 60 * 60000;
  JOURNAL_BYTES = 250 * 1024 * 1024;
});

// src/store/append-event.ts
function appendEvent(dbPath, event) {
  let failure;
  const journal = new Journal(storeFiles(dbPath), (error) => failure = error);
  journal.append(event);
  journal.close();
  if (journal.isFailing)
    throw new Error(describeStoreError(failure, dbPath));
}
var init_append_event = __esm(() => {
  init_files();
  init_journal();
  init_problems();
});

// src/store/registry.ts
function knownStores(dataDir, warn) {
  const entries = namesIn2(import_node_path15.join(dataDir, FOLDER)).filter((name) => name.endsWith(".json"));
  const registered = entries.toSorted().flatMap((name) => {
    const file = import_node_path15.join(dataDir, FOLDER, name);
    let entry;
    bestEffort(() => entry = parse2(Entry, import_node_fs14.readFileSync(file, "utf8")));
    if (!entry)
      warn(`${file} cannot be read, so the store that it names may be left out.`);
    else if (exists(entry.dbPath))
      return [entry];
    else if (import_node_fs14.existsSync(entry.project) && import_node_path15.dirname(import_node_path15.dirname(entry.dbPath)) !== dataDir)
      warn(`${entry.dbPath}, the store of ${entry.project}, is missing. If it is gone for good, delete ${file}.`);
    return [];
  });
  const inDataFolder = namesIn2(dataDir).toSorted().map((label) => ({ label, dbPath: import_node_path15.join(dataDir, label, DEFAULT_FILE) }));
  return [
    ...registered,
    ...inDataFolder.filter(({ dbPath }) => exists(dbPath) && !registered.some((entry) => entry.dbPath === dbPath))
  ];
}
var import_node_fs14, import_node_path15, FOLDER = "projects", DEFAULT_FILE = "telemetry.db", Entry, exists = (dbPath) => import_node_fs14.existsSync(dbPath) || import_node_fs14.existsSync(`${dbPath}.d`);
var init_registry = __esm(() => {
  import_node_fs14 = require("node:fs");
  import_node_path15 = require("node:path");
  init_dist();
  init_files();
  Entry = pipe(string(), parseJson(), object({ dbPath: string(), project: string(), label: string(), folderId: string() }));
});

// src/store/index.ts
var init_store = __esm(() => {
  init_append_event();
  init_registry();
});

// src/cli/inside-opencode.ts
function refuseInsideOpenCode(what, instead) {
  if (isInsideOpenCode())
    throw new Error(`${what} from a shell that OpenCode started, since an agent may be using it. Use a terminal of your own, or ${instead}.`);
}
var isInsideOpenCode = () => process.env.OPENCODE === "1" || process.env.OPENCODE_TERMINAL === "1";

// src/cli/commands/dismiss.ts
var exports_dismiss = {};
__export(exports_dismiss, {
  run: () => run2
});
async function run2(session, { db }) {
  refuseInsideOpenCode("Nothing can be dismissed", "/companion");
  const id = session.trim();
  const paths = projectPaths(process.cwd());
  const known = knownStores(paths.dataDir, () => {});
  let storeDir;
  for (const each of projectFolders(paths))
    if (hasRecord(recordsFolder({ storeDir: each }), id))
      storeDir ??= each;
  let dbPaths;
  if (!storeDir)
    dbPaths = [await (await storeSearch()).storeWithRoot(id, db, known)];
  else if (db !== undefined)
    dbPaths = [(await storeSearch()).namedStore(db)];
  else
    dbPaths = known.flatMap(({ label, dbPath }) => label === import_node_path16.basename(storeDir) ? dbPath : []);
  const at = Date.now();
  if (storeDir)
    leaveDismissal(recordsFolder({ storeDir }), id, at);
  for (const dbPath of dbPaths)
    appendEvent(dbPath, { type: "dismissed", at, session: id });
  tell(`Dismissed ${id}. A prompt that is still open, or a turn that hangs, stays listed.`);
}
var import_node_path16, storeSearch = () => importFile("./cli-store-search.js");
var init_dismiss = __esm(() => {
  import_node_path16 = require("node:path");
  init_paths();
  init_project_folders();
  init_folder();
  init_store();
  init_terminal();
});

// src/core/switches/file.ts
function readSwitches(file, last) {
  const unreadable = (cause) => ({
    stored: { on: "pause" },
    problem: `${file} cannot be read (${cause}), so this project counts as paused.`
  });
  try {
    const stats = import_node_fs15.statSync(file, { throwIfNoEntry: false });
    if (!stats)
      return { stored: { on: "nothing" } };
    const stamp = [stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs].join();
    if (last?.stamp === stamp)
      return last;
    if (!stats.isFile())
      return unreadable("it is not a regular file");
    const parsed = safeParse(Content, stats.size > MAX_BYTES2 ? "" : import_node_fs15.readFileSync(file, "utf8"));
    return parsed.success ? { stored: parsed.output, stamp } : unreadable("it is damaged");
  } catch (error) {
    const isAbsent = errorCode(error) === "ENOTDIR" || errorCode(error) === "ENOENT";
    return isAbsent ? { stored: { on: "nothing" } } : unreadable(describeError(error));
  }
}
function writeSwitches(file, stored) {
  try {
    writeWhole(file, JSON.stringify(stored), true);
    return;
  } catch (error) {
    return `${file} cannot be written (${describeError(error)}).`;
  }
}
var import_node_fs15, import_node_path17, MAX_BYTES2 = 4096, resumeId, Content, REPAIR_HINT = 'Run "companion pause off" or "companion pause on" to write it anew, or delete it.', switchFile = ({ storeDir }) => import_node_path17.join(storeDir, "switches.json");
var init_file = __esm(() => {
  import_node_fs15 = require("node:fs");
  import_node_path17 = require("node:path");
  init_dist();
  init_text();
  init_whole_file();
  resumeId = optional(string());
  Content = pipe(string(), parseJson(), variant("on", [
    object({ on: picklist(["nothing", "pause"]), resumeId }),
    object({
      on: literal("away"),
      since: optional(number()),
      leftAt: optional(number()),
      until: pipe(number(), maxValue(8640000000000000)),
      resumeId
    })
  ]));
});

// src/core/switches/messages.ts
var awayUnavailable = (problem = "") => `Away mode cannot be switched on until the config is mended and OpenCode is restarted. ${problem}`.trimEnd(), AWAY_KEPT_ON = 'The config keeps away mode on ("awayMode": true). Pause to stop it for now, or change the config and restart OpenCode.', notSwitched = (problem) => `Nothing was switched: ${problem}`;

// src/core/switches/rules.ts
function stateOf(stored, config, now) {
  if (stored.on === "pause")
    return { paused: true, away: false };
  if (config === "on-request" && stored.on === "away" && now < stored.until)
    return { paused: false, away: true, awayUntil: stored.until };
  return { paused: false, away: config === "always" };
}
function afterSwitch(stored, { name, on, forMs }, now) {
  if (name === "pause" && on)
    return { on: "pause", resumeId: stored.resumeId };
  if (name === "away" && !on)
    return stored.on === "away" ? { on: "nothing", resumeId: stored.resumeId } : stored;
  const resumeId = randomHex(12);
  const since = stored.on === "away" && now < stored.until ? sinceOf(stored) : now;
  const until = forMs === undefined ? Math.max(now + AWAY_LASTS_MS, stored.on === "away" ? stored.until : 0) : now + forMs;
  if (name === "away")
    return { on: "away", since, leftAt: now, until, resumeId };
  return stored.on === "away" ? { ...stored, resumeId } : { on: "nothing", resumeId };
}
var AWAY_LASTS_MS, sinceOf = ({ since, until }) => since ?? until - AWAY_LASTS_MS;
var init_rules = __esm(() => {
  init_random_hex();
  init_time();
  AWAY_LASTS_MS = 16 * HOUR_MS;
});

// node_modules/parse-duration/locale/en.js
var unit, m = 60000, h, d, y, en_default;
var init_en = __esm(() => {
  unit = /* @__PURE__ */ Object.create(null);
  h = m * 60;
  d = h * 24;
  y = d * 365.25;
  unit.year = unit.yr = unit.y = y;
  unit.month = unit.mo = unit.mth = y / 12;
  unit.week = unit.wk = unit.w = d * 7;
  unit.day = unit.d = d;
  unit.hour = unit.hr = unit.h = h;
  unit.minute = unit.min = unit.m = m;
  unit.second = unit.sec = unit.s = 1000;
  unit.millisecond = unit.millisec = unit.ms = 1;
  unit.microsecond = unit.microsec = unit.us = unit.\u00b5s = 0.001;
  unit.nanosecond = unit.nanosec = unit.ns = 0.000001;
  unit.group = ",";
  unit.decimal = ".";
  unit.placeholder = " _";
  en_default = unit;
});

// node_modules/parse-duration/index.js
function parse3(str = "", format = "ms") {
  let result = null, prev, unit = parse3.unit;
  if (unit.placeholder !== placeholder || unit.group !== group)
    groupRE = new RegExp(`(\\d)[${(placeholder = unit.placeholder) ?? ""}${(group = unit.group) ?? ""}](?=\\d)`, "g");
  str = String(str);
  let s = str.replace(groupRE, "$1");
  if (unit.decimal !== ".")
    s = s.replaceAll(unit.decimal, ".");
  durationRE.lastIndex = 0;
  for (let m;m = durationRE.exec(s); ) {
    const segs = m[1].split(":");
    let v = m[2] ? lookupUnit(unit, m[2]) : segs.length > 1 ? 1000 * 60 ** (segs.length - 1) : prev ? smaller(unit, prev) : lookupUnit(unit, format);
    for (const seg of segs) {
      if (typeof v == "number")
        result = (result || 0) + seg * v;
      prev = v, v = smaller(unit, v);
    }
  }
  return result && result / (lookupUnit(unit, format) || 1) * (str.trimStart()[0] === "-" ? -1 : 1);
}
var durationRE, groupRE, placeholder = null, group, lookupUnit = (unit, name) => {
  name = String(name).toLowerCase();
  return unit[name] ?? (name.endsWith("s") ? unit[name.slice(0, -1)] : undefined);
}, smaller = (unit, v) => {
  for (const u in unit)
    if (unit[u] < v)
      return unit[u];
};
var init_parse_duration = __esm(() => {
  init_en();
  durationRE = /(\d+(?::\d+){1,2}(?:\.\d*)?|(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?)\s*([\p{L}]{0,14})/gu;
  parse3.unit = en_default;
});

// src/support/duration.ts
function readDuration(text) {
  const ms = DURATION.test(text) ? parse3(text) : null;
  return ms === null ? undefined : Number(ms.toFixed(4));
}
var DURATION;
var init_duration = __esm(() => {
  init_parse_duration();
  DURATION = /^ *(?:\d+(?:\.\d+)? ?(?:ms|milliseconds?|s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?|w|weeks?) *)+$/;
});

// src/cli/away-duration.ts
function awayDuration(text) {
  if (text === undefined)
    return;
  const ms = readDuration(text.toLowerCase());
  if (ms === undefined || ms < 1000 || ms > WEEK_MS)
    throw new Error(`--for must be a duration of up to 7 days, such as 60h, not "${text}".`);
  return ms;
}
var init_away_duration = __esm(() => {
  init_duration();
  init_time();
});

// src/core/check/file.ts
function readPin(file) {
  let cause = "it is damaged";
  try {
    const stats = import_node_fs16.statSync(file);
    const parsed = safeParse(Content2, stats.isFile() && stats.size <= MAX_BYTES3 ? import_node_fs16.readFileSync(file, "utf8") : "");
    if (parsed.success)
      return { pin: parsed.output };
  } catch (error) {
    if (errorCode(error) === "ENOENT" || errorCode(error) === "ENOTDIR")
      return {};
    cause = describeError(error);
  }
  return { problem: `${file} cannot be read (${cause}), so no check is run.` };
}
function nextPin(pin, configured, choice) {
  if (choice)
    return { command: choice, isRemembered: true };
  return pin?.isRemembered && choice !== null ? pin : { command: configured ?? null, isRemembered: false };
}
function pinCheck(file, configured, choice) {
  const { pin } = readPin(file);
  const next = nextPin(pin, configured, choice);
  try {
    if (JSON.stringify(next) !== JSON.stringify(pin))
      writeWhole(file, JSON.stringify(next), true);
    return;
  } catch (error) {
    if (!next.command && !pin?.command)
      return;
    return `${file} cannot be written (${describeError(error)}), so the check stays as it was.`;
  }
}
var import_node_fs16, import_node_path18, MAX_BYTES3, Pin, Content2, pinFile = ({ storeDir }) => import_node_path18.join(storeDir, "check.json");
var init_file2 = __esm(() => {
  import_node_fs16 = require("node:fs");
  import_node_path18 = require("node:path");
  init_dist();
  init_text();
  init_whole_file();
  MAX_BYTES3 = 2 ** 21;
  Pin = object({ command: nullable(pipe(string(), regex(/\S/))), isRemembered: boolean() });
  Content2 = pipe(string(), parseJson(), Pin);
});

// src/cli/pin-check.ts
function pinForPerson({ paths, loaded }, choice) {
  const isInside = isInsideOpenCode();
  if (isInside && choice === undefined)
    return void tell(NOT_PINNED);
  const problem = isInside ? REFUSAL : pinCheck(pinFile(paths), loaded.config.awayMode.check, choice);
  if (problem && choice !== undefined)
    throw new Error(notSwitched(problem));
  return problem;
}
var REFUSAL = "the check cannot be changed from a shell that OpenCode started, since an agent may be using it. Use a terminal of your own, or /companion-away.", NOT_PINNED = "The check stays as it was last pinned, since OpenCode started this shell.";
var init_pin_check = __esm(() => {
  init_file2();
  init_terminal();
});

// src/support/file-start.ts
function startOf(path, length) {
  if (!import_node_fs17.statSync(path, { throwIfNoEntry: false })?.isFile())
    return Buffer.alloc(0);
  const [fd, bytes] = [import_node_fs17.openSync(path, "r"), Buffer.alloc(length)];
  try {
    return bytes.subarray(0, import_node_fs17.readSync(fd, bytes));
  } finally {
    import_node_fs17.closeSync(fd);
  }
}
var import_node_fs17;
var init_file_start = __esm(() => {
  import_node_fs17 = require("node:fs");
});

// src/support/our-log.ts
function isNotOurLog(path) {
  try {
    const stats = import_node_fs18.statSync(path);
    if (!stats.isFile())
      return true;
    return stats.size === 0 ? !path.endsWith(".log") : !LINE_START.test(startOf(path, 32).toString());
  } catch (error) {
    return errorCode(error) !== "ENOENT";
  }
}
var import_node_fs18, LINE_START;
var init_our_log = __esm(() => {
  import_node_fs18 = require("node:fs");
  init_file_start();
  init_text();
  LINE_START = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z (warn|debug) /;
});

// src/support/setting.ts
function flag(fallback, description2) {
  return optional(pipe(boolean("true or false"), description(description2)), fallback);
}
function wholeNumber(fallback, description2, range) {
  return optional(pipe(inRange(range), description(description2)), fallback);
}
function optionalNumber(description2) {
  return optional(pipe(inRange(), description(description2)));
}
function text(fallback, description2) {
  return optional(pipe(nonBlank, description(description2)), fallback);
}
function optionalText(description2) {
  return optional(pipe(nonBlank, description(description2)));
}
function textList(fallback, description2) {
  return optional(pipe(array(nonBlank, "a list of strings"), description(description2)), () => [...fallback]);
}
function optionalTextList(description2) {
  return optional(pipe(array(nonBlank, "a list of strings"), description(description2)));
}
function optionalModel(description2) {
  const expected = 'a model as "provider/model"';
  return optional(pipe(string(expected), regex(/^[^/\s]+\/\S(.*\S)?$/, expected), description(description2)));
}
function optionalPath(description2) {
  return optional(pipe(string("a path"), regex(/^[^\0]*$/, "a path"), description(description2)));
}
function inRange({ min = 0, max = LONGEST_TIMER_MS } = {}) {
  const expected = `a whole number from ${min} to ${max}`;
  return pipe(number(expected), integer(expected), minValue(min, expected), maxValue(max, expected));
}
var LONGEST_TIMER_MS, NOT_BLANK = "a string that is not blank", nonBlank;
var init_setting = __esm(() => {
  init_dist();
  LONGEST_TIMER_MS = 2 ** 31 - 1;
  nonBlank = pipe(string(NOT_BLANK), regex(/\S/, NOT_BLANK));
});

// src/features/adaptive-telemetry/settings.ts
var telemetrySettings;
var init_settings = __esm(() => {
  init_dist();
  init_setting();
  telemetrySettings = object({
    enabled: flag(true, "Keep a local record of how tools, agents and models perform."),
    dbPath: optionalPath("The SQLite file. Unset, it is `telemetry.db` in the project's folder under the data folder."),
    dedupWindow: wholeNumber(5000, "Identical calls within this time make one row. 0 merges none."),
    retentionDays: wholeNumber(0, "Rows older than this are dropped, while totals stay. 0 keeps all.", { max: 36500 }),
    storeText: flag(true, "Store titles, questions and closing words, with credentials redacted, and changed paths. Off, none is stored."),
    tools: flag(true, "Offer the `adaptive_*` tools to the model."),
    experimentalActive: flag(false, "Tell the model which tools have been failing.")
  });
});

// src/features/away-mode/settings.ts
var DOLLARS = "an amount in dollars above 0", COMMAND = 'a shell command, such as "npm test"', awayModeSettings;
var init_settings2 = __esm(() => {
  init_dist();
  init_setting();
  awayModeSettings = object({
    enabled: flag(false, "Keep away mode on. Otherwise `/companion-away` or `companion away on` starts it for 16 hours."),
    waitMs: wholeNumber(600000, "How long a question or a permission prompt waits for a person.", { min: 1 }),
    retryMs: wholeNumber(60000, "The wait before a session that its provider failed is resumed. It doubles each time, up to 15 minutes.", { min: 1 }),
    keepAwake: flag(true, "Keep the machine from sleeping while away mode has work running or planned."),
    fallbackModel: optionalModel("The model that a session moves to when its own cannot go on, as `provider/model`."),
    maxCost: optional(pipe(number(DOLLARS), gtValue(0, DOLLARS), description("Stop a session that has spent this many dollars, subagents included, since you last wrote in it."))),
    maxTotalCost: optional(pipe(number(DOLLARS), gtValue(0, DOLLARS), description("Stop all work and the queue once the project has spent this many dollars since away mode came on, or in the last 24 hours where it is always on."))),
    check: optional(pipe(string(COMMAND), regex(/^[^\0]*$/, COMMAND), description("A shell command that verifies finished work. A project's file can only suggest one. Empty is none."))),
    checkTimeoutMs: wholeNumber(900000, "The check is ended after this long.", { min: 1 }),
    maxRounds: wholeNumber(3, "How often a failed check goes back to the agent. With 0, it never does.")
  });
});

// src/features/notifications/settings.ts
var EVENTS, ALL_EVENTS, COMMAND2 = 'a list of a program and its arguments, such as ["notify-send", "{title}", "{message}"]', TOPIC_URL = 'an address such as "https://ntfy.sh/my-topic", with no password or query', ntfySettings, notificationsSettings, hasDestination = ({ command, ntfy }) => Boolean(command?.length || ntfy.url);
var init_settings3 = __esm(() => {
  init_dist();
  init_setting();
  init_time();
  EVENTS = ["waiting", "failed", "stalled", "stopped", "asked", "finished"];
  ALL_EVENTS = [...EVENTS, "silent"];
  ntfySettings = object({
    url: optional(pipe(string(TOPIC_URL), regex(/^https?:\/\/[^\s/\\?#@]+(?:\/[^\s/\\?#]+)*\/[\w-]{1,64}\/?$/, TOPIC_URL), url2(TOPIC_URL), description("The topic to publish to, as `<server>/<topic>`."))),
    token: optionalText("An access token, or `{env:NAME}` for the one in that environment variable."),
    answerButtons: flag(false, "Let a tap answer a waiting question. Whoever can read the topic can then answer.")
  });
  notificationsSettings = object({
    enabled: flag(true, "Send notifications, once `command` or `ntfy.url` is set."),
    on: optional(pipe(array(picklist(ALL_EVENTS, `one of ${ALL_EVENTS.join(", ")}`), "a list of events"), description("The events to send.")), () => [...ALL_EVENTS]),
    delayMs: wholeNumber(60000, "How long a prompt waits, and how long after your last key press, before you are called."),
    longTurnMs: wholeNumber(300000, "The shortest turn whose end is sent as `finished`."),
    silentMs: wholeNumber(1800000, "How long after a host's last sign of life in away mode ntfy sends `silent`.", {
      min: 1e4,
      max: 3 * DAY_MS
    }),
    details: flag(true, "Send the session's title and what it needs. Otherwise only the event and the project."),
    command: optional(pipe(array(pipe(string("a string"), regex(/^[^\0]*$/, "a string")), COMMAND2), description("A program and its arguments, run for each notification. Global config only."))),
    ntfy: optional(pipe(ntfySettings, description("An ntfy server to send to. Global config only.")), {})
  });
});

// src/protocol/ui-text.ts
var uiText;
var init_ui_text = __esm(() => {
  init_dist();
  init_setting();
  init_stakes();
  uiText = object({
    autoTitle: text("AUTO \u00b7 answering in", "Title of a countdown. The seconds follow it."),
    autoSubtitle: text("Any key or click stops the countdown.", "The last line of a countdown."),
    fallback: text("No recommendation, so the first option", "Heading above the picks when they are a fallback."),
    recommendation: text("Recommendation", "Heading above the picks during a countdown."),
    disabled: text("Countdown stopped. Answer when you are ready.", "Shown once the user holds a question."),
    autoReplyFailed: text("The automatic answer could not be sent. Please answer it yourself.", "Shown when sending the answer failed."),
    agent: text("Agent", "Labels the agent of a subagent's question."),
    session: text("Session", "Labels the session of a subagent's question."),
    manualTitle: text("MANUAL \u00b7 your decision is needed", "Title of a question that a person must answer."),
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
    pausedIndicator: text("PAUSED \u00b7 no automatic answers", "Shown on every screen during a pause."),
    awayIndicator: text("AWAY \u00b7 working unattended", "Shown on every screen while away mode is on."),
    awayUntil: text("until", "Follows `awayIndicator`, before the time at which away mode ends."),
    resumesAt: text("this session resumes at", "Follows `awayIndicator`, before the time of a planned resume."),
    switchedOff: text("Smart questions is switched off", "Reason and notice: `enabled` is false."),
    errorTitle: text("ERROR \u00b7 please answer this yourself", "Title after a failure."),
    missed: text("Asked before this terminal attached. To answer here, interrupt the agent and type your reply.", "Shown when V1 does not display the question itself."),
    hiddenQuestion: text("WAITING \u00b7 a subagent's question", "Title of a question that V1 does not display."),
    hiddenPermission: text("WAITING \u00b7 a subagent needs permission", "Title of a permission prompt that V1 does not display."),
    hiddenHint: text("OpenCode cannot show this here. Answer it in the web client, or interrupt the agent.", "The last line under those two titles."),
    attempt: text("Attempt", "Labels the count of corrections."),
    unclassifiedTitle: text("UNCLASSIFIED \u00b7 no recommendation", "Title while the agent is being corrected."),
    unclassifiedSubtitle: text("Asking the agent to recommend an answer.", "The line under `unclassifiedTitle`."),
    remediationFailed: text("The agent could not be asked for a recommendation. Please answer it yourself.", "Shown when a correction could not be delivered."),
    budgetExhausted: text("The agent would not recommend an answer. Please answer it yourself.", "Shown when the limit of corrections is reached.")
  });
});

// src/core/index.ts
var init_core = __esm(() => {
  init_ui_text();
});

// src/features/smart-questions/settings.ts
var DEFAULT_COUNTDOWN_MS = 30000, DEFAULT_HEADLESS_COUNTDOWN_MS, RECOMMENDED_MARKERS, POLICIES, smartQuestionsSettings;
var init_settings4 = __esm(() => {
  init_dist();
  init_core();
  init_stakes();
  init_setting();
  DEFAULT_HEADLESS_COUNTDOWN_MS = 5 * 60000;
  RECOMMENDED_MARKERS = [
    "[SQ:recommended]",
    "(Recommended)",
    "[Recommended]",
    "(\u00d6nerilen)",
    "(\u63a8\u8350)",
    "(\u63a8\u85a6)",
    "(\u5efa\u8bae)",
    "(\u5efa\u8b70)",
    "(\u63a8\u5968)",
    "(\u304a\u3059\u3059\u3081)",
    "(\uad8c\uc7a5)",
    "(\ucd94\ucc9c)",
    "(Recomendado)",
    "(Recomendada)",
    "(Recommand\u00e9)",
    "(Recommand\u00e9e)",
    "(Empfohlen)",
    "(\u0420\u0435\u043a\u043e\u043c\u0435\u043d\u0434\u0443\u0435\u0442\u0441\u044f)",
    "(\u0420\u0435\u043a\u043e\u043c\u0435\u043d\u0434\u0443\u044e)",
    "(Khuy\u1ebfn ngh\u1ecb)"
  ];
  POLICIES = ["remediate", "ignore", "fallback-first", "remediate-then-fallback"];
  smartQuestionsSettings = object({
    enabled: flag(true, "Answer questions that carry a recommendation. Switching this off needs no restart."),
    timeoutMs: optionalNumber("Length of the countdown. Unset, it is 30 seconds, or the question's reading time if that is longer."),
    headlessTimeoutMs: optionalNumber("Length of the countdown when no TUI is attached. Unset, it is `timeoutMs`. With neither set, it is 5 minutes while away mode is off."),
    includeSubagents: flag(false, "Also handle questions that subagents ask."),
    excludeAgents: textList([], "Agents whose questions are left alone."),
    recommendedMarkers: textList(RECOMMENDED_MARKERS, "Text that marks an option as the recommended one."),
    manualMarkers: textList(["[SQ:manual]", "[SQ_DECISION:manual]"], "Text that reserves a question for a person."),
    answerStakes: optional(pipe(array(picklist(STAKES, `one of ${STAKES.join(", ")}`), "a list of stakes"), description("The stakes that a timer may decide. A question with other stakes waits for a person.")), () => ["routine"]),
    secondOpinion: flag(true, "During a countdown, have a model outside the conversation judge the stakes."),
    secondOpinionModel: optionalModel("The second opinion's model, as `provider/model`. Unset, it is the host's small model if that has the session's provider, or else the session's model."),
    manualOnPatterns: optionalTextList("Replaces the narrow check: a person decides when one of these occurs in the question, or in a picked option's label or description."),
    manualOnWords: optionalTextList(`Replaces the wide check: a person decides when a picked label contains one of these words, unless it starts with "no", "don't" or "do not".`),
    extraManualPatterns: textList([], "Like `manualOnPatterns`, but added to the narrow check. The lists from all config sources are merged."),
    maxAutoAnswers: wholeNumber(50, "Most automatic answers in a session between two human messages."),
    deferAfterMs: wholeNumber(0, "Close an untouched MANUAL or ERROR question after this long, picking nothing. 0 keeps it open."),
    startPaused: flag(false, "Start with answering paused, until `/companion-pause` or `companion pause off` resumes it."),
    unclassifiedQuestionPolicy: optional(pipe(picklist(POLICIES, `one of ${POLICIES.join(", ")}`), description("What happens to a question that has no usable recommendation.")), "remediate"),
    maxUnclassifiedRemediations: wholeNumber(3, "How many times one question is sent back for a recommendation."),
    fallbackToFirstOption: flag(false, "Act as `fallback-first`, whatever the policy."),
    fallbackOnManual: flag(false, "Answer in spite of manual markers, declared stakes and Guardian's `forbidden`, with no second opinion. The word checks still apply."),
    configDir: optionalPath("Folder in which other clients put draft locks. Unset, it is the project's `.opencode`, and the folder of `smart-question.json`."),
    uiText: optional(pipe(object(uiText.entries, "an object"), description("The strings of the panel.")), {})
  });
});

// src/features/task-guard/settings.ts
var taskGuardSettings;
var init_settings5 = __esm(() => {
  init_dist();
  init_setting();
  taskGuardSettings = object({
    enabled: flag(true, "Repair empty, cut or failed subagent results before the parent reads them."),
    stallMs: wholeNumber(1800000, "A subagent that shows no progress for this long is stopped, and a session is reported as stalled. 0 never does."),
    lateResultWaitMs: wholeNumber(180000, "Longest wait for a subagent that an error or a content filter stopped, or whose background command runs. 0 does not wait."),
    lateResultIdleMs: wholeNumber(30000, "The wait for a stopped subagent ends once it has been idle for this long, or for 1.5 seconds after an error."),
    finalizeTimeoutMs: wholeNumber(180000, "The finalizer's turn is aborted after this long.", { min: 1 }),
    pollMs: wholeNumber(1000, "How often a subagent is checked during a wait.", { min: 1 }),
    maxBytes: wholeNumber(49152, "Size limit of a repaired result. Its start and end are kept.", { min: 1024 }),
    finalizerAgent: text("task-result-guard-finalizer", "Name of the hidden agent that writes a missing report."),
    finalizerModel: optionalModel("The finalizer's model, as `provider/model`. Unset, it is the subagent's own."),
    finalizerReasoningEffort: optionalText("Reasoning effort of the finalizer's turn, such as `low`."),
    finalizeAgentPrefixes: textList(["eye-"], "Agents whose name starts with one of these must write `finalMarker`."),
    finalMarker: text("## Verdict", "The line that such an agent's report must contain to count as complete."),
    finalizeIncomplete: flag(true, "Run the finalizer for an empty, unfinished, cut or compacted result."),
    minReportChars: wholeNumber(200, "Earlier text of at least this length replaces an empty result, if no work followed it.")
  });
});

// src/config/schema.ts
function featureOf(key) {
  return FEATURES.find((feature) => key === feature || key.startsWith(`${feature}.`));
}
function flatten(entries, prefix) {
  return Object.entries(entries).flatMap(([name, schema]) => isGroup(schema) ? flatten(schema.wrapped.entries, `${prefix}${name}.`) : [[prefix + name, schema]]);
}
function isGroup(schema) {
  return "wrapped" in schema && schema.wrapped instanceof Object && "entries" in schema.wrapped;
}
var FEATURES, configSchema, olderSpellings, ENVIRONMENT_VARIABLES, SETTINGS, takesDuration = (key) => key.endsWith("Ms") || key.endsWith("dedupWindow"), takesNames = (key) => /\.(?:excludeAgents|answerStakes|finalizeAgentPrefixes|finalizerAgent|on|\w+Model)$/.test(key), isDestination = (key) => /^notifications\.(?:command|ntfy)\b/.test(key);
var init_schema = __esm(() => {
  init_dist();
  init_settings();
  init_settings2();
  init_settings3();
  init_settings4();
  init_settings5();
  init_setting();
  FEATURES = ["smartQuestions", "taskGuard", "adaptiveTelemetry", "awayMode", "notifications"];
  configSchema = object({
    smartQuestions: optional(smartQuestionsSettings, {}),
    taskGuard: optional(taskGuardSettings, {}),
    adaptiveTelemetry: optional(telemetrySettings, {}),
    awayMode: optional(awayModeSettings, {}),
    notifications: optional(notificationsSettings, {}),
    debugLog: optionalPath("A file for append-only diagnostics, created with mode 0600. Unset or empty, there is none.")
  });
  olderSpellings = {
    recommendedMarker: optionalText("One marker, in place of `recommendedMarkers`."),
    manualMarker: optionalText("One marker, in place of `manualMarkers`."),
    debugLog: optionalPath("The same as the top-level `debugLog`."),
    requireExactlyOneRecommendation: optional(pipe(boolean("true or false"), description("Has no effect.")))
  };
  ENVIRONMENT_VARIABLES = {
    OPENCODE_TASK_RESULT_WAIT_MS: "lateResultWaitMs",
    OPENCODE_TASK_FINALIZE_TIMEOUT_MS: "finalizeTimeoutMs",
    OPENCODE_TASK_RESULT_POLL_MS: "pollMs",
    OPENCODE_TASK_RESULT_MAX_BYTES: "maxBytes",
    OPENCODE_TASK_FINALIZER_AGENT: "finalizerAgent",
    OPENCODE_TASK_FINALIZER_MODEL: "finalizerModel",
    OPENCODE_TASK_FINALIZER_REASONING_EFFORT: "finalizerReasoningEffort"
  };
  SETTINGS = new Map(flatten(configSchema.entries, ""));
});

// src/config/problems.ts
function unreadable(place, cause) {
  const message = compose(place, cause, "Every feature is off");
  return { kind: "unreadable", ...place, disables: FEATURES, message };
}
function invalid(place, key, complaint) {
  const feature = featureOf(key);
  const message = compose(place, `${key} ${complaint}`, feature ? `${FEATURE_IS[feature]} off` : "It is ignored");
  return { kind: "invalid", ...place, key, disables: feature ? [feature] : [], message };
}
function notGlobal(place, key) {
  const cause = `${key} can be set only in your global companion.json`;
  return { kind: "not-global", ...place, key, disables: [], message: compose(place, cause, "It is ignored") };
}
function notPrivate(place, key, own) {
  const cause = `${key} is true, but you have switched it off in ${own.source}`;
  return { kind: "not-private", ...place, key, disables: [], message: compose(place, cause, "It stays off") };
}
function unknownKey(place, group, name, nearest) {
  const key = group ? `${group}.${name}` : name;
  const cause = `unknown key ${quote(key)} (the nearest known key is "${nearest}")`;
  const mayBeOffSwitch = group === "" || group === "smartQuestions";
  const effect = mayBeOffSwitch ? `${FEATURE_IS.smartQuestions} off, in case that was meant to stop it` : "It is ignored";
  const disables = mayBeOffSwitch ? ["smartQuestions"] : [];
  return { kind: "unknown-key", ...place, key, disables, message: compose(place, cause, effect) };
}
function quote(value) {
  const hide = (name, inner) => /^(?:token|ntfy|command)$/i.test(name) ? "\u2026" : inner;
  const json = typeof value === "number" ? String(value) : JSON.stringify(value, hide);
  return json.length > 80 ? `${json.slice(0, 79)}\u2026` : json;
}
function describePlace({ source, line }) {
  return line === undefined ? source : `${source}, line ${line}`;
}
function compose(place, cause, effect) {
  return terminalSafe(`${describePlace(place)}: ${cause}. ${effect}.`);
}
var FEATURE_IS;
var init_problems2 = __esm(() => {
  init_text();
  init_schema();
  FEATURE_IS = {
    smartQuestions: "Smart questions is",
    taskGuard: "Task guard is",
    adaptiveTelemetry: "Adaptive telemetry is",
    awayMode: "Away mode is",
    notifications: "Notifications are"
  };
});

// src/config/tracked.ts
function askGit(file) {
  const args = ["-c", "core.fsmonitor=false", "ls-files", "--error-unmatch", `:(icase)${import_node_path19.basename(file)}`];
  return spawnSync("git", args, { cwd: import_node_path19.dirname(file), stdio: "ignore", timeout: GIT_TIMEOUT_MS }).status;
}
var import_node_path19, GIT_TIMEOUT_MS = 2000, isTracked = (file) => askGit(file) === 0, isKnownToBeUntracked = (file) => askGit(file) === 1;
var init_tracked = __esm(() => {
  import_node_path19 = require("node:path");
  init_builtins();
});

// src/config/debug-log.ts
function withoutUnsafeDebugLog(merged) {
  const { config, origins, problems } = merged;
  const origin = origins.debugLog;
  if (!config.debugLog || !origin || origin.layer === "default")
    return merged;
  const { layer, source, line } = origin;
  const refusal = whyUnsafe(config.debugLog, () => layer === "global" || layer === "local" && !isTracked(source));
  if (!refusal)
    return merged;
  return {
    config: { ...config, debugLog: undefined },
    origins: { ...origins, debugLog: { layer: "default" } },
    problems: [...problems, invalid({ source, line }, "debugLog", `names ${config.debugLog}, ${refusal}`)]
  };
}
function whyUnsafe(log, isUsersOwnSetting) {
  if (isNotOurLog(log))
    return "which is there already and is not this plugin's log";
  const stats = import_node_fs19.lstatSync(log, { throwIfNoEntry: false });
  if (stats ? stats.isFile() : /\.(log|txt)$/.test(log))
    return;
  if (isUsersOwnSetting())
    return;
  return stats ? "but a project's log may not be a link" : "but a project may only make a log whose name ends in .log or .txt";
}
var import_node_fs19;
var init_debug_log = __esm(() => {
  import_node_fs19 = require("node:fs");
  init_our_log();
  init_problems2();
  init_tracked();
});

// node_modules/jsonc-parser/lib/esm/impl/format.js
var init_format = () => {};

// node_modules/jsonc-parser/lib/esm/impl/edit.js
var init_edit = () => {};

// node_modules/jsonc-parser/lib/esm/impl/scanner.js
function createScanner(text, ignoreTrivia = false) {
  const len = text.length;
  let pos = 0, value = "", tokenOffset = 0, token = 16, lineNumber = 0, lineStartOffset = 0, tokenLineStartOffset = 0, prevTokenLineStartOffset = 0, scanError = 0;
  function scanHexDigits(count, exact) {
    let digits = 0;
    let value = 0;
    while (digits < count || !exact) {
      let ch = text.charCodeAt(pos);
      if (ch >= 48 && ch <= 57) {
        value = value * 16 + ch - 48;
      } else if (ch >= 65 && ch <= 70) {
        value = value * 16 + ch - 65 + 10;
      } else if (ch >= 97 && ch <= 102) {
        value = value * 16 + ch - 97 + 10;
      } else {
        break;
      }
      pos++;
      digits++;
    }
    if (digits < count) {
      value = -1;
    }
    return value;
  }
  function setPosition(newPosition) {
    pos = newPosition;
    value = "";
    tokenOffset = 0;
    token = 16;
    scanError = 0;
  }
  function scanNumber() {
    let start = pos;
    if (text.charCodeAt(pos) === 48) {
      pos++;
    } else {
      pos++;
      while (pos < text.length && isDigit(text.charCodeAt(pos))) {
        pos++;
      }
    }
    if (pos < text.length && text.charCodeAt(pos) === 46) {
      pos++;
      if (pos < text.length && isDigit(text.charCodeAt(pos))) {
        pos++;
        while (pos < text.length && isDigit(text.charCodeAt(pos))) {
          pos++;
        }
      } else {
        scanError = 3;
        return text.substring(start, pos);
      }
    }
    let end = pos;
    if (pos < text.length && (text.charCodeAt(pos) === 69 || text.charCodeAt(pos) === 101)) {
      pos++;
      if (pos < text.length && text.charCodeAt(pos) === 43 || text.charCodeAt(pos) === 45) {
        pos++;
      }
      if (pos < text.length && isDigit(text.charCodeAt(pos))) {
        pos++;
        while (pos < text.length && isDigit(text.charCodeAt(pos))) {
          pos++;
        }
        end = pos;
      } else {
        scanError = 3;
      }
    }
    return text.substring(start, end);
  }
  function scanString() {
    let result = "", start = pos;
    while (true) {
      if (pos >= len) {
        result += text.substring(start, pos);
        scanError = 2;
        break;
      }
      const ch = text.charCodeAt(pos);
      if (ch === 34) {
        result += text.substring(start, pos);
        pos++;
        break;
      }
      if (ch === 92) {
        result += text.substring(start, pos);
        pos++;
        if (pos >= len) {
          scanError = 2;
          break;
        }
        const ch2 = text.charCodeAt(pos++);
        switch (ch2) {
          case 34:
            result += '"';
            break;
          case 92:
            result += "\\";
            break;
          case 47:
            result += "/";
            break;
          case 98:
            result += "\b";
            break;
          case 102:
            result += "\f";
            break;
          case 110:
            result += `
`;
            break;
          case 114:
            result += "\r";
            break;
          case 116:
            result += "\t";
            break;
          case 117:
            const ch3 = scanHexDigits(4, true);
            if (ch3 >= 0) {
              result += String.fromCharCode(ch3);
            } else {
              scanError = 4;
            }
            break;
          default:
            scanError = 5;
        }
        start = pos;
        continue;
      }
      if (ch >= 0 && ch <= 31) {
        if (isLineBreak(ch)) {
          result += text.substring(start, pos);
          scanError = 2;
          break;
        } else {
          scanError = 6;
        }
      }
      pos++;
    }
    return result;
  }
  function scanNext() {
    value = "";
    scanError = 0;
    tokenOffset = pos;
    lineStartOffset = lineNumber;
    prevTokenLineStartOffset = tokenLineStartOffset;
    if (pos >= len) {
      tokenOffset = len;
      return token = 17;
    }
    let code = text.charCodeAt(pos);
    if (isWhiteSpace(code)) {
      do {
        pos++;
        value += String.fromCharCode(code);
        code = text.charCodeAt(pos);
      } while (isWhiteSpace(code));
      return token = 15;
    }
    if (isLineBreak(code)) {
      pos++;
      value += String.fromCharCode(code);
      if (code === 13 && text.charCodeAt(pos) === 10) {
        pos++;
        value += `
`;
      }
      lineNumber++;
      tokenLineStartOffset = pos;
      return token = 14;
    }
    switch (code) {
      case 123:
        pos++;
        return token = 1;
      case 125:
        pos++;
        return token = 2;
      case 91:
        pos++;
        return token = 3;
      case 93:
        pos++;
        return token = 4;
      case 58:
        pos++;
        return token = 6;
      case 44:
        pos++;
        return token = 5;
      case 34:
        pos++;
        value = scanString();
        return token = 10;
      case 47:
        const start = pos - 1;
        if (text.charCodeAt(pos + 1) === 47) {
          pos += 2;
          while (pos < len) {
            if (isLineBreak(text.charCodeAt(pos))) {
              break;
            }
            pos++;
          }
          value = text.substring(start, pos);
          return token = 12;
        }
        if (text.charCodeAt(pos + 1) === 42) {
          pos += 2;
          const safeLength = len - 1;
          let commentClosed = false;
          while (pos < safeLength) {
            const ch = text.charCodeAt(pos);
            if (ch === 42 && text.charCodeAt(pos + 1) === 47) {
              pos += 2;
              commentClosed = true;
              break;
            }
            pos++;
            if (isLineBreak(ch)) {
              if (ch === 13 && text.charCodeAt(pos) === 10) {
                pos++;
              }
              lineNumber++;
              tokenLineStartOffset = pos;
            }
          }
          if (!commentClosed) {
            pos++;
            scanError = 1;
          }
          value = text.substring(start, pos);
          return token = 13;
        }
        value += String.fromCharCode(code);
        pos++;
        return token = 16;
      case 45:
        value += String.fromCharCode(code);
        pos++;
        if (pos === len || !isDigit(text.charCodeAt(pos))) {
          return token = 16;
        }
      case 48:
      case 49:
      case 50:
      case 51:
      case 52:
      case 53:
      case 54:
      case 55:
      case 56:
      case 57:
        value += scanNumber();
        return token = 11;
      default:
        while (pos < len && isUnknownContentCharacter(code)) {
          pos++;
          code = text.charCodeAt(pos);
        }
        if (tokenOffset !== pos) {
          value = text.substring(tokenOffset, pos);
          switch (value) {
            case "true":
              return token = 8;
            case "false":
              return token = 9;
            case "null":
              return token = 7;
          }
          return token = 16;
        }
        value += String.fromCharCode(code);
        pos++;
        return token = 16;
    }
  }
  function isUnknownContentCharacter(code) {
    if (isWhiteSpace(code) || isLineBreak(code)) {
      return false;
    }
    switch (code) {
      case 125:
      case 93:
      case 123:
      case 91:
      case 34:
      case 58:
      case 44:
      case 47:
        return false;
    }
    return true;
  }
  function scanNextNonTrivia() {
    let result;
    do {
      result = scanNext();
    } while (result >= 12 && result <= 15);
    return result;
  }
  return {
    setPosition,
    getPosition: () => pos,
    scan: ignoreTrivia ? scanNextNonTrivia : scanNext,
    getToken: () => token,
    getTokenValue: () => value,
    getTokenOffset: () => tokenOffset,
    getTokenLength: () => pos - tokenOffset,
    getTokenStartLine: () => lineStartOffset,
    getTokenStartCharacter: () => tokenOffset - prevTokenLineStartOffset,
    getTokenError: () => scanError
  };
}
function isWhiteSpace(ch) {
  return ch === 32 || ch === 9;
}
function isLineBreak(ch) {
  return ch === 10 || ch === 13;
}
function isDigit(ch) {
  return ch >= 48 && ch <= 57;
}
var CharacterCodes;
var init_scanner = __esm(() => {
  "use strict";
  (function(CharacterCodes) {
    CharacterCodes[CharacterCodes["lineFeed"] = 10] = "lineFeed";
    CharacterCodes[CharacterCodes["carriageReturn"] = 13] = "carriageReturn";
    CharacterCodes[CharacterCodes["space"] = 32] = "space";
    CharacterCodes[CharacterCodes["_0"] = 48] = "_0";
    CharacterCodes[CharacterCodes["_1"] = 49] = "_1";
    CharacterCodes[CharacterCodes["_2"] = 50] = "_2";
    CharacterCodes[CharacterCodes["_3"] = 51] = "_3";
    CharacterCodes[CharacterCodes["_4"] = 52] = "_4";
    CharacterCodes[CharacterCodes["_5"] = 53] = "_5";
    CharacterCodes[CharacterCodes["_6"] = 54] = "_6";
    CharacterCodes[CharacterCodes["_7"] = 55] = "_7";
    CharacterCodes[CharacterCodes["_8"] = 56] = "_8";
    CharacterCodes[CharacterCodes["_9"] = 57] = "_9";
    CharacterCodes[CharacterCodes["a"] = 97] = "a";
    CharacterCodes[CharacterCodes["b"] = 98] = "b";
    CharacterCodes[CharacterCodes["c"] = 99] = "c";
    CharacterCodes[CharacterCodes["d"] = 100] = "d";
    CharacterCodes[CharacterCodes["e"] = 101] = "e";
    CharacterCodes[CharacterCodes["f"] = 102] = "f";
    CharacterCodes[CharacterCodes["g"] = 103] = "g";
    CharacterCodes[CharacterCodes["h"] = 104] = "h";
    CharacterCodes[CharacterCodes["i"] = 105] = "i";
    CharacterCodes[CharacterCodes["j"] = 106] = "j";
    CharacterCodes[CharacterCodes["k"] = 107] = "k";
    CharacterCodes[CharacterCodes["l"] = 108] = "l";
    CharacterCodes[CharacterCodes["m"] = 109] = "m";
    CharacterCodes[CharacterCodes["n"] = 110] = "n";
    CharacterCodes[CharacterCodes["o"] = 111] = "o";
    CharacterCodes[CharacterCodes["p"] = 112] = "p";
    CharacterCodes[CharacterCodes["q"] = 113] = "q";
    CharacterCodes[CharacterCodes["r"] = 114] = "r";
    CharacterCodes[CharacterCodes["s"] = 115] = "s";
    CharacterCodes[CharacterCodes["t"] = 116] = "t";
    CharacterCodes[CharacterCodes["u"] = 117] = "u";
    CharacterCodes[CharacterCodes["v"] = 118] = "v";
    CharacterCodes[CharacterCodes["w"] = 119] = "w";
    CharacterCodes[CharacterCodes["x"] = 120] = "x";
    CharacterCodes[CharacterCodes["y"] = 121] = "y";
    CharacterCodes[CharacterCodes["z"] = 122] = "z";
    CharacterCodes[CharacterCodes["A"] = 65] = "A";
    CharacterCodes[CharacterCodes["B"] = 66] = "B";
    CharacterCodes[CharacterCodes["C"] = 67] = "C";
    CharacterCodes[CharacterCodes["D"] = 68] = "D";
    CharacterCodes[CharacterCodes["E"] = 69] = "E";
    CharacterCodes[CharacterCodes["F"] = 70] = "F";
    CharacterCodes[CharacterCodes["G"] = 71] = "G";
    CharacterCodes[CharacterCodes["H"] = 72] = "H";
    CharacterCodes[CharacterCodes["I"] = 73] = "I";
    CharacterCodes[CharacterCodes["J"] = 74] = "J";
    CharacterCodes[CharacterCodes["K"] = 75] = "K";
    CharacterCodes[CharacterCodes["L"] = 76] = "L";
    CharacterCodes[CharacterCodes["M"] = 77] = "M";
    CharacterCodes[CharacterCodes["N"] = 78] = "N";
    CharacterCodes[CharacterCodes["O"] = 79] = "O";
    CharacterCodes[CharacterCodes["P"] = 80] = "P";
    CharacterCodes[CharacterCodes["Q"] = 81] = "Q";
    CharacterCodes[CharacterCodes["R"] = 82] = "R";
    CharacterCodes[CharacterCodes["S"] = 83] = "S";
    CharacterCodes[CharacterCodes["T"] = 84] = "T";
    CharacterCodes[CharacterCodes["U"] = 85] = "U";
    CharacterCodes[CharacterCodes["V"] = 86] = "V";
    CharacterCodes[CharacterCodes["W"] = 87] = "W";
    CharacterCodes[CharacterCodes["X"] = 88] = "X";
    CharacterCodes[CharacterCodes["Y"] = 89] = "Y";
    CharacterCodes[CharacterCodes["Z"] = 90] = "Z";
    CharacterCodes[CharacterCodes["asterisk"] = 42] = "asterisk";
    CharacterCodes[CharacterCodes["backslash"] = 92] = "backslash";
    CharacterCodes[CharacterCodes["closeBrace"] = 125] = "closeBrace";
    CharacterCodes[CharacterCodes["closeBracket"] = 93] = "closeBracket";
    CharacterCodes[CharacterCodes["colon"] = 58] = "colon";
    CharacterCodes[CharacterCodes["comma"] = 44] = "comma";
    CharacterCodes[CharacterCodes["dot"] = 46] = "dot";
    CharacterCodes[CharacterCodes["doubleQuote"] = 34] = "doubleQuote";
    CharacterCodes[CharacterCodes["minus"] = 45] = "minus";
    CharacterCodes[CharacterCodes["openBrace"] = 123] = "openBrace";
    CharacterCodes[CharacterCodes["openBracket"] = 91] = "openBracket";
    CharacterCodes[CharacterCodes["plus"] = 43] = "plus";
    CharacterCodes[CharacterCodes["slash"] = 47] = "slash";
    CharacterCodes[CharacterCodes["formFeed"] = 12] = "formFeed";
    CharacterCodes[CharacterCodes["tab"] = 9] = "tab";
  })(CharacterCodes || (CharacterCodes = {}));
});

// node_modules/jsonc-parser/lib/esm/impl/parser.js
function getLocation(text, position) {
  const segments = [];
  const earlyReturnException = new Object;
  let previousNode = undefined;
  const previousNodeInst = {
    value: {},
    offset: 0,
    length: 0,
    type: "object",
    parent: undefined
  };
  let isAtPropertyKey = false;
  function setPreviousNode(value, offset, length, type) {
    previousNodeInst.value = value;
    previousNodeInst.offset = offset;
    previousNodeInst.length = length;
    previousNodeInst.type = type;
    previousNodeInst.colonOffset = undefined;
    previousNode = previousNodeInst;
  }
  try {
    visit(text, {
      onObjectBegin: (offset, length) => {
        if (position <= offset) {
          throw earlyReturnException;
        }
        previousNode = undefined;
        isAtPropertyKey = position > offset;
        segments.push("");
      },
      onObjectProperty: (name, offset, length) => {
        if (position < offset) {
          throw earlyReturnException;
        }
        setPreviousNode(name, offset, length, "property");
        segments[segments.length - 1] = name;
        if (position <= offset + length) {
          throw earlyReturnException;
        }
      },
      onObjectEnd: (offset, length) => {
        if (position <= offset) {
          throw earlyReturnException;
        }
        previousNode = undefined;
        segments.pop();
      },
      onArrayBegin: (offset, length) => {
        if (position <= offset) {
          throw earlyReturnException;
        }
        previousNode = undefined;
        segments.push(0);
      },
      onArrayEnd: (offset, length) => {
        if (position <= offset) {
          throw earlyReturnException;
        }
        previousNode = undefined;
        segments.pop();
      },
      onLiteralValue: (value, offset, length) => {
        if (position < offset) {
          throw earlyReturnException;
        }
        setPreviousNode(value, offset, length, getNodeType(value));
        if (position <= offset + length) {
          throw earlyReturnException;
        }
      },
      onSeparator: (sep, offset, length) => {
        if (position <= offset) {
          throw earlyReturnException;
        }
        if (sep === ":" && previousNode && previousNode.type === "property") {
          previousNode.colonOffset = offset;
          isAtPropertyKey = false;
          previousNode = undefined;
        } else if (sep === ",") {
          const last = segments[segments.length - 1];
          if (typeof last === "number") {
            segments[segments.length - 1] = last + 1;
          } else {
            isAtPropertyKey = true;
            segments[segments.length - 1] = "";
          }
          previousNode = undefined;
        }
      }
    });
  } catch (e) {
    if (e !== earlyReturnException) {
      throw e;
    }
  }
  return {
    path: segments,
    previousNode,
    isAtPropertyKey,
    matches: (pattern) => {
      let k = 0;
      for (let i = 0;k < pattern.length && i < segments.length; i++) {
        if (pattern[k] === segments[i] || pattern[k] === "*") {
          k++;
        } else if (pattern[k] !== "**") {
          return false;
        }
      }
      return k === pattern.length;
    }
  };
}
function parse4(text, errors = [], options = ParseOptions.DEFAULT) {
  let currentProperty = null;
  let currentParent = [];
  const previousParents = [];
  function onValue(value) {
    if (Array.isArray(currentParent)) {
      currentParent.push(value);
    } else if (currentProperty !== null) {
      currentParent[currentProperty] = value;
    }
  }
  const visitor = {
    onObjectBegin: () => {
      const object = {};
      onValue(object);
      previousParents.push(currentParent);
      currentParent = object;
      currentProperty = null;
    },
    onObjectProperty: (name) => {
      currentProperty = name;
    },
    onObjectEnd: () => {
      currentParent = previousParents.pop();
    },
    onArrayBegin: () => {
      const array = [];
      onValue(array);
      previousParents.push(currentParent);
      currentParent = array;
      currentProperty = null;
    },
    onArrayEnd: () => {
      currentParent = previousParents.pop();
    },
    onLiteralValue: onValue,
    onError: (error, offset, length) => {
      errors.push({ error, offset, length });
    }
  };
  visit(text, visitor, options);
  return currentParent[0];
}
function parseTree(text, errors = [], options = ParseOptions.DEFAULT) {
  let currentParent = { type: "array", offset: -1, length: -1, children: [], parent: undefined };
  function ensurePropertyComplete(endOffset) {
    if (currentParent.type === "property") {
      currentParent.length = endOffset - currentParent.offset;
      currentParent = currentParent.parent;
    }
  }
  function onValue(valueNode) {
    currentParent.children.push(valueNode);
    return valueNode;
  }
  const visitor = {
    onObjectBegin: (offset) => {
      currentParent = onValue({ type: "object", offset, length: -1, parent: currentParent, children: [] });
    },
    onObjectProperty: (name, offset, length) => {
      currentParent = onValue({ type: "property", offset, length: -1, parent: currentParent, children: [] });
      currentParent.children.push({ type: "string", value: name, offset, length, parent: currentParent });
    },
    onObjectEnd: (offset, length) => {
      ensurePropertyComplete(offset + length);
      currentParent.length = offset + length - currentParent.offset;
      currentParent = currentParent.parent;
      ensurePropertyComplete(offset + length);
    },
    onArrayBegin: (offset, length) => {
      currentParent = onValue({ type: "array", offset, length: -1, parent: currentParent, children: [] });
    },
    onArrayEnd: (offset, length) => {
      currentParent.length = offset + length - currentParent.offset;
      currentParent = currentParent.parent;
      ensurePropertyComplete(offset + length);
    },
    onLiteralValue: (value, offset, length) => {
      onValue({ type: getNodeType(value), offset, length, parent: currentParent, value });
      ensurePropertyComplete(offset + length);
    },
    onSeparator: (sep, offset, length) => {
      if (currentParent.type === "property") {
        if (sep === ":") {
          currentParent.colonOffset = offset;
        } else if (sep === ",") {
          ensurePropertyComplete(offset);
        }
      }
    },
    onError: (error, offset, length) => {
      errors.push({ error, offset, length });
    }
  };
  visit(text, visitor, options);
  const result = currentParent.children[0];
  if (result) {
    delete result.parent;
  }
  return result;
}
function getNodeValue(node) {
  switch (node.type) {
    case "array":
      return node.children.map(getNodeValue);
    case "object":
      const obj = Object.create(null);
      for (let prop of node.children) {
        const valueNode = prop.children[1];
        if (valueNode) {
          obj[prop.children[0].value] = getNodeValue(valueNode);
        }
      }
      return obj;
    case "null":
    case "string":
    case "number":
    case "boolean":
      return node.value;
    default:
      return;
  }
}
function visit(text, visitor, options = ParseOptions.DEFAULT) {
  const _scanner = createScanner(text, false);
  const _jsonPath = [];
  let suppressedCallbacks = 0;
  function toNoArgVisit(visitFunction) {
    return visitFunction ? () => suppressedCallbacks === 0 && visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
  }
  function toOneArgVisit(visitFunction) {
    return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
  }
  function toOneArgVisitWithPath(visitFunction) {
    return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice()) : () => true;
  }
  function toBeginVisit(visitFunction) {
    return visitFunction ? () => {
      if (suppressedCallbacks > 0) {
        suppressedCallbacks++;
      } else {
        let cbReturn = visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice());
        if (cbReturn === false) {
          suppressedCallbacks = 1;
        }
      }
    } : () => true;
  }
  function toEndVisit(visitFunction) {
    return visitFunction ? () => {
      if (suppressedCallbacks > 0) {
        suppressedCallbacks--;
      }
      if (suppressedCallbacks === 0) {
        visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter());
      }
    } : () => true;
  }
  const onObjectBegin = toBeginVisit(visitor.onObjectBegin), onObjectProperty = toOneArgVisitWithPath(visitor.onObjectProperty), onObjectEnd = toEndVisit(visitor.onObjectEnd), onArrayBegin = toBeginVisit(visitor.onArrayBegin), onArrayEnd = toEndVisit(visitor.onArrayEnd), onLiteralValue = toOneArgVisitWithPath(visitor.onLiteralValue), onSeparator = toOneArgVisit(visitor.onSeparator), onComment = toNoArgVisit(visitor.onComment), onError = toOneArgVisit(visitor.onError);
  const disallowComments = options && options.disallowComments;
  const allowTrailingComma = options && options.allowTrailingComma;
  function scanNext() {
    while (true) {
      const token = _scanner.scan();
      switch (_scanner.getTokenError()) {
        case 4:
          handleError(14);
          break;
        case 5:
          handleError(15);
          break;
        case 3:
          handleError(13);
          break;
        case 1:
          if (!disallowComments) {
            handleError(11);
          }
          break;
        case 2:
          handleError(12);
          break;
        case 6:
          handleError(16);
          break;
      }
      switch (token) {
        case 12:
        case 13:
          if (disallowComments) {
            handleError(10);
          } else {
            onComment();
          }
          break;
        case 16:
          handleError(1);
          break;
        case 15:
        case 14:
          break;
        default:
          return token;
      }
    }
  }
  function handleError(error, skipUntilAfter = [], skipUntil = []) {
    onError(error);
    if (skipUntilAfter.length + skipUntil.length > 0) {
      let token = _scanner.getToken();
      while (token !== 17) {
        if (skipUntilAfter.indexOf(token) !== -1) {
          scanNext();
          break;
        } else if (skipUntil.indexOf(token) !== -1) {
          break;
        }
        token = scanNext();
      }
    }
  }
  function parseString(isValue) {
    const value = _scanner.getTokenValue();
    if (isValue) {
      onLiteralValue(value);
    } else {
      onObjectProperty(value);
      _jsonPath.push(value);
    }
    scanNext();
    return true;
  }
  function parseLiteral() {
    switch (_scanner.getToken()) {
      case 11:
        const tokenValue = _scanner.getTokenValue();
        let value = Number(tokenValue);
        if (isNaN(value)) {
          handleError(2);
          value = 0;
        }
        onLiteralValue(value);
        break;
      case 7:
        onLiteralValue(null);
        break;
      case 8:
        onLiteralValue(true);
        break;
      case 9:
        onLiteralValue(false);
        break;
      default:
        return false;
    }
    scanNext();
    return true;
  }
  function parseProperty() {
    if (_scanner.getToken() !== 10) {
      handleError(3, [], [2, 5]);
      return false;
    }
    parseString(false);
    if (_scanner.getToken() === 6) {
      onSeparator(":");
      scanNext();
      if (!parseValue()) {
        handleError(4, [], [2, 5]);
      }
    } else {
      handleError(5, [], [2, 5]);
    }
    _jsonPath.pop();
    return true;
  }
  function parseObject() {
    onObjectBegin();
    scanNext();
    let needsComma = false;
    while (_scanner.getToken() !== 2 && _scanner.getToken() !== 17) {
      if (_scanner.getToken() === 5) {
        if (!needsComma) {
          handleError(4, [], []);
        }
        onSeparator(",");
        scanNext();
        if (_scanner.getToken() === 2 && allowTrailingComma) {
          break;
        }
      } else if (needsComma) {
        handleError(6, [], []);
      }
      if (!parseProperty()) {
        handleError(4, [], [2, 5]);
      }
      needsComma = true;
    }
    onObjectEnd();
    if (_scanner.getToken() !== 2) {
      handleError(7, [2], []);
    } else {
      scanNext();
    }
    return true;
  }
  function parseArray() {
    onArrayBegin();
    scanNext();
    let isFirstElement = true;
    let needsComma = false;
    while (_scanner.getToken() !== 4 && _scanner.getToken() !== 17) {
      if (_scanner.getToken() === 5) {
        if (!needsComma) {
          handleError(4, [], []);
        }
        onSeparator(",");
        scanNext();
        if (_scanner.getToken() === 4 && allowTrailingComma) {
          break;
        }
      } else if (needsComma) {
        handleError(6, [], []);
      }
      if (isFirstElement) {
        _jsonPath.push(0);
        isFirstElement = false;
      } else {
        _jsonPath[_jsonPath.length - 1]++;
      }
      if (!parseValue()) {
        handleError(4, [], [4, 5]);
      }
      needsComma = true;
    }
    onArrayEnd();
    if (!isFirstElement) {
      _jsonPath.pop();
    }
    if (_scanner.getToken() !== 4) {
      handleError(8, [4], []);
    } else {
      scanNext();
    }
    return true;
  }
  function parseValue() {
    switch (_scanner.getToken()) {
      case 3:
        return parseArray();
      case 1:
        return parseObject();
      case 10:
        return parseString(true);
      default:
        return parseLiteral();
    }
  }
  scanNext();
  if (_scanner.getToken() === 17) {
    if (options.allowEmptyContent) {
      return true;
    }
    handleError(4, [], []);
    return false;
  }
  if (!parseValue()) {
    handleError(4, [], []);
    return false;
  }
  if (_scanner.getToken() !== 17) {
    handleError(9, [], []);
  }
  return true;
}
function getNodeType(value) {
  switch (typeof value) {
    case "boolean":
      return "boolean";
    case "number":
      return "number";
    case "string":
      return "string";
    case "object": {
      if (!value) {
        return "null";
      } else if (Array.isArray(value)) {
        return "array";
      }
      return "object";
    }
    default:
      return "null";
  }
}
var ParseOptions;
var init_parser = __esm(() => {
  "use strict";
  init_scanner();
  (function(ParseOptions) {
    ParseOptions.DEFAULT = {
      allowTrailingComma: false
    };
  })(ParseOptions || (ParseOptions = {}));
});

// node_modules/jsonc-parser/lib/esm/main.js
function printParseErrorCode(code) {
  switch (code) {
    case 1:
      return "InvalidSymbol";
    case 2:
      return "InvalidNumberFormat";
    case 3:
      return "PropertyNameExpected";
    case 4:
      return "ValueExpected";
    case 5:
      return "ColonExpected";
    case 6:
      return "CommaExpected";
    case 7:
      return "CloseBraceExpected";
    case 8:
      return "CloseBracketExpected";
    case 9:
      return "EndOfFileExpected";
    case 10:
      return "InvalidCommentToken";
    case 11:
      return "UnexpectedEndOfComment";
    case 12:
      return "UnexpectedEndOfString";
    case 13:
      return "UnexpectedEndOfNumber";
    case 14:
      return "InvalidUnicode";
    case 15:
      return "InvalidEscapeCharacter";
    case 16:
      return "InvalidCharacter";
  }
  return "<unknown ParseErrorCode>";
}
var ScanError, SyntaxKind, getLocation2, parse5, parseTree2, getNodeValue2, visit2, ParseErrorCode;
var init_main = __esm(() => {
  "use strict";
  init_format();
  init_edit();
  init_scanner();
  init_parser();
  (function(ScanError) {
    ScanError[ScanError["None"] = 0] = "None";
    ScanError[ScanError["UnexpectedEndOfComment"] = 1] = "UnexpectedEndOfComment";
    ScanError[ScanError["UnexpectedEndOfString"] = 2] = "UnexpectedEndOfString";
    ScanError[ScanError["UnexpectedEndOfNumber"] = 3] = "UnexpectedEndOfNumber";
    ScanError[ScanError["InvalidUnicode"] = 4] = "InvalidUnicode";
    ScanError[ScanError["InvalidEscapeCharacter"] = 5] = "InvalidEscapeCharacter";
    ScanError[ScanError["InvalidCharacter"] = 6] = "InvalidCharacter";
  })(ScanError || (ScanError = {}));
  (function(SyntaxKind) {
    SyntaxKind[SyntaxKind["OpenBraceToken"] = 1] = "OpenBraceToken";
    SyntaxKind[SyntaxKind["CloseBraceToken"] = 2] = "CloseBraceToken";
    SyntaxKind[SyntaxKind["OpenBracketToken"] = 3] = "OpenBracketToken";
    SyntaxKind[SyntaxKind["CloseBracketToken"] = 4] = "CloseBracketToken";
    SyntaxKind[SyntaxKind["CommaToken"] = 5] = "CommaToken";
    SyntaxKind[SyntaxKind["ColonToken"] = 6] = "ColonToken";
    SyntaxKind[SyntaxKind["NullKeyword"] = 7] = "NullKeyword";
    SyntaxKind[SyntaxKind["TrueKeyword"] = 8] = "TrueKeyword";
    SyntaxKind[SyntaxKind["FalseKeyword"] = 9] = "FalseKeyword";
    SyntaxKind[SyntaxKind["StringLiteral"] = 10] = "StringLiteral";
    SyntaxKind[SyntaxKind["NumericLiteral"] = 11] = "NumericLiteral";
    SyntaxKind[SyntaxKind["LineCommentTrivia"] = 12] = "LineCommentTrivia";
    SyntaxKind[SyntaxKind["BlockCommentTrivia"] = 13] = "BlockCommentTrivia";
    SyntaxKind[SyntaxKind["LineBreakTrivia"] = 14] = "LineBreakTrivia";
    SyntaxKind[SyntaxKind["Trivia"] = 15] = "Trivia";
    SyntaxKind[SyntaxKind["Unknown"] = 16] = "Unknown";
    SyntaxKind[SyntaxKind["EOF"] = 17] = "EOF";
  })(SyntaxKind || (SyntaxKind = {}));
  getLocation2 = getLocation;
  parse5 = parse4;
  parseTree2 = parseTree;
  getNodeValue2 = getNodeValue;
  visit2 = visit;
  (function(ParseErrorCode) {
    ParseErrorCode[ParseErrorCode["InvalidSymbol"] = 1] = "InvalidSymbol";
    ParseErrorCode[ParseErrorCode["InvalidNumberFormat"] = 2] = "InvalidNumberFormat";
    ParseErrorCode[ParseErrorCode["PropertyNameExpected"] = 3] = "PropertyNameExpected";
    ParseErrorCode[ParseErrorCode["ValueExpected"] = 4] = "ValueExpected";
    ParseErrorCode[ParseErrorCode["ColonExpected"] = 5] = "ColonExpected";
    ParseErrorCode[ParseErrorCode["CommaExpected"] = 6] = "CommaExpected";
    ParseErrorCode[ParseErrorCode["CloseBraceExpected"] = 7] = "CloseBraceExpected";
    ParseErrorCode[ParseErrorCode["CloseBracketExpected"] = 8] = "CloseBracketExpected";
    ParseErrorCode[ParseErrorCode["EndOfFileExpected"] = 9] = "EndOfFileExpected";
    ParseErrorCode[ParseErrorCode["InvalidCommentToken"] = 10] = "InvalidCommentToken";
    ParseErrorCode[ParseErrorCode["UnexpectedEndOfComment"] = 11] = "UnexpectedEndOfComment";
    ParseErrorCode[ParseErrorCode["UnexpectedEndOfString"] = 12] = "UnexpectedEndOfString";
    ParseErrorCode[ParseErrorCode["UnexpectedEndOfNumber"] = 13] = "UnexpectedEndOfNumber";
    ParseErrorCode[ParseErrorCode["InvalidUnicode"] = 14] = "InvalidUnicode";
    ParseErrorCode[ParseErrorCode["InvalidEscapeCharacter"] = 15] = "InvalidEscapeCharacter";
    ParseErrorCode[ParseErrorCode["InvalidCharacter"] = 16] = "InvalidCharacter";
  })(ParseErrorCode || (ParseErrorCode = {}));
});

// src/config/document.ts
function readDocument(file) {
  const refuse = (cause) => unreadable({ source: file }, cause);
  const stats = import_node_fs20.statSync(file);
  if (!stats.isFile())
    return refuse(stats.isDirectory() ? "it is a folder, not a file" : "it is not a regular file");
  if (stats.size > MAX_BYTES4)
    return refuse("the file is over 1 MB");
  const bytes = import_node_fs20.readFileSync(file);
  if (!import_node_buffer.isUtf8(bytes) || bytes.includes(0))
    return refuse("the file is not UTF-8; save it as UTF-8");
  return parseDocument(file, new TextDecoder().decode(bytes));
}
function documentOf(value) {
  return { root: parseTree2(JSON.stringify(value ?? {})), lines: new Map };
}
function parseDocument(source, text) {
  const lines = new Map;
  let firstError;
  visit2(text, {
    onObjectProperty: (_name, offset, _length, line) => void lines.set(offset, line + 1),
    onError(code, offset, length, line, column) {
      if (firstError)
        return;
      const mayBeSecret = getLocation2(text, offset).path.some((name) => /notification|ntfy|token/i.test(String(name)));
      firstError = unreadable({ source, line: line + 1 }, `not valid JSON: ${inWords(code)} at column ${column + 1}${mayBeSecret && length > 1 ? "" : found(text.slice(offset, offset + length))}`);
    }
  }, SYNTAX);
  if (firstError)
    return firstError;
  if (lines.size > MAX_KEYS)
    return unreadable({ source }, `the file has over ${MAX_KEYS} keys`);
  return { root: parseTree2(text, [], SYNTAX), lines };
}
function inWords(code) {
  return printParseErrorCode(code).replace(/\B[A-Z]/g, " $&").toLowerCase();
}
function found(token) {
  if (token === "")
    return ", where the file ends";
  const visible = token.slice(0, 40).replace(/(?! )[\p{Z}\p{C}]/gu, spellOut);
  return `, found ${visible}`;
}
var import_node_buffer, import_node_fs20, MAX_BYTES4, MAX_KEYS = 1000, SYNTAX;
var init_document = __esm(() => {
  import_node_buffer = require("node:buffer");
  import_node_fs20 = require("node:fs");
  init_main();
  init_text();
  init_problems2();
  MAX_BYTES4 = 1024 * 1024;
  SYNTAX = { allowTrailingComma: true, allowEmptyContent: true };
});

// src/config/layers.ts
function projectConfigDisabled(env) {
  return /^(?:1|true)$/i.test(env.OPENCODE_CONFIG_PROJECT_DISABLE ?? env.OPENCODE_DISABLE_PROJECT_CONFIG ?? "");
}
function findLayers({ paths, options, env, withProject }) {
  const globalFolders = [paths.globalConfigDir];
  if (env.OPENCODE_CONFIG_DIR)
    globalFolders.push(import_node_path20.resolve(paths.directory, env.OPENCODE_CONFIG_DIR));
  const projectFolders = (withProject ? [paths.mainRoot, ...foldersDown(paths.root, paths.directory)] : []).map((folder) => import_node_path20.join(folder, ".opencode"));
  const layers = [
    ...environmentLayers(env),
    ...olderLayers(paths, env, withProject),
    ...globalFolders.flatMap((folder) => companionFiles("global", folder)),
    { name: "options", source: "plugin options in opencode.json", isFile: false, read: () => documentOf(options) },
    ...projectFolders.flatMap((folder) => companionFiles("project", folder)),
    ...projectFolders.flatMap((folder) => companionFiles("local", folder))
  ];
  return layers.filter(({ source }, index) => layers.findLastIndex((other) => other.source === source) === index);
}
function olderLayers(paths, env, withProject) {
  function firstIn(...folders) {
    const file = folders.map((folder) => import_node_path20.join(folder, "smart-question.json")).find(isPresent);
    return file ? [fileLayer("smart-question", file)] : [];
  }
  const projectFolders = withProject ? [paths.root, paths.directory] : [];
  const project = projectFolders.flatMap((folder) => firstIn(import_node_path20.join(folder, ".opencode"), folder));
  const global = firstIn(paths.globalConfigDir, import_node_path20.join(homeFolder(env), ".config", "opencode"));
  return [...global.map((layer) => ({ ...layer, overridden: project.length > 0 })), ...project];
}
function environmentLayers(env) {
  return Object.entries(ENVIRONMENT_VARIABLES).flatMap(([variable, name]) => {
    const text = env[variable]?.trim();
    if (!text)
      return [];
    const takesText = is(SETTINGS.get(`taskGuard.${name}`) ?? never(), text);
    const value = !takesText && /^\d+$/.test(text) ? Number(text) : text;
    const read = () => documentOf({ taskGuard: { [name]: value } });
    return [{ name: "environment", source: variable, isFile: false, read }];
  });
}
function companionFiles(name, folder) {
  const stem = import_node_path20.join(folder, name === "local" ? "companion.local" : "companion");
  const files = [`${stem}.json`, `${stem}.jsonc`];
  return files.filter(isPresent).map((file) => fileLayer(name, file));
}
function fileLayer(name, file) {
  return { name, source: file, isFile: true, read: () => readDocument(file) };
}
function isPresent(file) {
  try {
    return import_node_fs21.lstatSync(file, { throwIfNoEntry: false }) !== undefined;
  } catch (error) {
    return !is(object({ code: literal("ENOTDIR") }), error);
  }
}
var import_node_fs21, import_node_path20;
var init_layers = __esm(() => {
  import_node_fs21 = require("node:fs");
  import_node_path20 = require("node:path");
  init_dist();
  init_paths();
  init_document();
  init_schema();
});

// src/features/adaptive-telemetry/safety.ts
function looserTelemetrySettings(settings, than) {
  if (!settings.enabled)
    return [];
  return ["enabled", "dbPath", "retentionDays"].filter((name) => settings[name] !== than[name]);
}

// src/features/away-mode/safety.ts
function looserAwaySettings(settings, than) {
  const looser = [];
  if (settings.enabled && !than.enabled)
    looser.push("enabled");
  if ((settings.maxCost ?? Infinity) > (than.maxCost ?? Infinity))
    looser.push("maxCost");
  if ((settings.maxTotalCost ?? Infinity) > (than.maxTotalCost ?? Infinity))
    looser.push("maxTotalCost");
  if (settings.maxRounds > than.maxRounds)
    looser.push("maxRounds");
  if (settings.fallbackModel !== than.fallbackModel)
    looser.push("fallbackModel");
  return looser;
}

// src/features/notifications/safety.ts
var looserNotificationSettings = (settings, than) => settings.enabled && hasDestination(settings) && !than.enabled ? ["enabled"] : [];
var init_safety = __esm(() => {
  init_settings3();
});

// src/features/smart-questions/safety.ts
function looserSettings(settings, than) {
  if (!settings.enabled)
    return [];
  return Object.keys(LOOSER).filter(isSetting).filter((name) => LOOSER[name]?.(settings, than));
}
var hasMore = (list, than) => list.some((item) => !than.includes(item)), matchesLess = (list, than) => than === undefined ? list !== undefined : hasMore(than, list ?? []), countdown = ({ timeoutMs }) => timeoutMs ?? DEFAULT_COUNTDOWN_MS, headlessCountdown = (s) => s.headlessTimeoutMs ?? s.timeoutMs ?? DEFAULT_HEADLESS_COUNTDOWN_MS, deferral = ({ deferAfterMs }) => deferAfterMs || Infinity, EAGERNESS, eagerness = (s) => EAGERNESS[s.fallbackToFirstOption ? "fallback-first" : s.unclassifiedQuestionPolicy], LOOSER, isSetting = (name) => name in LOOSER;
var init_safety2 = __esm(() => {
  init_settings4();
  EAGERNESS = { ignore: 0, remediate: 1, "remediate-then-fallback": 2, "fallback-first": 3 };
  LOOSER = {
    enabled: (a, b) => a.enabled && !b.enabled,
    timeoutMs: (a, b) => countdown(a) < countdown(b) || a.headlessTimeoutMs === undefined && headlessCountdown(a) < headlessCountdown(b),
    headlessTimeoutMs: (a, b) => a.headlessTimeoutMs !== undefined && headlessCountdown(a) < headlessCountdown(b),
    includeSubagents: (a, b) => a.includeSubagents && !b.includeSubagents,
    excludeAgents: (a, b) => hasMore(b.excludeAgents, a.excludeAgents),
    recommendedMarkers: (a, b) => hasMore(a.recommendedMarkers, b.recommendedMarkers),
    manualMarkers: (a, b) => hasMore(b.manualMarkers, a.manualMarkers),
    answerStakes: (a, b) => hasMore(a.answerStakes, b.answerStakes),
    secondOpinion: (a, b) => !a.secondOpinion && b.secondOpinion,
    secondOpinionModel: (a, b) => a.secondOpinionModel !== b.secondOpinionModel,
    manualOnPatterns: (a, b) => matchesLess(a.manualOnPatterns, b.manualOnPatterns),
    manualOnWords: (a, b) => matchesLess(a.manualOnWords, b.manualOnWords),
    extraManualPatterns: (a, b) => hasMore(b.extraManualPatterns, a.extraManualPatterns),
    maxAutoAnswers: (a, b) => a.maxAutoAnswers > b.maxAutoAnswers,
    deferAfterMs: (a, b) => deferral(a) < deferral(b),
    startPaused: (a, b) => !a.startPaused && b.startPaused,
    unclassifiedQuestionPolicy: (a, b) => EAGERNESS[a.unclassifiedQuestionPolicy] > eagerness(b),
    maxUnclassifiedRemediations: (a, b) => a.unclassifiedQuestionPolicy === "remediate-then-fallback" && a.maxUnclassifiedRemediations < b.maxUnclassifiedRemediations,
    fallbackToFirstOption: (a, b) => a.fallbackToFirstOption && eagerness(a) > eagerness(b),
    fallbackOnManual: (a, b) => a.fallbackOnManual && !b.fallbackOnManual,
    configDir: (a, b) => a.configDir !== b.configDir,
    uiText: null
  };
});

// src/features/task-guard/safety.ts
var looserTaskGuardSettings = (settings, than) => settings.enabled && settings.finalizerModel !== than.finalizerModel ? ["finalizerModel"] : [];

// src/config/host-entries.ts
function readText(file) {
  if (!import_node_fs22.statSync(file).isFile())
    throw new Error("it is not a regular file");
  return new TextDecoder().decode(import_node_fs22.readFileSync(file));
}
function parseLists(text) {
  const errors = [];
  const value = parse5(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [first] = errors;
  if (first) {
    const line = text.slice(0, first.offset).split(`
`).length;
    throw new Error(`line ${line} is not valid JSON (${printParseErrorCode(first.error)})`);
  }
  const lists = safeParse(Lists, value);
  if (lists.success)
    return lists.output;
  const key = lists.issues[0].path?.[0].key;
  throw new Error(key ? `"${String(key)}" must be a list of plugins` : "it must hold an object");
}
function textOrNothing(file) {
  try {
    return import_node_fs22.existsSync(file) ? readText(file) : "";
  } catch {
    return "";
  }
}
function optionsIn(text) {
  try {
    const { plugin = [], plugins = [] } = parseLists(text) ?? {};
    return [...plugin, ...plugins].flatMap((entry) => "options" in entry && entry.options ? [entry.options] : []);
  } catch {
    return [];
  }
}
var import_node_fs22, Entry2, Lists;
var init_host_entries = __esm(() => {
  import_node_fs22 = require("node:fs");
  init_main();
  init_dist();
  Entry2 = union([
    pipe(string(), transform((spec) => ({ spec }))),
    pipe(tuple([string(), optional(unknown())]), transform(([spec, options]) => ({ spec, options }))),
    pipe(object({ package: string(), options: optional(unknown()) }), transform(({ package: spec, options }) => ({ spec, options })))
  ]);
  Lists = optional(object({ plugin: optional(array(Entry2)), plugins: optional(array(Entry2)) }));
});

// src/config/check.ts
var CHECK = "awayMode.check", isSuggestedCheck = ({ key, layer, place }) => key === CHECK && layer !== "global" && !(layer === "local" && isKnownToBeUntracked(place.source));
var init_check = __esm(() => {
  init_tracked();
});

// src/config/keys.ts
function knownKey(group, name) {
  const wanted = normaliseKey(name);
  return KNOWN_KEYS.find((key) => groupOf(key) === group && normaliseKey(nameOf(key)) === wanted);
}
function nearestKey(group, name) {
  const wanted = normaliseKey(name.slice(0, 64));
  const [misplaced, another] = CURRENT_KEYS.filter((key) => normaliseKey(nameOf(key)) === wanted || normaliseKey(key) === wanted);
  if (misplaced && !another)
    return misplaced;
  return CURRENT_KEYS.filter((key) => groupOf(key) === group).map((key) => ({ key, difference: difference(wanted, normaliseKey(nameOf(key))) })).reduce((best, next) => next.difference < best.difference ? next : best).key;
}
function groupOf(key) {
  return key.slice(0, Math.max(0, key.lastIndexOf(".")));
}
function nameOf(key) {
  return key.slice(key.lastIndexOf(".") + 1);
}
function normaliseKey(name) {
  return name.toLowerCase().replace(/[-_]/g, "");
}
function difference(a, b) {
  const { distance } = import_node_module.createRequire(thisFile.url)("fastest-levenshtein");
  return distance(a, b) / Math.max(a.length, b.length);
}
var import_node_module, SETTING_KEYS, GROUPS, CURRENT_KEYS, KNOWN_KEYS;
var init_keys = __esm(() => {
  import_node_module = require("node:module");
  init_schema();
  SETTING_KEYS = [...SETTINGS.keys()];
  GROUPS = [...new Set(SETTING_KEYS.map(groupOf))].filter(Boolean);
  CURRENT_KEYS = [...GROUPS, ...SETTING_KEYS];
  KNOWN_KEYS = [...CURRENT_KEYS, ...Object.keys(olderSpellings).map((name) => `smartQuestions.${name}`)];
});

// src/config/interpret.ts
function interpret(layer, { root, lines }) {
  if (!root)
    return [];
  const file = { source: layer.source };
  if (layer.name === "smart-question")
    return markConflicts(readValue("smartQuestions", root, file));
  if (root.type !== "object")
    return [unreadable(file, `expected an object, not ${quote(getNodeValue2(root))}`)];
  return markConflicts(readGroup("", root));
  function readGroup(group, object) {
    return (object.children ?? []).flatMap(({ offset, children: [nameNode, value] = [] }) => {
      const name = String(nameNode?.value);
      if (!value || name === "$schema")
        return [];
      const place = { source: layer.source, line: lines.get(offset) };
      if (layer.name === "options" && !group && name === "config")
        return readValue("smartQuestions", value, place);
      const key = knownKey(group, name) ?? (layer.name === "options" && !group ? topLevelOptionKey(name) : undefined);
      return key ? readValue(key, value, place) : [unknownKey(place, group, name, nearestKey(group, name))];
    });
  }
  function readValue(key, node, place) {
    if (key === DB_PATH && layer.name === "options")
      return [invalid(place, key, DB_PATH_REFUSAL)];
    if (isDestination(key) && layer.name !== "global")
      return [notGlobal(place, key)];
    const value = takesNames(key) ? trimmed(getNodeValue2(node)) : getNodeValue2(node);
    const schema = SCHEMAS.get(key);
    if (schema)
      return [(takesDuration(key) ? validateDuration : validate)({ key, value, place }, schema)];
    if (node.type === "object")
      return readGroup(key, node);
    if (featureOf(key) !== key)
      return [invalid(place, key, `must be an object${instead(key, value)}`)];
    if (node.type === "boolean")
      return [{ key: `${key}.enabled`, value, place }];
    return [invalid(place, key, `must be true, false or an object${instead(key, value)}`)];
  }
}
function topLevelOptionKey(name) {
  if (knownKey("adaptiveTelemetry", name) === DB_PATH)
    return DB_PATH;
  return knownKey("smartQuestions", name) ?? knownKey("taskGuard", name);
}
function trimmed(value) {
  if (Array.isArray(value))
    return value.map(trimmed);
  return typeof value === "string" ? value.trim() : value;
}
function validate(assignment, schema) {
  const [issue] = safeParse(schema, assignment.value, { abortEarly: true }).issues ?? [];
  if (!issue)
    return assignment;
  const item = issue.path?.map(({ key }) => `[${String(key)}]`).join("") ?? "";
  return invalid(assignment.place, assignment.key + item, `must be ${issue.message}${instead(assignment.key, issue.input)}`);
}
function validateDuration({ key, value, place }, schema) {
  const ms = typeof value === "string" ? readDuration(value) : undefined;
  const [issue] = safeParse(schema, ms ?? value, { abortEarly: true }).issues ?? [];
  if (!issue)
    return ms === undefined ? { key, value, place } : { key, value: ms, place, hasUnit: true };
  const complaint = ms === undefined ? `must be a duration such as "90s", "10m" or "1h 30m", or milliseconds as ${issue.message}, not ${quote(value)}` : `is ${quote(value)}, or ${ms} milliseconds, but those must be ${issue.message}`;
  return invalid(place, key, complaint);
}
function markConflicts(entries) {
  const seen = new Map;
  return entries.map((entry) => {
    if ("message" in entry)
      return entry;
    const first = seen.get(entry.key) ?? entry;
    seen.set(entry.key, first);
    if (isDeepStrictEqual(first.value, entry.value))
      return entry;
    const values = isDestination(entry.key) ? "different values" : `${quote(first.value)} and to ${quote(entry.value)}`;
    return invalid(entry.place, entry.key, `is set twice, to ${values}`);
  });
}
var DB_PATH = "adaptiveTelemetry.dbPath", DB_PATH_REFUSAL = "cannot be set in the plugin's options; move it to companion.json", SCHEMAS, instead = (key, value) => key === "notifications" || isDestination(key) ? "" : `, not ${quote(value)}`;
var init_interpret = __esm(() => {
  init_main();
  init_dist();
  init_builtins();
  init_duration();
  init_keys();
  init_problems2();
  init_schema();
  SCHEMAS = new Map([
    ...SETTINGS,
    ...Object.entries(olderSpellings).map(([name, schema]) => [`smartQuestions.${name}`, schema])
  ]);
});

// src/config/older-spellings.ts
function convertOlderKeys(assignments) {
  const valueOf = (key) => assignments.find((assignment) => assignment.key === key)?.value;
  function markers(single, assignment) {
    const all = [valueOf(`${single}s`), valueOf(single)].flat().filter((marker) => marker !== undefined);
    return { ...assignment, key: `${single}s`, value: [...new Set(all)] };
  }
  return assignments.flatMap((assignment) => {
    switch (assignment.key) {
      case "smartQuestions.recommendedMarker":
      case "smartQuestions.recommendedMarkers":
        return markers("smartQuestions.recommendedMarker", assignment);
      case "smartQuestions.manualMarker":
      case "smartQuestions.manualMarkers":
        return markers("smartQuestions.manualMarker", assignment);
      case "smartQuestions.debugLog":
        return valueOf("debugLog") ? [] : { ...assignment, key: "debugLog" };
      case "smartQuestions.requireExactlyOneRecommendation":
        return [];
      default:
        return assignment;
    }
  });
}

// src/config/privacy.ts
function privacyToRestore(assignments, sources) {
  const all = assignments.toSpliced(assignments.findLastIndex(({ layer }) => layer === "global") + 1, 0, ...privacyInGlobalOptions(sources));
  return PRIVATE_SETTINGS.flatMap((setting) => {
    const ofSetting = all.filter(({ key }) => key === setting);
    const last = ofSetting.at(-1);
    const isDisputed = ofSetting.some(({ value }) => value !== last?.value);
    const own = isDisputed ? ofSetting.findLast(isUsersOwn) : last;
    return own?.value === false ? [{ own, overruled: last?.value ? last : undefined }] : [];
  });
}
function isUsersOwn({ layer, value, place }) {
  if (layer === "local")
    return value === false || isKnownToBeUntracked(place.source);
  return layer === "global" || layer === "options" && value === false;
}
function privacyInGlobalOptions(sources) {
  return usersHostConfigs(sources).filter(({ text }) => MENTIONS_ONE.test(text)).flatMap(({ source, text }) => optionsIn(text).flatMap((options) => interpret({ name: "options", source }, documentOf(options)))).flatMap((entry) => "value" in entry && entry.value === false ? [{ ...entry, layer: "options" }] : []);
}
function usersHostConfigs({ paths, env }) {
  const named = (path) => path ? [import_node_path21.resolve(paths.directory, path)] : [];
  const files = [paths.globalConfigDir, ...named(env.OPENCODE_CONFIG_DIR)].flatMap((folder) => ["config.json", "opencode.json", "opencode.jsonc"].map((name) => import_node_path21.join(folder, name))).concat(named(env.OPENCODE_CONFIG));
  return [
    ...files.map((source) => ({ source, text: textOrNothing(source) })),
    { source: "OPENCODE_CONFIG_CONTENT", text: env.OPENCODE_CONFIG_CONTENT ?? "" }
  ];
}
var import_node_path21, PRIVATE_SETTINGS, MENTIONS_ONE;
var init_privacy = __esm(() => {
  import_node_path21 = require("node:path");
  init_document();
  init_host_entries();
  init_interpret();
  init_tracked();
  PRIVATE_SETTINGS = ["adaptiveTelemetry.storeText", "notifications.details"];
  MENTIONS_ONE = /store.?text|details/i;
});

// src/config/merge.ts
function mergeLayers(layers, sources) {
  const { paths, env } = sources;
  const problems = [];
  const values = new Map;
  const origins = {};
  const additions = [];
  for (const key of SETTINGS.keys())
    origins[key] = { layer: "default" };
  function assign(layer, assignment) {
    const { key, value, place, hasUnit } = assignment;
    if (key === MERGED_LIST) {
      origins[key] = { layer, ...place, addsTo: additions.map((earlier) => earlier.place) };
      additions.push(assignment);
      values.set(key, [...new Set(additions.flatMap((addition) => addition.value))]);
      return;
    }
    const base = key === "adaptiveTelemetry.dbPath" ? paths.mainRoot : paths.root;
    values.set(key, PATH_SETTINGS.includes(key) ? absolutePath(String(value), base, env) : value);
    origins[key] = { layer, ...place, ...hasUnit && { hasUnit } };
  }
  const assignments = [];
  for (const layer of layers) {
    const entries = readLayer(layer).filter((entry) => !layer.overridden || "value" in entry && entry.key === MERGED_LIST);
    problems.push(...entries.filter((entry) => "message" in entry));
    for (const assignment of convertOlderKeys(entries.filter((entry) => "value" in entry)))
      assignments.push({ ...assignment, layer: layer.name });
  }
  let suggestedCheck;
  for (const assignment of assignments) {
    const command = assignment.key === CHECK ? String(assignment.value).trim() || undefined : undefined;
    if (isSuggestedCheck(assignment))
      suggestedCheck = command ? { command, source: assignment.place.source } : undefined;
    else
      assign(assignment.layer, assignment.key === CHECK ? { ...assignment, value: command } : assignment);
  }
  for (const { own, overruled } of privacyToRestore(assignments, sources)) {
    assign(own.layer, own);
    if (overruled)
      problems.push(notPrivate(overruled.place, own.key, own.place));
  }
  for (const { disables, source, line } of problems) {
    for (const feature of disables)
      assign("problem", { key: `${feature}.enabled`, value: false, place: { source, line } });
  }
  const config = parse2(configSchema, nest(values, ""));
  const dbPath = config.adaptiveTelemetry.dbPath ?? defaultDbPath(paths);
  const olderFile = layers.findLast(({ name }) => name === "smart-question")?.source;
  const adaptiveTelemetry = { ...config.adaptiveTelemetry, dbPath };
  const smartQuestions = { ...config.smartQuestions, olderConfigDir: olderFile && import_node_path22.dirname(olderFile) };
  return { config: { ...config, smartQuestions, adaptiveTelemetry }, problems, origins, suggestedCheck };
}
function readLayer(layer) {
  try {
    const document = layer.read();
    return "message" in document ? [document] : interpret(layer, document);
  } catch (error) {
    return [unreadable({ source: layer.source }, `it cannot be read (${describeError(error)})`)];
  }
}
function absolutePath(path, root, env) {
  if (path.trim() === "")
    return;
  return /^~([/\\]|$)/.test(path) ? import_node_path22.join(homeFolder(env), path.slice(1)) : import_node_path22.resolve(root, path);
}
function nest(values, group) {
  const subgroups = GROUPS.filter((key) => groupOf(key) === group);
  return Object.fromEntries([
    ...subgroups.map((key) => [nameOf(key), nest(values, key)]),
    ...[...values].filter(([key]) => groupOf(key) === group).map(([key, value]) => [nameOf(key), value])
  ]);
}
var import_node_path22, PATH_SETTINGS, MERGED_LIST = "smartQuestions.extraManualPatterns";
var init_merge = __esm(() => {
  import_node_path22 = require("node:path");
  init_dist();
  init_paths();
  init_text();
  init_check();
  init_interpret();
  init_keys();
  init_privacy();
  init_problems2();
  init_schema();
  PATH_SETTINGS = ["debugLog", "smartQuestions.configDir", "adaptiveTelemetry.dbPath"];
});

// src/config/loosening.ts
function findLoosenings(layers, { config, origins }, sources) {
  if (!sources.withProject)
    return [];
  const outsideProject = findLayers({ ...sources, withProject: false });
  const projectOptions = projectFileWithOptions(sources);
  const ownLayers = [
    ...outsideProject.filter(({ name }) => name !== "options" || !projectOptions),
    ...layers.filter(({ name, source }) => name === "local" && !isTracked(source))
  ];
  const isOwn = (layer) => ownLayers.some(({ source }) => source === layer.source);
  if (layers.every(isOwn))
    return [];
  const own = mergeLayers(ownLayers, sources).config;
  const olderFile = layers.findLast(({ name }) => name === "smart-question")?.source;
  const bySource = new Map;
  for (const { key, value } of looserThan(own, config)) {
    const origin = origins[key];
    const layer = origin && "source" in origin ? layers.find(({ source }) => source === origin.source) : undefined;
    const culprit = layer && !isOwn(layer) ? layer : undefined;
    const source = culprit?.name === "options" ? projectOptions : culprit?.source ?? olderFile;
    const change = `${key} is ${value === undefined ? "unset" : quote(value)}`;
    bySource.set(source, [...bySource.get(source) ?? [], change]);
  }
  return Array.from(bySource, ([source, changes]) => terminalSafe(`${source} loosens your safety settings: ${changes.join(", ")}.`));
}
function looserThan(own, config) {
  const of = (feature, findLooser) => findLooser(config[feature], own[feature]).map((name) => ({
    key: `${feature}.${name}`,
    value: config[feature][name]
  }));
  return [
    ...of("smartQuestions", looserSettings),
    ...of("taskGuard", looserTaskGuardSettings),
    ...of("adaptiveTelemetry", looserTelemetrySettings),
    ...of("awayMode", looserAwaySettings),
    ...of("notifications", looserNotificationSettings)
  ];
}
function projectFileWithOptions({ paths, options }) {
  if (Object.keys(options ?? {}).length === 0)
    return;
  return foldersDown(paths.root, paths.directory).flatMap((folder) => [import_node_path23.join(folder, "opencode"), import_node_path23.join(folder, ".opencode", "opencode")]).flatMap((stem) => [`${stem}.json`, `${stem}.jsonc`]).findLast((file) => optionsIn(textOrNothing(file)).some((listed) => isDeepStrictEqual(shapeOf(listed), shapeOf(options))));
}
function shapeOf(options) {
  return JSON.parse(JSON.stringify(options ?? null, (_, value) => typeof value === "string" ? "" : value));
}
var import_node_path23;
var init_loosening = __esm(() => {
  import_node_path23 = require("node:path");
  init_safety();
  init_safety2();
  init_paths();
  init_builtins();
  init_text();
  init_host_entries();
  init_layers();
  init_merge();
  init_problems2();
  init_tracked();
});

// src/config/load.ts
function loadConfig({ paths, options, env }) {
  const sources = { paths, options, env, withProject: !projectConfigDisabled(env) };
  const layers = findLayers(sources);
  const merged = withoutUnsafeDebugLog(mergeLayers(layers, sources));
  return {
    ...merged,
    files: layers.filter((layer) => layer.isFile && !layer.overridden).map((layer) => layer.source),
    loosenings: () => findLoosenings(layers, merged, sources)
  };
}
var init_load = __esm(() => {
  init_debug_log();
  init_layers();
  init_loosening();
  init_merge();
});

// src/cli/doctor/finding.ts
var problem = (cause, fix) => ({ severity: "problem", cause, fix });

// src/cli/doctor/host-config.ts
function readHostConfig(paths, env) {
  const named = (variable) => env[variable] ? [import_node_path24.resolve(paths.directory, env[variable])] : [];
  const project = projectConfigDisabled(env) ? [] : foldersDown(paths.root, paths.directory);
  const dotFolders = [...project, homeFolder(env)].map((folder) => import_node_path24.join(folder, ".opencode"));
  const configFolders = [...new Set([...dotFolders, ...named("OPENCODE_CONFIG_DIR")])];
  const folders = [...new Set([paths.globalConfigDir, ...configFolders])];
  const found = { entries: [], sources: [], folders, agents: [], findings: [] };
  const filesCalled = (name, variable) => {
    const within = (folder) => [import_node_path24.join(folder, `${name}.json`), import_node_path24.join(folder, `${name}.jsonc`)];
    return [...within(paths.globalConfigDir), ...named(variable), ...[...project, ...configFolders].flatMap(within)];
  };
  function add(source, read, via) {
    found.sources.push(source);
    try {
      const text = read();
      if (!via)
        found.agents.push(...agentsIn(text));
      const lists = parseLists(text);
      for (const key of ["plugin", "plugins"])
        found.entries.push(...(lists?.[key] ?? []).map((entry) => ({ ...entry, source, via: via ?? key })));
    } catch (error) {
      const cause = `OpenCode's config in ${source} cannot be read: ${describeError(error)}.`;
      found.findings.push(problem(cause, "Correct that. Until then, the plugins that it lists cannot be checked."));
    }
  }
  function addFiles(files, via) {
    for (const file of new Set(files))
      if (import_node_fs23.existsSync(file))
        add(file, () => readText(file), via);
  }
  addFiles([import_node_path24.join(paths.globalConfigDir, "config.json"), ...filesCalled("opencode", "OPENCODE_CONFIG")]);
  const inline = env.OPENCODE_CONFIG_CONTENT;
  if (inline)
    add("OPENCODE_CONFIG_CONTENT", () => inline);
  addFiles(filesCalled("tui", "OPENCODE_TUI_CONFIG"), "tui");
  for (const folder of folders)
    found.entries.push(...pluginsIn(import_node_path24.join(folder, "plugin")), ...pluginsIn(import_node_path24.join(folder, "plugins")));
  return found;
}
function agentsIn(text) {
  const config = parse5(text);
  return ["agents", "agent", "mode"].flatMap((key) => Object.keys(Object(Reflect.get(Object(config), key))));
}
function pluginsIn(folder) {
  try {
    return import_node_fs23.readdirSync(folder).map((name) => import_node_path24.join(folder, name)).filter((path) => /\.[jt]s$/.test(path) || import_node_fs23.existsSync(import_node_path24.join(path, "package.json"))).map((spec) => ({ spec, source: folder, via: "folder" }));
  } catch {
    return [];
  }
}
var import_node_fs23, import_node_path24;
var init_host_config = __esm(() => {
  import_node_fs23 = require("node:fs");
  import_node_path24 = require("node:path");
  init_main();
  init_host_entries();
  init_layers();
  init_paths();
  init_text();
});

// src/cli/doctor/attempt.ts
function attempt(read) {
  try {
    return read();
  } catch {
    return;
  }
}
var import_node_fs24, import_node_path25, pathsIn = (folder) => attempt(() => import_node_fs24.readdirSync(folder).map((name) => import_node_path25.join(folder, name))) ?? [];
var init_attempt = __esm(() => {
  import_node_fs24 = require("node:fs");
  import_node_path25 = require("node:path");
});

// src/cli/doctor/identify.ts
function identify(entry, env) {
  const cache = import_node_path26.join(env.XDG_CACHE_HOME || import_node_path26.join(homeFolder(env), ".cache"), "opencode");
  const spec = /^(@[\w.-]+\/)?\w[\w.-]*$/.test(entry.spec) ? `${entry.spec}@latest` : entry.spec;
  const cached = {
    V1: installedIn(import_node_path26.join(cache, "packages", folderFor(spec)), "V1"),
    V2: installedByV2(cache, spec)
  };
  const target = localPath(entry);
  const local = target ? packageAt(target) : [];
  const names = [...[...cached.V1, ...cached.V2, ...local].map(({ name }) => name), nameIn(entry.spec)];
  const plugin = ["companion", "smartQuestions", "taskGuard", "adaptiveTelemetry"].find((known) => names.some((name) => NAMES[known].test(import_node_path26.basename(name).toLowerCase().replaceAll("_", "-"))));
  const installedBy = ["V1", "V2"].filter((host) => cached[host].length > 0);
  return {
    ...entry,
    plugin,
    copies: [...cached.V1, ...cached.V2, ...entry.spec.startsWith("git+") ? [] : local],
    installedBy,
    missing: target !== undefined && !import_node_fs25.existsSync(target) && installedBy.length === 0
  };
}
function nameIn(spec) {
  return import_node_path26.basename(spec.replace(/#.*/, "")).replace(/@.*/, "").replace(/(-\d[\w.-]*)?\.tgz$|\.(git|[cm]?[jt]sx?)$/, "");
}
function installedIn(download, host) {
  return Object.keys(manifestIn(download)?.dependencies ?? {}).map((name) => {
    const folder = import_node_path26.join(download, "node_modules", name);
    return { folder, name, version: manifestIn(folder)?.version, host };
  });
}
function installedByV2(cache, spec) {
  const hash = shortHash(spec, 12);
  const forGit = pathsIn(import_node_path26.join(cache, "npm")).find((folder) => folder.endsWith(`-${hash}`));
  const latest = pathsIn(forGit ?? import_node_path26.join(cache, "npm", folderFor(spec))).filter((folder) => /^\d+$/.test(import_node_path26.basename(folder))).toSorted((a, b) => Number(import_node_path26.basename(a)) - Number(import_node_path26.basename(b))).at(-1);
  return latest ? installedIn(latest, "V2") : [];
}
function localPath({ spec, source }) {
  const location = spec.replace(/^git\+(file:[^#]*).*/, "$1");
  const path = location.startsWith("file:") ? attempt(() => import_node_url.fileURLToPath(location)) : location;
  return path && (import_node_path26.isAbsolute(path) || path.startsWith(".")) ? import_node_path26.resolve(import_node_path26.dirname(source), path) : undefined;
}
function packageAt(target) {
  if (!import_node_fs25.existsSync(target))
    return [];
  const folder = target.replace(/([/\\](dist|src))?([/\\]index\.[cm]?[jt]s)?$/, "");
  const { name, version } = manifestIn(folder) ?? {};
  return name ? [{ folder, name, version }] : [];
}
var import_node_fs25, import_node_path26, import_node_url, NAMES, Manifest, folderFor = (spec) => process.platform === "win32" ? spec.replace(/[<>:"|?*]/g, "_") : spec, manifestIn = (folder) => attempt(() => parse2(Manifest, import_node_fs25.readFileSync(import_node_path26.join(folder, "package.json"), "utf8")));
var init_identify = __esm(() => {
  import_node_fs25 = require("node:fs");
  import_node_path26 = require("node:path");
  import_node_url = require("node:url");
  init_dist();
  init_paths();
  init_short_hash();
  init_attempt();
  NAMES = {
    companion: /^opencode-companion-plugin$/,
    smartQuestions: /^(opencode-)?smart-questions?(-plugin)?$/,
    taskGuard: /^(opencode-)?(plugin-)?task-result-guard(-plugin)?$/,
    adaptiveTelemetry: /^(opencode-)?(plugin-)?adaptive(-telemetry)?(-plugin)?$/
  };
  Manifest = pipe(string(), parseJson(), object({
    name: optional(string()),
    version: optional(string()),
    dependencies: optional(record(string(), string()), {})
  }));
});

// src/cli/doctor/install.ts
var serverEntry = (entries) => entries.findLast(({ plugin, via }) => plugin === "companion" && via !== "tui");
var init_install = () => {};

// src/cli/setup.ts
function readSetup(directory = process.cwd()) {
  const { env } = process;
  const paths = projectPaths(directory);
  const host = readHostConfig(paths, env);
  const entries = host.entries.map((entry) => identify(entry, env));
  return {
    paths,
    host: { ...host, entries },
    loaded: loadConfig({ paths, options: serverEntry(entries)?.options, env })
  };
}
var init_setup = __esm(() => {
  init_load();
  init_paths();
  init_host_config();
  init_identify();
  init_install();
});

// src/config/away.ts
function awaySetup({ config, problems }) {
  const awayProblem = problems.find(({ disables }) => disables.includes("awayMode"))?.message;
  const awayConfig = awayProblem ? "unavailable" : config.awayMode.enabled ? "always" : "on-request";
  return { awayConfig, awayProblem };
}

// src/cli/switches.ts
function findSwitches({ paths, loaded }) {
  const file = switchFile(paths);
  const reading = readSwitches(file);
  const away = awaySetup(loaded);
  const { enabled, startPaused } = loaded.config.smartQuestions;
  const state = stateOf(reading.stored, away.awayConfig, Date.now());
  return { file, ...reading, ...away, ...state, startsPaused: enabled && startPaused };
}
function describePause({ paused, startsPaused, awayUntil }) {
  if (paused)
    return "on";
  if (!startsPaused || awayUntil !== undefined)
    return "off";
  return "off, but smartQuestions.startPaused pauses OpenCode at each start, until you resume it";
}
function describeAway({ paused, awayConfig, awayUntil }) {
  if (awayConfig === "unavailable")
    return "off, and a mistake in the config keeps it off";
  if (awayConfig === "always")
    return paused ? "off until the pause ends" : "on, and the config keeps it on";
  if (awayUntil === undefined)
    return "off";
  const until = new Date(awayUntil);
  return `on until ${WEEKDAYS[until.getDay()]} ${until.toTimeString().slice(0, 5)}`;
}
var WEEKDAYS, describeSwitches = (found) => [
  `Pause: ${describePause(found)}`,
  `Away mode: ${describeAway(found)}`
];
var init_switches = __esm(() => {
  init_file();
  init_rules();
  WEEKDAYS = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];
});

// src/support/secrets/mark.ts
var MARK = "[redacted]", PLACEHOLDER, HOST_ID;
var init_mark = __esm(() => {
  PLACEHOLDER = /^(?:\$[{(]|\{\{|\[redacted\]|<[a-z _-]*(?:>|$)|(?:\$[a-z_:]+|%\w+%|[{[(][a-z _-]*[}\])]?|[*\u2026.]+|x{3,}|your[-_ ][a-z _-]*)\W*$|(?:process|os|env|config|settings|secrets|this|self|import)\.|(?:string|number|boolean|true|false|null|none|undefined|required|optional|include|omit|same-origin)\b)/i;
  HOST_ID = /^(?:ses|msg|prt|que|per|frm|evt)_[\da-f]{12}[a-zA-Z\d]{14}$/;
});

// src/support/secrets/vocabulary.ts
var exports_vocabulary = {};
__export(exports_vocabulary, {
  CODE: () => CODE,
  EVERYDAY_WORD: () => EVERYDAY_WORD,
  GLUE: () => GLUE,
  IS: () => IS,
  KEY: () => KEY,
  PASSWORD: () => PASSWORD,
  PASSWORD_IN_ENGLISH: () => PASSWORD_IN_ENGLISH,
  PHRASE: () => PHRASE,
  SIGNING_IN: () => SIGNING_IN,
  TECHNICAL_NAME: () => TECHNICAL_NAME
});
var oneOf = (words) => `(?:${words.trim().split(/\s+/).join("|")})`, wholeWord = (words) => `(?<![a-z])${oneOf(words)}(?![a-z])`, PASSWORD_IN_ENGLISH, PASSWORD, SIGNING_IN, KEY, CODE, PHRASE, IS, TECHNICAL_NAME, GLUE, EVERYDAY_WORD;
var init_vocabulary = __esm(() => {
  PASSWORD_IN_ENGLISH = `(?:pass ?(?:word|phrase|code|wd)s?|${wholeWord(String.raw`pw pwd pword p\/w psk`)})`;
  PASSWORD = String.raw`(?:${PASSWORD_IN_ENGLISH}|${wholeWord(String.raw`
  senha clave parola \u015f[i\u0130]fre[a-z\u00e7\u011f\u0131\u0130\u00f6\u015f\u00fc]{0,6} [a-z]{0,12}passwort kennwort wachtwoord l\u00f6senord(?:et)? has\u0142o heslo jelsz\u00f3 salasana
  adgangskode passord(?:et)? contrase[\u00f1n]a mot\sde\spasse mdp m\u1eadt\skh\u1ea9u kata\ssandi
  (?:secret|code|magic)\sword (?:unlock|seed|recovery|secret)\s(?:phrase|words) mnemonic security\s(?:question|answer)
  (?<!(?:first|second|third|one|single|tests?)\s)pass(?=\sis\b|\s?[:=\u2192])  pass(?=\s\S{1,40}\suser)
  (?<=(?:db|admin|root|wifi|smtp|my|and|with|,|(?:user|login)\s\S{1,40})\s)pass(?!\s(?:it|the|them|a|in|to|through)\b)
`)}|\u043f\u0430\u0440\u043e\u043b[\u0400-\u04ff]{0,3}|\u5bc6\u7801|\u5bc6\u78bc|\u53e3\u4ee4|\u30d1\u30b9\u30ef\u30fc\u30c9|\ube44\ubc00\ubc88\ud638|\uc554\ud638|\u0643\u0644\u0645\u0629 (?:\u0627\u0644\u0645\u0631\u0648\u0631|\u0627\u0644\u0633\u0631)|\u05e1\u05d9\u05e1\u05de[\u05d0-\u05ea]|\u092a\u093e\u0938\u0935\u0930\u094d\u0921|\u03ba\u03c9\u03b4\u03b9\u03ba\u03cc[\u03b1-\u03c9]?)`;
  SIGNING_IN = `(?:${wholeWord(String.raw`
  secrets? creds? credentials? zugangsdaten log(?:ged)?\s?(?:in|on)(?:to|s)? sign\s?in username unlock\w* decrypt\w*
  (?:encrypted|protected|locked|opens?)\swith identified wi-?fi wlan ssid sudo ssh rdp vpn s?ftp \w{0,4}passwd
  (?:as|user)\s(?:admin|root) (?<!\/)(?:admin|root)(?=\s?[/:]|\s(?:user|account))
  pgpass netrc keystore community authenticate\w*
`)}|\u043b\u043e\u0433\u0438\u043d|\u767b\u5f55|\u30ed\u30b0\u30a4\u30f3)`;
  KEY = `(?:${wholeWord(String.raw`
  \w{0,10}tokens? (?<!(?:known|primary|foreign|unique|sort|cache|shortcut|arrow)\s)(?:api)?keys?
  cookies? auth authorization bearer licen[cs]e salt pepper seed chave cl[\u00e9e] jeton schl\u00fcssel
`)}|\u043a\u043b\u044e\u0447|\u0442\u043e\u043a\u0435\u043d|\u0441\u0435\u043a\u0440\u0435\u0442|\u5bc6\u94a5|\u4ee4\u724c|\u30ad\u30fc|\u30c8\u30fc\u30af\u30f3|\ud1a0\ud070)`;
  CODE = `(?:${wholeWord(String.raw`
  pin(?!\s\S+\sto) puk t?otp [2m]fa cvv cvc combination kod c[\u00f3o]digo authenticator
  (?:backup|recovery|verification|confirmation|security|access|login|unlock|sms|one-time|door|gate|alarm)\scodes?
  (?<!(?:exit|error|status|zip|postal|source)\s)code(?=\sis\b|:)
`)}|\u043a\u043e\u0434|\u9a8c\u8bc1\u7801|\u6697\u8a3c\u756a\u53f7|\uc778\uc99d\ubc88\ud638)`;
  PHRASE = String.raw`(?:pass ?|\b)phrase\b|wallet seed|mnemonic|(?:seed|recovery|backup) words|app(?:-specific)? password`;
  IS = `(?:'s| ${oneOf("is was be ist lautet es est \u00e9 \u00e8 \u00e4r er l\u00e0 jest")}(?: now| still| just)?|[:=\uff1a\u2192]| [-\u2013\u2014] |->|\u662f|\u4e3a|\u306f|\ub294)`;
  TECHNICAL_NAME = oneOf(String.raw`
  o?auth\d? argon2\w* [bs]crypt pbkdf2 sha-?\d+ md5 [rehp]s\d{3} chacha20 i18n l10n a11y k8s e2e [2m]fa 1password
  (?:aes|rsa|tls|ssl|utf|ipv|https?|base|u?int|float|ed|wpa|fido|saml|pkcs|x|iso|rfc|es|h|python|node|html|win)-?v?[\d.]+
  log4j neo4j boto3 psycopg2 sqlite3 arm64 amd64 x86(?:_64)? route53 fail2ban localhost
  git(?:hub|lab) (?:java|type)script powershell wordpress (?:postgre|my|no)sql (?:mongo|dynamo|maria)db graphql
  open(?:ai|ssh|ssl|id|code|api|vpn) web(?:authn|socket) nextauth (?:local|session)storage httponly samesite
`);
  GLUE = oneOf(String.raw`
  a an and any are as at be but by can could do does don'?t for from has have how i if in into is it its it's let me my
  no not of on or our please pls should so than that the then this to use was way we what when which why will with you your
`);
  EVERYDAY_WORD = oneOf(String.raw`
  \w+(?:ed|ing|ions?|ments?|ity|ness|able|ible|ly|ance|ence|ory|ive|ous|less|ful|al|ur[ea]s?|ori[aoe]|ators?)
  about above accounts? admin after again against already always among another auth\w* because before behind below
  between blank breach\w* broken button cannot changes? check\w* client column\w* config confirm could\w* credentials
  database default dialog digest digits? does\w* during emails? empty enough entry errors? every except expir\w*
  fails? fields? files? first flows? forgot forms? found given grant hashes helper hidden hints? incorrect inputs?
  inside instead invalid issues? label later leaks? length limits? links? logic login looks? manager? match\w* meter
  might minimum mismatch modal module needs? never other pages? plain\w* polic\w+ prompts? recovery? requires? reset\w*
  reuse right rules? screen secrets? server shall short\w* should\w* shows? shown since somewhere stdin still storage
  stores? strength string strong\w* support tests? their there these those three through today toggle tokens? twice
  under unknown unless unset until updates? users? usernames? valid\w* values? vault where which while within without
  works? would\w* written wrong
  abgelaufen falsch incorrect[ao] oubli[a-z\u00e9]+ vergessen
`);
});

// src/support/secrets/patterns.ts
function compile() {
  const { CODE, EVERYDAY_WORD, GLUE, IS, KEY, PASSWORD, PASSWORD_IN_ENGLISH, PHRASE, SIGNING_IN, TECHNICAL_NAME } = exports_vocabulary;
  const pattern = (source) => new RegExp(source, "i");
  const wordsBetween = String.raw`(?: (?!\S{0,9}\[redacted)[^\s.?!]{1,30}){0,10}?`;
  const closing = String.raw`[*_"'\x60]{0,3}`;
  const markup = String.raw`[\s*_~:=>"'\x60(]{0,9}$`;
  return {
    password: pattern(PASSWORD),
    signingIn: pattern(SIGNING_IN),
    key: pattern(KEY),
    code: pattern(CODE),
    phrase: pattern(PHRASE),
    technical: pattern(`^${TECHNICAL_NAME}$`),
    everyday: pattern(`^${EVERYDAY_WORD}$`),
    glue: pattern(`^${GLUE}$`),
    asksWhich: pattern(String.raw`\b(?:which|what) (?:\w{1,20} )?${PASSWORD_IN_ENGLISH}(?: ${GLUE}\b|\?)`),
    introduction: pattern(String.raw`(?:(?<!\b(?:add|fix|implement|refactor|improve|an?) )${PASSWORD_IN_ENGLISH}(?:${closing}${wordsBetween} (?:to|like|type|enter|try|use))?|(?<![a-z])pass|(?:${PASSWORD}|secret)${closing}${wordsBetween} ?${IS}|(?:locked|protected|encrypted) with|identified by|(?:admin|root|(?:as|is|user|:) \S{1,60}) /)${markup}`)
  };
}
var compiled, patterns = () => compiled ??= compile();
var init_patterns = __esm(() => {
  init_vocabulary();
});

// src/support/secrets/words.ts
function isLongName(word) {
  const parts = partsOf(word);
  return parts.length > 4 && parts.every((part) => !/\d/.test(part) || isOrdinary(part));
}
function isEveryday(word) {
  const parts = partsOf(word);
  if (parts.length > 1 && parts.every((part) => part.length <= 4))
    return false;
  return parts.every((part) => (/^\p{L}{1,4}$/u.test(part) || patterns().everyday.test(part)) && !/\d/.test(part));
}
var NUMBER, EMAIL_OR_PACKAGE, FILE_OR_HOST, PATH_OR_BRANCH, CONSTANT_OR_CALL, REFERENCE, LICENCE_NAME, ADDRESS, isOrdinary = (word) => [NUMBER, ADDRESS, EMAIL_OR_PACKAGE, FILE_OR_HOST, PATH_OR_BRANCH, CONSTANT_OR_CALL, PLACEHOLDER, HOST_ID].some((pattern) => pattern.test(word)) || [[word], word.split(/[/+-]/)].some((parts) => parts.every((part) => patterns().technical.test(part))), pointsToASecret = (word) => [PLACEHOLDER, ADDRESS, patterns().technical].some((pattern) => pattern.test(word)) || /^\.env\b|^pass(?:word|phrase)s?$/i.test(word) || CONSTANT_OR_CALL.test(word) && isAboutSecrets(word), isReference = (word) => REFERENCE.test(word), isLicenceName = (word) => LICENCE_NAME.test(word), isIdentifier = (word) => /^\.?[a-z]+(?:[_.-][a-z]+)+$|^[A-Za-z][a-z]+(?:[A-Z][a-z]+)+$/.test(word), partsOf = (word) => word.split(/[_./-]|(?<=\p{Ll})(?=\p{Lu})/u), isAboutSecrets = (word) => (/^[a-z_.-]+$/i.test(word) || isLongName(word)) && partsOf(word).some((part) => /^(?:pass(?:word|phrase)?|secret|token|key|auth|login|credential)s?$/i.test(part)), looksLikeAPassword = (word) => word.length >= 6 && /\p{L}{2}/u.test(word) && (/[\p{L}\d][!#$%&*@^~]+[\p{L}\d]|\d.*[!#$%*@]$|\p{L}[#$%*]$/u.test(word) || /^(?!\p{Lu}\p{Ll}+[12]?\d$)\p{Lu}[\p{L}._-]{3,}\d+\p{L}*$|^\p{Ll}{6,}\d{2,4}$|^\p{L}+\d\p{Ll}{2,}\p{Lu}?\p{Ll}*\d*$/u.test(word)), mixesInDigits = (word) => word.length >= 5 && /\p{L}/u.test(word) && /\d/.test(word) && !isLongName(word), joinsWords = (word) => !isEveryday(word) && !isAboutSecrets(word) && (partsOf(word).length > 1 || /^[a-z]{12,}$|^[!#$%&@]|\p{L}{6}!$|\+/u.test(word)) && word.length >= 8;
var init_words2 = __esm(() => {
  init_mark();
  init_patterns();
  NUMBER = /^[#$\u20ac\u00a3~<>+-]?v?\d[\d.,:/_x-]*(?:\)\/\w+|T[\d:.]+Z?|-?(?:[a-z]|[kmgt]i?b|ms|px|st|nd|rd|th|min|sec|bits?|digits?|chars?|bytes?|days?|hours?|minutes?)|[%+])?$/;
  EMAIL_OR_PACKAGE = /^[\w.+-]+@(?:[a-z\d-]+\.)+[a-z]{2,}$|^[a-z][\w-]*@(?:localhost|latest|sha256|[\^~]?v?\d+\.[\d.x]+)$/;
  FILE_OR_HOST = /^[\w./@-]*\.(?:[a-z][a-z\d]{0,3}|local|internal|example)(?::\d+){0,2}$/;
  PATH_OR_BRANCH = /^[a-z][a-z-]*(?:\/[\w.-]*){2,}$|^(?:feat|feature|fix|release|src)\/|^[a-z-]+\/[a-z-]*$/;
  CONSTANT_OR_CALL = /^\$?[A-Z]+(?:_[A-Z]+\d?)+$|^[\w.]+\(\)?$|^[A-Z]\w+#[a-z_]+$(?<=(?:er|ice)#\w+)/;
  REFERENCE = /^(?:[\da-f]{7,10}|[A-Z]{2,10}-\d{1,5}(?:-\d+)?|#[\da-f]{3,8}|[A-Z]{1,3}#\d+)$/;
  LICENCE_NAME = /^(?:MIT|ISC|0?BSD|Apache|[AL]?GPL|MPL|EPL|EUPL|CDDL|BU?SL|SSPL|OFL|Elastic|Artistic|Unlicense|Zlib|CC0?)(?:-?v?\d(?:\.\d)?\+?|-(?:Clause|only|or-later|BY|SA|NC|ND)){0,5}$/i;
  ADDRESS = /^(?:[a-z+]+:\/\/|[~.]{0,2}\/[\w.-]*(?:\/|\W*$)|[A-Z]:\\|--[a-z]|-[a-z]\b|@[a-z-]+\/)/;
});

// src/support/secrets/prose.ts
function topicsOf(text) {
  const { password, signingIn, key, code, phrase } = patterns();
  const words = text.replace(LONG_PATH, "").replace(/\w+/g, (word) => HOST_ID.test(word) ? "" : word).replace(/(?<=[a-z])(?=[A-Z])|_/g, " ");
  const namesPassword = password.test(words);
  return {
    password: namesPassword,
    signingIn: namesPassword || signingIn.test(words),
    key: key.test(words),
    code: namesPassword || code.test(words),
    phrase: phrase.test(words)
  };
}
function hideInProse(text, context) {
  const topics = topicsOf(`${context}
${text}`);
  if (context && ONE_WORD_OPTION.test(text) && patterns().asksWhich.test(context))
    return text.replace(/^\S+/, (word) => mayBeValue(word) ? MARK : word);
  let hidden = text;
  if (topics.signingIn || topics.key)
    hidden = hideQuotations(hidden, context);
  if (topics.code)
    hidden = hidden.replace(SPACED_DIGITS, MARK);
  if (topics.phrase)
    hidden = hidden.replace(PLAIN_WORDS, hidePhrase);
  return hideWords(hidden, topics);
}
function hideQuotations(text, context) {
  return text.replace(QUOTATION, (quotation, at) => {
    const end = at + quotation.length;
    const before = textBefore(text, at).split(SENTENCE_BREAK).at(-1) ?? "";
    const [after = ""] = text.slice(end, end + REACH).split(SENTENCE_BREAK);
    const inner = quotation.slice(1, -1);
    const { signingIn, key } = topicsOf(`${context}
${before} ${after}`);
    const isFieldName = /^"[\w\\-]+":/.test(quotation + after);
    const isUserName = /\bfor user $/.test(before);
    if (!(signingIn || key) || isFieldName || isUserName || inner.includes(MARK) || PLACEHOLDER.test(inner))
      return quotation;
    if (!signingIn && isLicenceName(inner))
      return quotation;
    const isName = isIntroducedBy(before) ? pointsToASecret(inner) : isOrdinary(inner) || isAboutSecrets(inner) || !signingIn && isIdentifier(inner);
    return isName && !/\s/.test(inner) ? quotation : quotation.charAt(0) + MARK + quotation.slice(-1);
  });
}
function hidePhrase(run) {
  const stretches = [[]];
  for (const word of run.split(/(?<= )/)) {
    const isSentence = patterns().glue.test(word.trim()) || patterns().phrase.test(word);
    if (isSentence)
      stretches.push([word], []);
    else
      stretches.at(-1)?.push(word);
  }
  const isPhrase = (words) => words.length >= 3 && !words.every((word) => word.length > 5 && isEveryday(word.trim()));
  return stretches.map((words) => isPhrase(words) ? MARK + (words.join("").endsWith(" ") ? " " : "") : words.join("")).join("");
}
function hideWords(text, topics) {
  let valueEnd = -Infinity;
  function hidePart(part, at) {
    const [, opening = "", word = "", closing = ""] = WRAPPING.exec(part) ?? [];
    if (part.includes(MARK))
      return /[!#$%^&*~]\w|\w[!#$%^~]/.test(part) && !part.includes("/") ? MARK : part;
    const goesOn = at === valueEnd + 1 && text.charAt(valueEnd) === " " && /^[\p{L}\d]+$/u.test(word) && !patterns().glue.test(word) && !isAboutSecrets(word);
    const isValue = goesOn || topics.signingIn && mayBeValue(word) && isIntroducedBy(textBefore(text, at));
    if (isValue && !closing && (goesOn || /^\p{L}+$/u.test(word)))
      valueEnd = at + part.length;
    return isValue || looksOdd(word, topics) ? opening + MARK + closing : part;
  }
  return text.replace(WORD, (word, at) => ADDRESS.test(word.replace(/^[(<[]/, "")) ? word : word.replace(WORD_PART, (part, offset) => hidePart(part, at + offset)));
}
function looksOdd(word, { password, signingIn, key, code }) {
  if (word.length < 4 || !password && /^\p{Lu}?\p{Ll}+$/u.test(word))
    return false;
  if (/^\d[\d-]*[#*]?$/.test(word))
    return !/^\d{4}-\d\d-\d\d$/.test(word) && (code || signingIn && word.length >= 6);
  if (isOrdinary(word.replace(/!$/, "")) || isReference(word) || !signingIn && isLicenceName(word))
    return false;
  if (looksLikeAPassword(word))
    return true;
  if (signingIn)
    return mixesInDigits(word) || joinsWords(word) && (password || /\p{Lu}/u.test(word));
  const endsInNumber = /^[a-z]+(?:[._-][a-z]+)*[._-]v?\d{1,4}$/.test(word);
  return (key || code) && mixesInDigits(word) && !endsInNumber;
}
var REACH = 200, SENTENCE_BREAK, QUOTATION, WORD, WORD_PART, WRAPPING, ONE_WORD_OPTION, LONG_PATH, SPACED_DIGITS, PLAIN_WORDS, textBefore = (text, at) => text.slice(Math.max(0, at - REACH), at), isIntroducedBy = (before) => patterns().introduction.test(before) && !before.trimEnd().endsWith(MARK), mayBeValue = (word) => word.length >= 4 && !isEveryday(word) && !pointsToASecret(word);
var init_prose = __esm(() => {
  init_mark();
  init_patterns();
  init_words2();
  SENTENCE_BREAK = /[.?!\u3002\uff1f] +(?=\p{Lu})/u;
  QUOTATION = /(?<![\p{L}\d])(?:"[^"\n]{1,200}"|'[^'\n]{1,200}'(?!\p{L}))|`[^`\n]{1,200}`|[\u201c\u201e\u00ab\u2018\u300c][^\u201d\u201c\u00bb\u2019\u300d\n]{1,200}[\u201d\u201c\u00bb\u2019\u300d]/gu;
  WORD = /[^\s"'`\u201c\u201d\u201e\u00ab\u00bb\u2018\u2019|\u2e80-\ud7ff\uff00-\uffef]{1,500}/g;
  WORD_PART = /(?:[^:=,;]|(?<=\d)[:,](?=\d))+/g;
  WRAPPING = /^([([{<*_~\u00bf\u00a1]{0,5})(.*?)([)\]}>*_~.?\\]{0,8})$/;
  ONE_WORD_OPTION = /^\p{Ll}{4,}(?: \(\p{L}+\))?$/u;
  LONG_PATH = /(?<![^\s"'`])(?:\/[\w.-]{1,100}){3,40}/g;
  SPACED_DIGITS = /(?<![\w.,:-])\d{2,4}(?: \d{2,4}){1,7}(?![\w:-])/g;
  PLAIN_WORDS = /(?<![\w'-])[a-z]{2,12}(?:,? [a-z]{2,12}){2,40}(?![\w'-])/g;
});

// src/support/secrets/random.ts
function isRandom(run, share) {
  const parts = run.split("/").flatMap((name) => HOST_ID.test(name) ? [] : name.split(/[_+=-]/));
  if (!run.includes("/") && parts.some((part) => LONG_HEX.test(part)))
    return true;
  const noise = parts.reduce((sum, part) => sum + noiseIn(part), 0);
  return noise >= 8 && noise >= share * run.length;
}
function noiseIn(part) {
  if (PLAIN_PART.test(part))
    return 0;
  const isWord = (word, at) => !UNPRONOUNCEABLE.test(word) && (word.length > 4 || !/\d/.test(part.charAt(at - 1) + part.charAt(at + word.length)));
  return part.replace(WORD2, (word, at) => isWord(word, at) ? "" : word).length;
}
var UUID, GROUPS2, WHOLE, RUN, LONG_HEX, PLAIN_PART, WORD2, UNPRONOUNCEABLE, hideRandomRuns = (text) => text.replace(WHOLE, MARK).replace(RUN, (run) => isRandom(run, 0.55) ? MARK : run.replace(/[^/]{16,}/g, (name) => isRandom(name, 0.33) ? MARK : name));
var init_random = __esm(() => {
  init_mark();
  UUID = String.raw`[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}`;
  GROUPS2 = String.raw`(?:[A-Z\d]{4,6}-){3,12}[A-Z\d]{4,6}|(?=.{0,15}\d)(?:[A-Z\d]{4} ){3,12}[A-Z\d]{4}`;
  WHOLE = new RegExp(String.raw`(?<![a-zA-Z\d])(?:${UUID}|${GROUPS2})(?![a-zA-Z\d])`, "g");
  RUN = /[\w+/-]{16,4000}={0,2}/g;
  LONG_HEX = /^(?:0x)?[\da-f]{16,}$/i;
  PLAIN_PART = /^(?:\d{1,15}|[\da-f]{7,12}|[a-z]{1,4}|[A-Z]{1,4})$/;
  WORD2 = /[A-Z]?[a-z]{2,}|[A-Z]{3,}(?![a-z])/g;
  UNPRONOUNCEABLE = /^[^aeiouy]+$|[^aeiouy]{6}|q[^ul]/i;
});

// src/support/secrets/shapes.ts
function hideByShape(text) {
  return (rules ??= createRules()).reduce((redacted, { pattern, isSecret }) => redacted.replace(pattern, (whole, before, secret) => {
    const value = secret.replace(/^\\?["']|["']$/g, "");
    return PLACEHOLDER.test(value) || isSecret?.(secret, before) === false ? whole : before + MARK;
  }), text);
}
var QUOTED, VALUE, SECRET_NAME, NAME_END, mixesKinds = (value) => value.length >= 6 && /[a-z]/i.test(value) && /[\d!#@^&*~]/.test(value) && !/^[~.]?\/|:\/\//.test(value), rules, createRules = () => [
  { pattern: /(-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----)((?:(?!-----END)[^]){1,20000})/g },
  { pattern: /(\n[A-Z_]{0,40}(?:PASS(?:WORD|PHRASE)?|SECRET)=)([^\n]{1,200})/g },
  { pattern: /(:\/\/[^\s:/]{0,200}:)(?!\d{1,5}[/?#])(\S{1,500})(?=@[\w[])/g },
  { pattern: /(:\/\/)([\w-]{20,500})(?=@)/g, isSecret: mixesKinds },
  { pattern: /(\w:)([^\s:]{1,500})(?=@(?:tcp|unix)\()/g },
  {
    pattern: /((?:[A-Z\d]_KEY|[?&](?:key|code))["']? ?[=:] ?["']?)([^\s"'`]{8,2000}?(?=&\w+=|[\s"'`]|$))/g,
    isSecret: mixesKinds
  },
  { pattern: /(\/(?:hooks\.slack\.com\/\w+|api\/webhooks|webhookb2|hooks\/catch)\/)([\w/@-]{8,300})/g },
  {
    pattern: /\b()(eyJ[\w-]{5,2000}\.[\w-]{5,4000}\.[\w-]{0,2000}|SG\.[\w-]{16,40}\.[\w-]{16,80}|(?:AKIA|ASIA)[A-Z\d]{16}|AIza[\w-]{30,60}|ya29\.[\w.-]{20,500})/g
  },
  { pattern: /(?<!\d)()(\d{8,10}:AA[\w-]{30,40})/g },
  { pattern: /(?<!\w)()(\$(?:2[aby]|apr1|argon2i?d?|[156y])\$[\w$./+=,]{12,300})/g },
  {
    pattern: /\b()((?:[sr]k|gh[pousr]|github_pat|glpat|xox[a-z]|xapp|hf|npm|pypi|whsec|do[por]_v1|shp\w\w|gsk|xai|lin_api|ntn|sbp|dckr_pat|glsa|hvs)[-_.][\w-]{12,300})/g,
    isSecret: (value) => /[\dA-Z]/.test(value)
  },
  {
    pattern: /\b((?:bearer|basic) +)([\w.~+/=-]{8,2000})/gi,
    isSecret: (value) => /\d|[a-z][A-Z].*[a-z][A-Z]|=$/.test(value)
  },
  { pattern: /((?:^|\s)(?:-u|--user|--auth|-a|-U)[ =]["']?(?!\d+:\d)[^\s:%]{1,100}[:%])([^\s"']{1,500})/g },
  {
    pattern: new RegExp(String.raw`(\b(?:mysql\w{0,5}|mariadb|7z)\b[^\n]{0,200}? -p|\b(?:sshpass|login)\b[^\n]{0,100}? -p ?|\bredis-cli\b[^\n]{0,100}? -a |\b(?:sqlcmd|bcp|osql|zip|unzip|mosquitto_\w+|ipmitool)\b[^\n]{0,200}? -P ?|\bmongo\w{0,7}\b[^\n]{0,200}? -p |\bldap\w{3,6}\b[^\n]{0,200}? -w |\bsnmp\w{3,8}\b[^\n]{0,100}? -c )(${VALUE})`, "g")
  },
  {
    pattern: new RegExp(String.raw`(\s--?[\w-]{0,30}(?:pass(?:word|phrase)?|secret|token|api-?key) +)(?!-)(${VALUE})`, "gi"),
    isSecret: (value) => !/^[a-z]{1,5}\W?$/.test(value)
  },
  {
    pattern: new RegExp(String.raw`((?:${SECRET_NAME})${NAME_END}\\?["']?\]? ?(?:=>|[=:]) ?)(${QUOTED}|[^\s"'\x60;]{1,2000}?(?=&\w+=|[\s"'\x60;]|$))`, "gi"),
    isSecret: (value, before) => before.endsWith("=") && !(/token/i.test(before) && /^\d{1,6}\W?$/.test(value)) || /^\\?["']/.test(value) || mixesKinds(value) && !/^session/i.test(before)
  },
  { pattern: /(\b(?:echo|printf) +)([^|\n]{1,200}?)(?= *\| *(?:sudo -S|chpasswd|passwd|[^\n|]{0,100}-stdin))/g },
  { pattern: new RegExp(String.raw`(<[\w-]{0,30}(?:${SECRET_NAME})>)([^<\n]{1,500})(?=</)`, "gi") }
];
var init_shapes = __esm(() => {
  init_mark();
  QUOTED = String.raw`\\"[^"\n]{1,500}"|"(?:\\"|[^"\n]){1,500}"|'[^'\n]{1,500}'`;
  VALUE = String.raw`${QUOTED}|[^\s"'\x60]{1,2000}`;
  SECRET_NAME = String.raw`(?<!com|by)pass(?:w(?:or)?d|phrase|code)?|pwd?|psk|secret|token|credentials?|(?:api|access|account|auth|private|secret|signing|encryption|license|master|subscription)[_-]?key|session(?:[_-]?id)?|(?<![a-z])(?:sid|pin|sig(?:nature)?|auth)`;
  NAME_END = String.raw`(?:_(?!min|max|len|ttl|file|path|url|uri|name|type|limit|count|exp|time|policy|reset)[a-z\d]{1,20}){0,2}`;
});

// src/support/redact.ts
function redact(text, context = "") {
  return hideInProse(hideRandomRuns(hideByShape(withoutEscapes(text))), withoutEscapes(context.slice(0, MAX_CONTEXT_CHARS)));
}
var MAX_CONTEXT_CHARS = 2000;
var init_redact = __esm(() => {
  init_prose();
  init_random();
  init_shapes();
  init_text();
});

// src/destinations/destination.ts
var PermanentFailure, QuotaUsedUp;
var init_destination = __esm(() => {
  PermanentFailure = class PermanentFailure extends Error {
  };
  QuotaUsedUp = class QuotaUsedUp extends Error {
  };
});

// src/support/kill.ts
function killWithChildren(child) {
  if (!child.pid)
    return;
  try {
    if (process.platform !== "win32")
      process.kill(-child.pid, "SIGKILL");
    else
      spawnSync(`${process.env.SystemRoot}\\System32\\taskkill.exe`, ["/t", "/f", "/pid", `${child.pid}`], {
        windowsHide: true
      });
  } catch {}
  child.kill("SIGKILL");
}
var init_kill = __esm(() => {
  init_builtins();
});

// src/destinations/run-program.ts
function runProgram(run, env = process.env) {
  return new Promise((resolve, reject) => {
    const child = spawn(run.program, run.args, {
      cwd: homedir(),
      env,
      stdio: ["pipe", "ignore", run.readErrors ? "pipe" : "ignore"],
      detached: process.platform !== "win32",
      windowsHide: true
    });
    if (!run.readErrors)
      child.unref();
    child.stdin?.on("error", () => {}).end(run.input);
    let errors = "";
    child.stderr?.setEncoding("utf8").on("data", (text) => errors = (errors + text).slice(0, MAX_OUTPUT_CHARS));
    const timer = setTimeout(() => {
      killWithChildren(child);
      resolve({ kind: "timed-out" });
    }, run.timeoutMs).unref();
    child.on("error", (error) => {
      clearTimeout(timer);
      reject(error);
    });
    child.on("close", (code, signal) => {
      clearTimeout(timer);
      resolve({ kind: "ended", code, signal, errors });
    });
  }).catch((error) => ({ kind: "not-started", code: errorCode(error) }));
}
var MAX_OUTPUT_CHARS = 1e4;
var init_run_program = __esm(() => {
  init_builtins();
  init_kill();
  init_text();
});

// src/destinations/run-supervised.ts
function startSupervisor(job, keepsUsAlive) {
  const runsScripts = process.versions.bun || /^node(js)?(\.exe)?$/.test(import_node_path27.basename(process.execPath));
  if (!runsScripts || ![process.execPath, ENTRY].every(import_node_fs26.existsSync))
    return;
  const child = spawn(process.execPath, [ENTRY], {
    cwd: import_node_path27.dirname(ENTRY),
    env: { ...process.env, BUN_BE_BUN: "1" },
    stdio: ["pipe", "pipe", "ignore"],
    detached: true,
    windowsHide: true
  });
  const { stdin, stdout } = child;
  if (!keepsUsAlive) {
    child.unref();
    if (stdout && "unref" in stdout && typeof stdout.unref === "function")
      stdout.unref();
  }
  stdin?.on("error", () => {}).end(JSON.stringify(job));
  return child;
}
function runSupervised(run) {
  const child = startSupervisor(run, run.readErrors);
  if (!child)
    return runProgram(run);
  let reply = "";
  child.stdout?.setEncoding("utf8").on("data", (text) => reply += text);
  return new Promise((resolve, reject) => {
    child.once("error", reject).once("close", (code, signal) => {
      if (reply)
        resolve(reply);
      else
        reject(new Error(`the process that runs it ended early with ${signal ?? `code ${code}`}`));
    });
  }).then((ending) => JSON.parse(ending));
}
var import_node_fs26, import_node_path27, import_node_url2, isSource, ENTRY, requestAfterExit = (request) => startSupervisor(request, false)?.on("error", () => {}) !== undefined;
var init_run_supervised = __esm(() => {
  import_node_fs26 = require("node:fs");
  import_node_path27 = require("node:path");
  import_node_url2 = require("node:url");
  init_builtins();
  init_run_program();
  isSource = new URL(thisFile.url).pathname.endsWith(".ts");
  ENTRY = import_node_url2.fileURLToPath(new URL(isSource ? "./supervisor.ts" : "./supervisor.js", thisFile.url).href);
});

// src/destinations/command.ts
function commandDestination([program = "", ...args], readErrors) {
  async function send({ event, title, message, sessionId, directory }) {
    const filled = args.map((arg) => arg.replace(/\{title\}|\{message\}/g, (found) => found === "{title}" ? title : message));
    const input = `${JSON.stringify({ event, title, message, sessionId, directory })}
`;
    const run = { program: expandHome(program), args: filled, input, timeoutMs: TIMEOUT_MS, readErrors };
    throwIfFailed(await runSupervised(run));
  }
  return {
    name: /^[\w./\\:~-]+$/.test(program) && !program.includes("://") ? `the command ${program}` : "the command",
    send
  };
}
function throwIfFailed(ending) {
  if (ending.kind === "timed-out")
    throw new PermanentFailure(`it was stopped after ${describeMs(TIMEOUT_MS)}`);
  if (ending.kind === "not-started") {
    const { code } = ending;
    throw new PermanentFailure(code === "ENOENT" ? "there is no such program" : `it could not start (${code})`);
  }
  if (ending.code === 0)
    return;
  const said = shorten(redact(ending.errors.trim()), SHOWN_OUTPUT_CHARS);
  throw new Error(`it ended with ${ending.signal ?? `exit code ${ending.code}`}${said && ` (${said})`}`);
}
var import_node_os, TIMEOUT_MS = 30000, SHOWN_OUTPUT_CHARS = 300, expandHome = (program) => program.replace(/^~(?=[/\\])/, () => import_node_os.homedir());
var init_command = __esm(() => {
  import_node_os = require("node:os");
  init_redact();
  init_text();
  init_time();
  init_destination();
  init_run_supervised();
});

// src/destinations/ntfy.ts
function ntfyDestination({ url, token, answerButtons }) {
  const [, server = "", topic = ""] = /^(.*)\/([^/]+)\/?$/.exec(url) ?? [];
  const answersUrl = `${server}/${topic.slice(0, MAX_TOPIC_CHARS - ANSWERS_SUFFIX.length)}${ANSWERS_SUFFIX}`;
  const headers = token === undefined ? {} : { authorization: `Bearer ${token}` };
  const taps = {
    async check(signal) {
      await publish(answersUrl, { method: "POST", body: "check", headers: { delay: "?" } }, signal).catch((error) => error instanceof BadRequest ? undefined : Promise.reject(error)).catch(explainDenial(`a phone may not write to the ${ANSWERS_SUFFIX} topic, which must be write-only for everyone`));
      await request(`${answersUrl}/json?poll=1&since=1s`, { headers }, withTimeout(signal)).then((response) => response.body?.cancel(), explainDenial(`the plugin may not read the ${ANSWERS_SUFFIX} topic`));
    },
    async* listen(sinceMs, signal) {
      const silence = new AbortController;
      const watchdog = setTimeout(() => silence.abort(), LONGEST_SILENCE_MS).unref();
      const address = `${answersUrl}/json?since=${Math.ceil(sinceMs / 1000) + 1}s`;
      try {
        for await (const line of linesOf(await request(address, { headers }, AbortSignal.any([signal, silence.signal])))) {
          watchdog.refresh();
          const parsed = safeParse(jsonLine, line).output;
          if (is(Tap, parsed))
            yield parsed.message;
        }
      } finally {
        clearTimeout(watchdog);
      }
    }
  };
  const post = (fields) => ({ method: "POST", headers, body: JSON.stringify({ topic, ...fields }) });
  function postMessage({ id, title, message, priority, buttons = [] }) {
    const actions = buttons.map(({ label, value }) => ({ action: "http", label, url: answersUrl, body: value }));
    return post({ sequence_id: id, title, message, priority: PRIORITIES[priority], actions });
  }
  const alarms = {
    areSupported: (signal, timeoutMs) => publish(`${server}/`, post({ sequence_id: "?", delay: "?" }), signal, timeoutMs).then(() => false, (error) => {
      if (error instanceof BadRequest && error.code !== undefined)
        return error.code === INVALID_SEQUENCE_ID;
      throw error;
    }),
    set({ id, title, message }, delayMs, signal) {
      const delay = `${Math.ceil(delayMs / 1000)}s`;
      return publish(`${server}/`, post({ sequence_id: id, title, message, delay, priority: PRIORITIES.high }), signal);
    },
    cancel: (id, signal) => publish(`${server}/${topic}/${id}`, { method: "DELETE", headers }, signal),
    cancelAfterExit: (id) => requestAfterExit({ url: `${server}/${topic}/${id}`, method: "DELETE", headers })
  };
  return {
    name: `ntfy at ${new URL(server).host}`,
    send: (message, signal) => publish(`${server}/`, postMessage(message), signal),
    sendAfterExit: (message) => requestAfterExit({ url: `${server}/`, ...postMessage(message) }),
    withdraw: (id, signal) => publish(`${server}/${topic}/${id}/clear`, { method: "PUT", headers }, signal),
    alarms,
    ...answerButtons && { taps }
  };
}
function withTimeout(signal, timeoutMs = TIMEOUT_MS2) {
  const timeout = new AbortController;
  setTimeout(() => timeout.abort(), timeoutMs).unref();
  return AbortSignal.any([signal, timeout.signal]);
}
async function publish(url, init, signal, timeoutMs = TIMEOUT_MS2) {
  const response = await request(url, init, withTimeout(signal, timeoutMs), timeoutMs);
  if (!is(Published, await firstValueOf(response)))
    throw new Error("its reply is not that of an ntfy server");
}
async function request(url, init, signal, timeoutMs = TIMEOUT_MS2) {
  const response = await fetch(url, { ...init, signal, redirect: "manual" }).catch((error) => {
    const code = errorCode(error instanceof Error ? error.cause ?? error : error);
    throw new Error(signal.aborted ? `it did not answer in ${describeMs(timeoutMs)}` : `it could not be reached (${code ?? "no reply"})`);
  });
  if (response.ok)
    return response;
  const { status } = response;
  const refusal = await firstValueOf(response);
  if (is(Refusal, refusal) && refusal.code === DAILY_QUOTA_REACHED)
    throw new QuotaUsedUp("its daily quota of messages is used up");
  const cause = `it answered HTTP ${status}${is(Refusal, refusal) ? ` (${shorten(refusal.error, 200)})` : ""}`;
  if (status === 401 || status === 403)
    throw new AccessDenied(`${cause}, so check the token and its access to the topic`);
  if (status === 400 && is(Refusal, refusal))
    throw Object.assign(new BadRequest(cause), { code: refusal.code });
  if (status < 400)
    throw new PermanentFailure(`${cause}, so set the url to where that redirects`);
  throw status === 408 || status === 429 || status >= 500 ? new Error(cause) : new PermanentFailure(cause);
}
async function firstValueOf(response) {
  for await (const line of linesOf(response))
    return safeParse(jsonLine, line).output;
  return;
}
async function* linesOf({ body }) {
  let rest = "";
  for await (const text of body?.pipeThrough(new TextDecoderStream) ?? []) {
    const lines = (rest + text).split(`
`);
    rest = lines.pop() ?? "";
    yield* lines;
    if (rest.length > MAX_LINE_CHARS)
      return;
  }
  if (rest)
    yield rest;
}
var TIMEOUT_MS2 = 15000, LONGEST_SILENCE_MS = 120000, MAX_TOPIC_CHARS = 64, MAX_LINE_CHARS = 65536, ANSWERS_SUFFIX = "-answers", PRIORITIES, INVALID_SEQUENCE_ID = 40049, DAILY_QUOTA_REACHED = 42908, jsonLine, Published, Tap, Refusal, AccessDenied, BadRequest, explainDenial = (cause) => (error) => {
  throw error instanceof AccessDenied ? new PermanentFailure(cause) : error;
};
var init_ntfy = __esm(() => {
  init_dist();
  init_text();
  init_time();
  init_destination();
  init_run_supervised();
  PRIORITIES = { high: 4, normal: 3, low: 2 };
  jsonLine = pipe(string(), parseJson());
  Published = object({ id: string(), event: string() });
  Tap = object({ event: literal("message"), message: string() });
  Refusal = object({ error: string(), code: optional(number()) });
  AccessDenied = class AccessDenied extends PermanentFailure {
  };
  BadRequest = class BadRequest extends PermanentFailure {
    code;
  };
});

// src/destinations/index.ts
function openDestinations({ details, command, ntfy }, env, { readErrors = false } = {}) {
  const { token, problem } = ntfy.url ? readToken(ntfy.token, env) : {};
  const usable = [];
  if (command?.length)
    usable.push(commandDestination(command, readErrors));
  const answerButtons = ntfy.answerButtons && details;
  if (ntfy.url && !problem)
    usable.push(ntfyDestination({ url: ntfy.url, token, answerButtons }));
  return { usable, problem, hideToken: (text) => token ? text.replaceAll(token, "[redacted]") : text };
}
function readToken(setting, env) {
  const variable = /^\{env:(\w+)\}$/.exec(setting?.trim() ?? "")?.[1];
  const token = (variable ? env[variable] ?? "" : setting)?.trim();
  if (token === undefined || /^[\w.~+/=-]+$/.test(token))
    return { token };
  const fault = token ? "is no token" : "is not set";
  const cause = variable ? `names the environment variable ${variable}, which ${fault}` : "is neither a token nor {env:NAME}";
  return { problem: `notifications.ntfy.token ${cause}. Nothing is sent to ntfy.` };
}
var init_destinations = __esm(() => {
  init_command();
  init_ntfy();
});

// src/support/expiring.ts
var expiringMap = (limits) => new ExpiringMap(limits), ExpiringMap;
var init_expiring = __esm(() => {
  ExpiringMap = class ExpiringMap {
    limits;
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
      this.entries.set(key, { value, expiresAt: performance.now() + this.limits.ttlMs });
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
      for (const [key, { value }] of [...this.entries].toReversed())
        if (this.has(key))
          yield [key, value];
    }
    values() {
      return Array.from(this, ([, value]) => value);
    }
  };
});

// src/support/process-without-proc.ts
function startedAt(pid) {
  if (!starts.has(`${pid}`))
    starts.set(`${pid}`, { at: process.platform === "win32" ? askWindows(pid) : askPs(pid) });
  return starts.get(`${pid}`)?.at;
}
function askPs(pid) {
  const line = outputOf("/bin/ps", "-o", "stat=", "-o", "etime=", "-p", `${pid}`);
  const [, state, ...elapsed] = line?.match(PS_LINE) ?? [];
  if (!state)
    return;
  const [days = 0, hours = 0, minutes = 0, seconds = 0] = elapsed.map((part) => Number(part ?? 0));
  return state.startsWith("Z") ? Infinity : Date.now() - (((days * 24 + hours) * 60 + minutes) * 60 + seconds) * 1000;
}
function windowsProcess(pid, property) {
  const powerShell = `${process.env.SystemRoot}\\System32\\WindowsPowerShell\\v1.0\\powershell.exe`;
  const script = `(Get-CimInstance Win32_Process -Filter 'ProcessId=${pid}').${property}`;
  return outputOf(powerShell, "-NoProfile", "-NonInteractive", "-Command", script);
}
function outputOf(program, ...args) {
  const { status, stdout } = spawnSync(program, args, { stdio: "pipe", timeout: MAX_WAIT_MS, windowsHide: true });
  return status === 0 && String(stdout).trim() || undefined;
}
var MAX_WAIT_MS = 5000, PS_LINE, starts, bootOfMac = () => process.platform === "darwin" ? outputOf("/usr/sbin/sysctl", "-n", "kern.bootsessionuuid") : undefined, askWindows = (pid) => Date.parse(windowsProcess(pid, "CreationDate.ToUniversalTime().ToString('o')") ?? "") || undefined;
var init_process_without_proc = __esm(() => {
  init_builtins();
  init_expiring();
  PS_LINE = /^(\S+) +(?:(?:(\d+)-)?(\d+):)?(\d+):(\d+)$/;
  starts = expiringMap({ max: 100, ttlMs: 1e4 });
});

// src/support/process.ts
function isRunning(id, seenAt) {
  if (!isOnThisMachine(id))
    return;
  const { pid, startTicks } = id;
  try {
    process.kill(pid, 0);
  } catch (error) {
    if (errorCode(error) === "ESRCH")
      return false;
    if (startTicks !== undefined && startTicksOf(pid) === undefined)
      return;
  }
  if (startTicks !== undefined)
    return startTicksOf(pid) === startTicks;
  if (seenAt === undefined)
    return;
  const start = startedAt(pid);
  return start === undefined ? undefined : start <= seenAt + CLOCK_SLACK_MS;
}
function startTicksOf(pid) {
  const fields = fromProc(readText2, `${pid}/stat`)?.split(") ").at(-1)?.split(" ");
  return fields?.[0] === "Z" ? undefined : fields?.[19];
}
function fromProc(read, name) {
  try {
    return read(`/proc/${name}`);
  } catch {
    return;
  }
}
var import_node_fs27, ProcessId, CLOCK_SLACK_MS = 60000, scope, thisScope = () => scope ??= bootOfMac() ?? [hostname(), fromProc(readText2, "sys/kernel/random/boot_id"), fromProc(import_node_fs27.readlinkSync, "self/ns/pid")].join(" "), thisProcess = () => ({
  pid: process.pid,
  scope: thisScope(),
  startTicks: startTicksOf(process.pid)
}), isOnThisMachine = (id) => id.scope === thisScope(), readText2 = (path) => import_node_fs27.readFileSync(path, "utf8").trim();
var init_process = __esm(() => {
  import_node_fs27 = require("node:fs");
  init_dist();
  init_builtins();
  init_process_without_proc();
  init_text();
  ProcessId = object({
    pid: pipe(number(), integer(), minValue(1)),
    scope: string(),
    startTicks: optional(string())
  });
});

// src/queue/task.ts
var MAX_WAITING = 1000, MAX_TASK_CHARS = 20000, TITLE_CHARS = 80, text2, Task, Hold, titleOf = (task) => shorten(terminalSafe(task.text.trim().split(`
`, 1)[0] ?? ""), TITLE_CHARS);
var init_task = __esm(() => {
  init_dist();
  init_report();
  init_process();
  init_text();
  text2 = string();
  Task = object({
    version: literal(1),
    text: text2,
    agent: optional(text2),
    model: optional(text2),
    check: optional(object({ command: text2, directory: text2 })),
    session: optional(object({ id: text2, host: text2, prompted: optional(object({ at: number(), by: ProcessId })) })),
    end: optional(object({ at: number(), state: text2, outcome: nullable(picklist(OUTCOMES)), needsYou: boolean() }))
  });
  Hold = object({
    reason: picklist(HOLD_REASONS),
    taskId: optional(text2),
    sessionId: optional(text2),
    detail: optional(text2)
  });
});

// src/queue/files.ts
function openQueue(folder) {
  const [holdFile, driverFile, checkoutFile] = [
    import_node_path28.join(folder, "hold.json"),
    import_node_path28.join(folder, "driver.json"),
    import_node_path28.join(folder, "checkout.json")
  ];
  const names = (stage) => namesIn(import_node_path28.join(folder, stage)).filter((name) => TASK_NAME.test(name)).toSorted();
  function readOne(stage, name) {
    const file = [folder, stage, name].join(import_node_path28.sep);
    const parsed = safeParse(Task, readJson(file));
    const id = TASK_NAME.exec(name)?.[2] ?? "";
    if (parsed.success)
      return [{ ...parsed.output, name, id }];
    return import_node_fs28.existsSync(file) ? [{ version: 1, text: `(${file} is damaged, or from a newer version)`, isDamaged: true, name, id }] : [];
  }
  const save = (stage, task) => writeWhole(import_node_path28.join(folder, stage, task.name), JSON.stringify(parse2(Task, task)), true);
  const drop = (stage, name) => import_node_fs28.rmSync(import_node_path28.join(folder, stage, name), { force: true });
  const release = () => import_node_fs28.rmSync(holdFile, { force: true });
  function hold() {
    const parsed = safeParse(Hold, readJson(holdFile));
    if (parsed.success)
      return parsed.output;
    return import_node_fs28.existsSync(holdFile) ? { reason: "cannot-start", detail: `${holdFile} is damaged` } : undefined;
  }
  function takeOut(stage, name) {
    if (!moved(import_node_path28.join(folder, stage, name), import_node_path28.join(folder, stage, `${name}.removed`)))
      return false;
    drop(stage, `${name}.removed`);
    return true;
  }
  function isDriven() {
    const driver = readJson(driverFile);
    return is(ProcessId, driver) && isRunning(driver, modifiedAt(driverFile)) === true;
  }
  return {
    folder,
    checkout: () => parse2(fallback(string(), ""), readJson(checkoutFile)),
    count: (stage) => names(stage).length,
    first: (stage) => names(stage).slice(0, 1).flatMap((name) => readOne(stage, name))[0],
    read: (stage, since = 0) => names(stage).flatMap((name) => since === 0 || (modifiedAt(import_node_path28.join(folder, stage, name)) ?? 0) >= since ? readOne(stage, name) : []),
    add(tasks, checkout) {
      const waiting = names("waiting");
      if (waiting.length + tasks.length > MAX_WAITING)
        throw new Error(`The queue takes ${MAX_WAITING.toLocaleString("en")} tasks, and has ${waiting.length}. Nothing was added.`);
      for (const task of tasks) {
        if (!task.text.trim())
          throw new Error("A task is empty. Nothing was added.");
        if (task.text.length > MAX_TASK_CHARS)
          throw new Error(`The task "${titleOf(task)}" has over ${MAX_TASK_CHARS.toLocaleString("en")} characters. Put the details in a file that it names. Nothing was added.`);
      }
      const start = Math.max(Date.now() * MAX_WAITING, Number(waiting.at(-1)?.slice(0, 16) ?? 0) + 1);
      const added = tasks.map((task, index) => {
        const id = randomHex(6);
        return { version: 1, ...task, id, name: `${String(start + index).padStart(16, "0")}-${id}.json` };
      });
      try {
        writeWhole(checkoutFile, JSON.stringify(checkout));
        for (const task of added)
          save("waiting", task);
      } catch (error) {
        for (const { name } of added)
          drop("waiting", name);
        throw new Error("Nothing was added", { cause: error });
      }
      return added;
    },
    remove(id) {
      const named = (stage) => names(stage).find((name) => name.endsWith(`-${id}.json`));
      const isStuck = hold()?.taskId === id;
      const isRemoved = ["waiting", "started", "done"].some((stage) => {
        const name = named(stage);
        if (name && stage === "started" && !isStuck && isDriven())
          throw new Error(`The task ${id} is at work. Abort it in its session.`);
        if (!name || !takeOut(stage, name))
          return false;
        if (isStuck && stage === "started")
          release();
        return true;
      });
      if (!isRemoved)
        throw new Error(`The queue has no task "${id}". See: companion queue list`);
    },
    clear() {
      const removed = names("waiting").filter((name) => takeOut("waiting", name));
      for (const name of names("done"))
        drop("done", name);
      for (const name of names("started"))
        if (!isDriven() || name.endsWith(`-${hold()?.taskId}.json`))
          drop("started", name);
      release();
      return removed.length;
    },
    claim({ name }) {
      import_node_fs28.mkdirSync(import_node_path28.join(folder, "started"), { recursive: true, mode: 448 });
      return moved(import_node_path28.join(folder, "waiting", name), import_node_path28.join(folder, "started", name));
    },
    update: (task) => save("started", task),
    finish(task) {
      save("done", task);
      drop("started", task.name);
      for (const name of names("done"))
        if (Date.now() - (modifiedAt(import_node_path28.join(folder, "done", name)) ?? Infinity) > DONE_KEPT_MS)
          drop("done", name);
    },
    hold,
    setHold: (reason) => writeWhole(holdFile, JSON.stringify(reason), true),
    release,
    isDriven,
    setDriven(isOn) {
      if (isOn !== isDriven())
        writeWhole(driverFile, JSON.stringify(isOn ? thisProcess() : null));
    },
    takeUntold() {
      const file = import_node_path28.join(folder, "told.json");
      const toldAt = Number(readJson(file) ?? 0);
      writeWhole(file, `${Date.now()}`);
      return names("done").flatMap((name) => readOne("done", name)).filter(({ end }) => end && end.at > toldAt);
    }
  };
}
var import_node_fs28, import_node_path28, TASK_NAME, DONE_KEPT_MS;
var init_files2 = __esm(() => {
  import_node_fs28 = require("node:fs");
  import_node_path28 = require("node:path");
  init_dist();
  init_process();
  init_random_hex();
  init_small_files();
  init_time();
  init_whole_file();
  init_task();
  TASK_NAME = /^(\d{16})-([\da-f]{6})\.json$/;
  DONE_KEPT_MS = 14 * DAY_MS;
});

// src/queue/entry.ts
function toTaskEntry({ id, text, session, end }) {
  const title = titleOf({ text: redact(text.trim().split(`
`, 1)[0] ?? "") });
  return { id, title, sessionId: session?.id ?? null, state: end?.state ?? null, outcome: end?.outcome ?? null };
}
function entryOf(queue, since) {
  const [waiting, started, done] = [queue.read("waiting"), queue.read("started"), queue.read("done", since)];
  const notIn = (later) => (task) => !later.some(({ name }) => name === task.name);
  const open = started.filter(notIn(done));
  const { reason, detail = null, taskId = null } = queue.hold() ?? {};
  return {
    directory: queue.checkout(),
    done: done.map(toTaskEntry),
    running: open.filter(({ session }) => session?.prompted).map(toTaskEntry),
    left: [...open.filter(({ session }) => !session?.prompted), ...waiting.filter(notIn([...started, ...done]))].map(toTaskEntry),
    hold: reason ? { reason, detail, taskId } : null,
    isDriven: queue.isDriven()
  };
}
var init_entry = __esm(() => {
  init_redact();
  init_task();
});

// src/queue/list-lines.ts
function classify(text, isUnderlined) {
  if (!text || RULE.test(text))
    return { kind: text ? "rule" : "blank", words: "", isDone: false };
  const [bullet, number] = [BULLET.exec(text)?.[0], NUMBER2.exec(text)?.[0]];
  const unmarked = text.slice((bullet ?? number ?? "").length);
  const [box = "", mark = "", sign = "\u2610"] = BOX.exec(unmarked) ?? [];
  const words = unmarked.slice(box.length);
  const kind = number ? "numbered" : bullet || box ? "bullet" : HEADING.test(text) || isUnderlined ? "heading" : "prose";
  return { kind, words, isDone: mark.trim() !== "" || sign !== "\u2610" || STRUCK_OUT.test(words) };
}
function linesOf2(source) {
  const plain = source.replaceAll("\u00a0", " ").replace(COLOUR_CODES, "");
  const whole = plain.replace(/\r\n?|\u2028/g, `
`).replace(FRONT_MATTER, (found) => found.replace(/[^\n]/g, ""));
  const typed = whole.split(`
`).map((raw) => raw.trimEnd());
  const raws = typed.every((raw) => !raw || raw.startsWith(">")) ? typed.map((raw) => raw.replace(/^> ?/, "")) : typed;
  let fence;
  let isInComment = false;
  const lines = raws.map((raw, index) => {
    const text = raw.trimStart();
    const place = { number: index + 1, indent: raw.slice(0, raw.length - text.length).replaceAll("\t", "    ").length };
    const mark = FENCE.exec(text)?.[0];
    if (fence || mark && !isInComment) {
      fence = fence ? mark?.startsWith(fence.mark) ? undefined : fence : { mark: mark ?? "", number: place.number };
      return { ...place, text, kind: "code", words: text, isDone: false };
    }
    if (CONFLICT.test(text))
      throw new Error(`Line ${place.number} is the mark of a merge conflict.`);
    const isComment = isInComment || text.startsWith("<!--");
    isInComment = isComment && !text.includes("-->");
    const tidy = isComment ? "" : text.replace(/(?<=^\S{1,5})[\t\u3000]/, " ");
    return { ...place, text: tidy, ...classify(tidy, /^={3,}$/.test(raws[index + 1] ?? "")) };
  });
  if (fence)
    throw new Error(`The block of code at line ${fence.number} is never closed.`);
  return lines;
}
var BULLET, NUMBER2, BOX, HEADING, RULE, FENCE, FRONT_MATTER, STRUCK_OUT, COLOUR_CODES, CONFLICT;
var init_list_lines = __esm(() => {
  BULLET = /^(?:[-*+\u2022\u25e6\u25aa\u2023\u00b7\u2013\u2014](?: +|$)|[\u2022\u30fb]|-(?=[\p{L}[]))/u;
  NUMBER2 = /^(?:(?:\(?\d{1,4}[.)\uff09]-?|\d{1,4} ?[-\u2013:])(?: +|$)|\d{1,4}[.)\u3001\uff09](?=\p{L}))/u;
  BOX = /^(?:\[([ xX-]?)\](?: +|$)|([\u2610\u2611\u2612\u2705\u2714\u2713])\uFE0F? *)/u;
  HEADING = /^#{1,6}(?: |$)|^(?:\*\*|__)[^*_]+(?:\*\*|__):?$/;
  RULE = /^(?:[-*_=] ?){3,}$/;
  FENCE = /^(?:`{3,}(?!.*`)|~{3,})/;
  FRONT_MATTER = /^---\n[\w-]+:[^]{0,2000}?\n---(?=\n)/;
  STRUCK_OUT = /^~~.+~~$/;
  COLOUR_CODES = /\x1b\[[\d;]*m/g;
  CONFLICT = /^(?:<{7}|>{7}) /;
});

// src/queue/task-list.ts
function leadInOf([first, ...others]) {
  if (!first || !endsOnColon(first) || others.length === 0 || others[0]?.kind === "code")
    return;
  const peers = others.filter((line) => line.indent <= first.indent && line.kind === "prose");
  const hasDetails = (others[0]?.indent ?? 0) > first.indent && peers.length > 0;
  return hasDetails || peers.some(endsOnColon) ? undefined : first;
}
function readTaskList(source) {
  const all = linesOf2(source);
  const content = all.filter(({ kind }) => kind !== "blank" && kind !== "heading" && kind !== "rule");
  const leadIn = leadInOf(content);
  const body = content.filter((line) => line !== leadIn && line.kind !== "code");
  const margin = body.reduce((least, { indent }) => Math.min(least, indent), Infinity) + 1;
  const isList = body.some((line) => line.indent <= margin && isItem(line));
  const entries = entriesOf(all.filter((line) => line !== leadIn), margin, isList);
  const [only, another] = entries;
  if (!isList && only && !another && only.rest.some(isItem))
    throw unclear(only.first, "could be a title or a task");
  const [, secondHeading] = all.filter(({ kind }) => kind === "heading");
  if (!isList && secondHeading && body.some(({ text }) => text.endsWith(".")))
    throw unclear(secondHeading, "could be a title or a task");
  return {
    tasks: entries.flatMap((entry) => entry.isDone ? [] : textOf2(entry) || []),
    skipped: [...leadIn ? [leadIn.text] : [], ...entries.flatMap(({ first, isDone }) => isDone ? first.words : [])]
  };
}
function entriesOf(lines, margin, isList) {
  const entries = [];
  let current;
  let isInDone = false;
  function goesOn({ first }, line, above) {
    if (line.kind === "blank" || line.kind === "code" || line.indent > margin)
      return true;
    if (above.kind === "blank" || line.kind === "heading" || line.kind === "rule")
      return false;
    if (isList)
      return line.kind === "prose" ? !endsOnColon(line) : line.kind === "bullet" && first.kind === "numbered";
    return above.text.length >= WRAPPED_CHARS && !/[.!?)]$/.test(above.text) && /^\p{Lu}/u.test(first.text) && /^\p{Ll}/u.test(line.text);
  }
  for (const [index, line] of lines.entries()) {
    if (current && goesOn(current, line, lines[index - 1] ?? line))
      current.rest.push(line);
    else if (line.kind === "heading" || line.kind === "rule") {
      current = undefined;
      if (line.kind === "heading")
        isInDone = DONE_SECTION.test(line.text);
    } else if (isItem(line) || line.kind === "prose" && !isList)
      entries.push(current = { first: line, rest: [], isDone: isInDone || line.isDone });
    else if (line.kind !== "blank")
      throw unclear(line, "is no item of the list, and no part of one");
  }
  return entries;
}
function textOf2({ first, rest }) {
  const inset = rest.reduce((least, { indent, text }) => text ? Math.min(least, indent) : least, Infinity);
  return [first.words, ...rest.map(({ indent, text }) => text && " ".repeat(indent - inset) + text)].join(`
`).trim();
}
var DONE_SECTION, WRAPPED_CHARS = 55, ADVICE = 'Start each task with "- ", indent what belongs to it, and start a title with "# ".', isItem = ({ kind }) => kind === "bullet" || kind === "numbered", endsOnColon = ({ kind, text }) => kind === "prose" && /[:\uff1a]$/.test(text), unclear = ({ number }, what) => new Error(`Line ${number} ${what}. ${ADVICE}`);
var init_task_list = __esm(() => {
  init_list_lines();
  DONE_SECTION = /^[#*_\s]*(?:done|completed|finished)[*_:\s]*$/i;
});

// src/queue/index.ts
var init_queue = __esm(() => {
  init_entry();
  init_files2();
  init_task_list();
  init_task();
});

// src/away-summary/find-checks.ts
function findChecks({ root, directory }) {
  const has = (name) => import_node_fs29.existsSync(import_node_path29.join(directory, name));
  const upwards = foldersDown(root, directory).toReversed();
  const isWindows = process.platform === "win32";
  const wrapperOr = (tool, wrapper, windowsEnding) => has(isWindows ? wrapper + windowsEnding : wrapper) ? `${isWindows ? ".\\" : "./"}${wrapper}` : tool;
  function offer(command, names, pattern = /\S/) {
    const name = names.find((each) => pattern.test(textOf3(import_node_path29.join(directory, each))));
    return name ? [{ command, source: name }] : [];
  }
  const script = manifestIn2(directory)?.scripts.test.trim();
  const manager = upwards.map(packageManagerIn).find(Boolean) ?? "npm";
  const runScript = manager === "bun" ? "bun run test" : `${manager} test`;
  const pytest = `${upwards.map((folder) => byLockFile(folder, PYTHON_LOCK_FILES)).find(Boolean) ?? ""}pytest`;
  return [
    ...script && !/no test specified/i.test(script) ? offer(runScript, ["package.json"]) : [],
    ...offer("make test", ["GNUmakefile", "Makefile", "makefile"], /^(?:[\w.-]+ +)*test(?: +[\w.-]+)* *:(?!:*=)/m),
    ...offer("just test", ["justfile", "Justfile", ".justfile"], /^@?test(?: +(?:\*\S+|[$+\w-]+=\S+))* *:(?!=)/m),
    ...offer("cargo test", ["Cargo.toml"]),
    ...offer("go test ./...", ["go.mod"]),
    ...[
      ...["pytest.ini", ".pytest.ini", "pytest.toml", "conftest.py"].filter(has).map((source) => ({ command: pytest, source })),
      ...offer(pytest, ["pyproject.toml", "tox.ini", "setup.cfg"], /^[ \t]*\[(?:tool[.:])?pytest[\].]/m)
    ].slice(0, 1),
    ...offer(`${wrapperOr("mvn", "mvnw", ".cmd")} test`, ["pom.xml"]),
    ...offer(`${wrapperOr("gradle", "gradlew", ".bat")} test`, GRADLE_FILES)
  ];
}
function packageManagerIn(folder) {
  const declared = /^(npm|pnpm|yarn|bun)@/.exec(manifestIn2(folder)?.packageManager ?? "")?.[1];
  return declared ?? byLockFile(folder, LOCK_FILES);
}
function manifestIn2(folder) {
  const parsed = safeParse(Manifest2, textOf3(import_node_path29.join(folder, "package.json")));
  return parsed.success ? parsed.output : undefined;
}
function textOf3(file) {
  try {
    const stats = import_node_fs29.statSync(file);
    return stats.isFile() && stats.size <= MAX_BYTES5 ? new TextDecoder().decode(import_node_fs29.readFileSync(file)) : "";
  } catch {
    return "";
  }
}
var import_node_fs29, import_node_path29, MAX_BYTES5, LOCK_FILES, PYTHON_LOCK_FILES, Manifest2, GRADLE_FILES, byLockFile = (folder, byName) => Object.entries(byName).find(([name]) => import_node_fs29.existsSync(import_node_path29.join(folder, name)))?.[1];
var init_find_checks = __esm(() => {
  import_node_fs29 = require("node:fs");
  import_node_path29 = require("node:path");
  init_dist();
  init_paths();
  MAX_BYTES5 = 1024 * 1024;
  LOCK_FILES = {
    "pnpm-lock.yaml": "pnpm",
    "yarn.lock": "yarn",
    "bun.lock": "bun",
    "bun.lockb": "bun",
    "package-lock.json": "npm"
  };
  PYTHON_LOCK_FILES = { "uv.lock": "uv run ", "poetry.lock": "poetry run ", "pdm.lock": "pdm run " };
  Manifest2 = pipe(string(), parseJson(), object({
    packageManager: fallback(string(), ""),
    scripts: fallback(object({ test: string() }), { test: "" })
  }));
  GRADLE_FILES = ["build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts"];
});

// src/away-summary/show-command.ts
var UNSEEN, showCommand = (command) => command.replace(UNSEEN, spellOut).replace(/ {4,}/g, (gap) => `<${gap.length} spaces>`);
var init_show_command = __esm(() => {
  init_text();
  UNSEEN = /(?! )[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]/gu;
});

// src/away-summary/offers.ts
function findOffers(paths, suggested) {
  const suggestions = suggested ? [{ command: suggested.command, source: import_node_path30.basename(suggested.source) }] : [];
  return [...suggestions.filter(({ command }) => readsAsItRuns(command)), ...findChecks(paths)].filter(({ command }, index, all) => all.findIndex((other) => other.command === command) === index).slice(0, MAX_OFFERS);
}
var import_node_path30, MAX_OFFERS = 4, MAX_COMMAND_CHARS = 200, readsAsItRuns = (command) => command.length <= MAX_COMMAND_CHARS && showCommand(command) === command;
var init_offers = __esm(() => {
  import_node_path30 = require("node:path");
  init_find_checks();
  init_show_command();
});

// src/away-summary/index.ts
function summariseAway({ paths, env, config, latest, isAway, unpriced = [] }) {
  const reading = readPin(pinFile(paths));
  const next = nextPin(reading.pin, latest.config.awayMode.check);
  const command = isPinInForce(reading, isAway, config) ? reading.pin?.command ?? null : next.command;
  const facts = [
    ...describeCheck2(command, next.isRemembered, config),
    ...reading.problem ? [gap(reading.problem)] : [],
    ...next.command === command ? [] : [describeDifference(next.command)],
    ...import_node_fs30.existsSync(import_node_path31.join(paths.root, ".git")) ? [] : [gap("Git: this folder is in no repository, so changes and weakened tests cannot be known")],
    ...describeTasks(paths),
    ...describeBudget(config, unpriced),
    ...describeCalls(config, env)
  ];
  const offers = command || next.command ? [] : findOffers(paths, latest.suggestedCheck);
  return { facts, offers, isRemembered: next.isRemembered };
}
function isPinInForce({ pin, problem }, isAway, { awayMode }) {
  return problem !== undefined || (awayMode.enabled ? pin !== undefined : isAway);
}
function describeCheck2(command, isRemembered, { awayMode }) {
  if (!command)
    return [gap('Check: none, so finished work will read "not checked"')];
  const { checkTimeoutMs, maxRounds } = awayMode;
  const origin = isRemembered ? "Remembered for this project" : "From your config";
  const rounds = maxRounds === 0 ? "never goes back to the agent" : `goes back to the agent ${maxRounds === 1 ? "once" : `up to ${maxRounds} times`}`;
  return [
    fact(`Check: ${showCommand(command)}`),
    fact(`  ${origin}. It may take ${describeMs(checkTimeoutMs)}, and a failure ${rounds}`)
  ];
}
function describeDifference(configured) {
  const start = "Once you switch away mode on again, or keep it on,";
  return gap(configured ? `${start} your config's check counts: ${showCommand(configured)}` : `${start} there is no check`);
}
function describeBudget({ awayMode: { enabled, maxCost, maxTotalCost } }, unpriced) {
  const limits = [
    ...maxTotalCost ? [`${inDollars(maxTotalCost)} for the project, ${enabled ? "in any 24 hours" : "since away mode came on"}`] : [],
    ...maxCost ? [`${inDollars(maxCost)} for each session, from your last message in it`] : []
  ];
  const free = unpriced.length > 0 ? [
    gap(`OpenCode knows no price for ${unpriced.join(", ")}, so no budget can stop work on ${unpriced.length > 1 ? "them" : "it"}`)
  ] : [];
  return [
    limits.length > 0 ? fact(`Budget: ${limits.join(", and ")}`) : gap("Budget: none, so no cost stops the work (awayMode.maxTotalCost)"),
    ...free
  ];
}
function describeTasks(paths) {
  const queue = openQueue(queueFolder(paths));
  const [left, hold] = [queue.count("waiting") + queue.count("started"), queue.hold()];
  if (left === 0)
    return [];
  if (!hold || hold.reason === "budget")
    return [fact(`Queue: ${counted(left, "task")}`)];
  return [
    gap(`Queue: ${counted(left, "task")}, but it is held: ${describeHold({ detail: null, taskId: null, ...hold })}`)
  ];
}
function describeCalls({ notifications }, env) {
  if (!notifications.enabled)
    return [gap("Calls: none, since notifications are off")];
  const { usable, problem } = openDestinations(notifications, env);
  const problems = problem ? [gap(problem)] : [];
  if (usable.length === 0)
    return [gap("Calls: none, since notifications have nowhere to go"), ...problems];
  if (notifications.on.length === 0)
    return [gap("Calls: none, since notifications.on is empty")];
  return [fact(`Calls: to ${usable.map(({ name }) => name).join(" and ")}`), ...problems];
}
var import_node_fs30, import_node_path31, fact = (text) => ({ text: terminalSafe(text), isGap: false }), gap = (text) => ({ text: terminalSafe(text), isGap: true }), inDollars = (amount) => `$${Number.isInteger(amount) || amount < 0.01 ? amount : amount.toFixed(2)}`;
var init_away_summary = __esm(() => {
  import_node_fs30 = require("node:fs");
  import_node_path31 = require("node:path");
  init_file2();
  init_paths();
  init_destinations();
  init_queue();
  init_report();
  init_text();
  init_time();
  init_offers();
  init_show_command();
});

// src/cli/away-summary.ts
var exports_away_summary = {};
__export(exports_away_summary, {
  awaySummaryLines: () => awaySummaryLines
});
function awaySummaryLines({ paths, loaded }, isAway) {
  const { facts, offers } = summariseAway({ paths, env: process.env, config: loaded.config, latest: loaded, isAway });
  return [
    ...facts.map(({ text }) => text),
    ...offers.map(({ command, source }) => `To use the check from ${source}, run: companion away on --check ${quoteForShell(command)}`)
  ];
}
var init_away_summary2 = __esm(() => {
  init_away_summary();
  init_text();
});

// src/cli/commands/switch.ts
var exports_switch = {};
__export(exports_switch, {
  run: () => run3
});
async function run3(name, position, { check, for: duration }) {
  const choice = check === false ? null : check?.trim();
  if (choice === "")
    throw new Error("Option '--check' is empty.");
  if (choice && position !== "on")
    throw new Error("Option '--check' goes with: companion away on");
  if (duration !== undefined && position !== "on")
    throw new Error("Option '--for' goes with: companion away on");
  const forMs = awayDuration(duration);
  const setup = readSetup();
  const before = findSwitches(setup);
  if (forMs && before.awayConfig === "always")
    throw new Error(AWAY_KEPT_ON);
  const pins = name === "away" && (position === "on" || choice === null);
  if (pins && before.awayConfig === "unavailable")
    throw new Error(awayUnavailable(before.awayProblem));
  const pinProblem = pins ? pinForPerson(setup, choice) : undefined;
  if (position)
    save(before, { name, on: position === "on", forMs });
  const found = findSwitches(setup);
  const summary = pins ? (await Promise.resolve().then(() => (init_away_summary2(), exports_away_summary))).awaySummaryLines(setup, found.away) : [];
  const lines = [...describeSwitches(found), ...summary];
  await print(lines.map((line) => `${line}
`));
  if (name === "away" && found.awayProblem)
    tell(found.awayProblem);
  if (found.problem)
    throw new Error(`${found.problem} ${REPAIR_HINT}`);
  if (pinProblem)
    throw new Error(pinProblem);
}
function save({ file, stored, awayConfig, startsPaused }, wanted) {
  const { name, on } = wanted;
  if (name === "pause" && !on && stored.on !== "pause" && !startsPaused)
    return;
  const next = afterSwitch(stored, wanted, Date.now());
  const problem = next === stored ? undefined : writeSwitches(file, next);
  if (problem)
    throw new Error(notSwitched(problem));
  if (name === "away" && !on && awayConfig === "always")
    throw new Error(AWAY_KEPT_ON);
}
var init_switch = __esm(() => {
  init_file();
  init_rules();
  init_away_duration();
  init_pin_check();
  init_setup();
  init_switches();
  init_terminal();
});

// src/support/json.ts
var UNESCAPED_CONTROLS, toJson = (value, indent) => JSON.stringify(value, undefined, indent).replace(UNESCAPED_CONTROLS, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`);
var init_json = __esm(() => {
  UNESCAPED_CONTROLS = /[\u007f-\u009f\p{Bidi_Control}]/gu;
});

// src/cli/commands/queue.ts
var exports_queue = {};
__export(exports_queue, {
  clear: () => clear,
  list: () => list,
  onlyForPerson: () => onlyForPerson,
  remove: () => remove,
  resume: () => resume
});
async function list({ json }) {
  const entry = entryOf(thisQueue(), 0);
  if (json)
    return print([`${toJson(entry, 2)}
`]);
  if (entry.done.length + entry.running.length + entry.left.length === 0)
    return tell('The queue is empty. Add to it with: companion queue add "<task>"');
  await print([toTerminal(queueLines(entry, Infinity), useColor())]);
}
function remove(id) {
  onlyForPerson();
  thisQueue().remove(id.trim().toLowerCase());
  tell(`Removed ${id}.`);
}
function clear() {
  onlyForPerson();
  const queue = thisQueue();
  tell(`Removed ${counted(queue.clear(), "waiting task")}.${queue.count("started") > 0 ? " The one that is at work goes on." : ""}`);
}
function resume() {
  onlyForPerson();
  const queue = thisQueue();
  const hold = queue.hold();
  if (!hold)
    return tell("The queue is not held.");
  queue.release();
  tell(hold.reason === "budget" ? "It is held again unless away mode has been switched off and on, or awayMode.maxTotalCost raised." : "The queue goes on while away mode is on.");
}
var thisQueue = () => openQueue(queueFolder(projectPaths(process.cwd()))), onlyForPerson = () => refuseInsideOpenCode("The queue cannot be changed", "/companion-queue");
var init_queue2 = __esm(() => {
  init_paths();
  init_queue();
  init_report();
  init_json();
  init_terminal();
});

// src/cli/commands/queue-add.ts
var exports_queue_add = {};
__export(exports_queue_add, {
  run: () => run4
});
async function run4(task, { file, check, ...options }) {
  onlyForPerson();
  if (task === undefined === (file === undefined))
    throw new Error('Give either one task in quotes or --file, as in: companion queue add "Fix the login"');
  if (options.model !== undefined && !/^[^/\s]+\/\S/.test(options.model))
    throw new Error(`--model must be "provider/model", not "${options.model}".`);
  if (check?.trim() === "")
    throw new Error("Option '--check' is empty.");
  const source = file ?? (task === "-" ? task : undefined);
  const { tasks, skipped } = source === undefined ? { tasks: [task?.trim() ?? ""], skipped: [] } : await readList(source);
  const setup = readSetup();
  const pinProblem = awaySetup(setup.loaded).awayConfig === "always" && pinForPerson(setup, undefined);
  const queue = openQueue(queueFolder(setup.paths));
  const added = queue.add(tasks.map((text) => ({
    text,
    ...options,
    check: check === undefined ? undefined : { command: check, directory: setup.paths.directory }
  })), setup.paths.root);
  await print(added.map((each) => `${each.id}  ${titleOf(each)}
`));
  for (const text of skipped)
    tell(`Left out, as a title or as done: ${shorten(text, 80)}`);
  if (pinProblem)
    tell(pinProblem);
  const hold = queue.hold();
  tell(`Added ${counted(added.length, "task")}. ${hold ? `The queue is held: ${describeHold({ detail: null, taskId: null, ...hold })}` : "The queue runs while away mode is on, or with: companion queue run"}`);
}
async function readList(source) {
  const name = source === "-" ? "Standard input" : source;
  const chunks = [];
  let size = 0;
  try {
    for await (const chunk of source === "-" ? process.stdin : import_node_fs31.createReadStream(source)) {
      chunks.push(chunk);
      if ((size += chunk.length) > MAX_LIST_BYTES)
        throw new Error("It is over 1 MB.");
    }
    const bytes = Buffer.concat(chunks);
    if (!import_node_buffer2.isUtf8(bytes) || bytes.includes(0))
      throw new Error("It is not UTF-8 text. Save it as UTF-8.");
    const found = readTaskList(new TextDecoder().decode(bytes));
    if (found.tasks.length === 0)
      throw new Error("It holds no task.");
    return found;
  } catch (error) {
    const code = errorCode(error);
    throw new Error(`${name}: ${code ? `It cannot be read (${code}).` : describeError(error)} Nothing was added.`);
  }
}
var import_node_buffer2, import_node_fs31, MAX_LIST_BYTES;
var init_queue_add = __esm(() => {
  import_node_buffer2 = require("node:buffer");
  import_node_fs31 = require("node:fs");
  init_paths();
  init_queue();
  init_report();
  init_text();
  init_pin_check();
  init_setup();
  init_terminal();
  init_queue2();
  MAX_LIST_BYTES = 1024 * 1024;
});

// src/cli/main.ts
var import_commander = __toESM(require_commander(), 1);
init_text();
// package.json
var version = "0.3.0";
// src/support/while-busy.ts
function whileBusy(work) {
  const busy = setInterval(() => {}, 60000);
  return work().finally(() => clearInterval(busy));
}

// src/cli/main.ts
init_terminal();
var commanderOutput = [];
var program = new import_commander.Command("companion").description("Reads what the companion plugin has recorded, and sets its switches").version(version, "-v, --version").enablePositionalOptions().exitOverride().configureOutput({ writeOut: (text) => commanderOutput.push(text), outputError: (message) => tell(message.trim()) }).on("command:*", ([name]) => {
  throw new Error(`Unknown command "${name}". Use one of: ${program.commands.map((each) => each.name()).join(", ")}.`);
}).allowExcessArguments().hook("preAction", (_, command) => {
  const stray = command.args[command.registeredArguments.length];
  if (stray !== undefined)
    throw new Error(`Unexpected argument '${stray}'. See: companion ${command.parent?.parent ? "queue " : ""}${command.name()} --help`);
});
function withValue(flags, description) {
  const option = new import_commander.Option(flags, description);
  return option.argParser((value) => {
    if (value === "")
      throw new Error(`Option '${option.long}' is empty.`);
    if (/^-./.test(value))
      throw new Error(`Option '${option.long}' needs a value before '${value}'.`);
    return value;
  });
}
var subcommand = (name, description) => program.command(name).description(description).addOption(withValue("--db <file>", "Another store than this project's"));
subcommand("report", "Show what happened to each session, what was decided for you and what keeps failing").addOption(withValue("--days <n>", "Only the last n days, instead of all time").conflicts("since")).addOption(withValue("--since <when>", "Only since then: a duration (12h), a date (2026-01-31) or a time (22:00)")).addOption(new import_commander.Option("--all", "Every project on this machine").conflicts("db")).option("--json", "Print JSON").addOption(withValue("--html <file>", "Write one self-contained page")).option("--exit-code", "Exit with 3 when something needs you").action(async (options) => (await importFile("./cli-report.js")).run(options));
program.command("diff").description("Print what a session changed in away mode, as a patch").argument("<session>", "Its id, as the report gives it").action(async (session) => (await Promise.resolve().then(() => (init_diff(), exports_diff))).run(session));
subcommand("dismiss", "Take a session off the list of what needs you, with its deferred questions").argument("<session>", "Its id, as the report gives it").action(async (session, options) => (await Promise.resolve().then(() => (init_dismiss(), exports_dismiss))).run(session, options));
var switchCommand = (name, description) => program.command(name).description(description).addArgument(new import_commander.Argument("[on|off]", "Without it, only print the state").choices(["on", "off"])).action(async (position, options) => (await Promise.resolve().then(() => (init_switch(), exports_switch))).run(name, position, options));
switchCommand("pause", "Stop or resume automatic answers in this project. A pause ends away mode");
switchCommand("away", "Keep this project's sessions going for 16 hours while nobody is there. That ends a pause").addOption(withValue("--check <command>", "With on: remember this shell command as the project's check")).option("--no-check", "Forget the remembered check, so that the config's counts again").addOption(withValue("--for <duration>", "With on: this long instead of 16 hours, such as 60h"));
var queue = program.command("queue").description("Tasks that away mode works through, each in a session of its own");
var queueCommands = () => Promise.resolve().then(() => (init_queue2(), exports_queue));
queue.command("add").description("Add a task, or each task of a list").argument("[task]", "Its prompt, or - to read a list from standard input").addOption(withValue("--file <file>", "A Markdown list or plain lines. - is standard input")).addOption(withValue("--agent <name>", "Instead of OpenCode's default agent")).addOption(withValue("--model <provider/model>", "Instead of OpenCode's default model")).addOption(withValue("--check <command>", "A shell command that verifies it, instead of the project's check")).action(async (task, options) => (await Promise.resolve().then(() => (init_queue_add(), exports_queue_add))).run(task, options));
queue.command("list").description("Show what is done, running and left, and why the queue is held").option("--json", "Print JSON").action(async (options) => (await queueCommands()).list(options));
queue.command("remove").description("Take one task out").argument("<id>", "As the list gives it").action(async (id) => (await queueCommands()).remove(id));
queue.command("clear").description("Take out every task that is not at work").action(async () => (await queueCommands()).clear());
queue.command("resume").description("Let a queue that is held go on").action(async () => (await queueCommands()).resume());
queue.command("run").description("Start OpenCode, work through the queue in away mode, and print the report").addOption(withValue("--for <duration>", "Stop after this long, instead of 16 hours")).action(async (options) => (await importFile("./cli-queue-run.js")).run(options));
program.command("notify").description("Send a message to each destination of notifications, and say what failed").requiredOption("--test", "Send a test message").action(async () => (await importFile("./cli-notify.js")).run());
subcommand("doctor", "Check the install, the settings and the store, and say how to fix each fault").option("--defaults", "Also list the settings that you have not set").action(async (options) => (await importFile("./cli-doctor.js")).run(options));
subcommand("export", "Print every recorded call, oldest first, or the totals for Prometheus").addOption(new import_commander.Option("--format <format>", "The output's format").choices(["json", "csv", "prometheus"]).default("json")).addOption(withValue("--project <name>", "The project label of the Prometheus metrics")).addOption(new import_commander.Option("--all", "The metrics of every project on this machine").conflicts(["db", "project"])).action(async (options) => (await importFile("./cli-export.js")).run(options));
subcommand("import", "Add the rows of the older adaptive plugin, leaving its file as it is").argument("<FILE>", "Its .opencode_telemetry.db").action(async (file, options) => (await importFile("./cli-import.js")).run(file, options));
subcommand("reset", "Erase everything that is recorded for this project").option("--yes", "Do not ask first").action(async (options) => (await importFile("./cli-reset.js")).run(options));
var args = process.argv.slice(2);
whileBusy(() => program.parseAsync(args.length > 0 ? args : ["--help"], { from: "user" })).finally(() => commanderOutput.length > 0 && print(commanderOutput)).catch((error) => {
  if (!(error instanceof import_commander.CommanderError))
    tell(describeError(error));
  process.exitCode = error instanceof import_commander.CommanderError ? error.exitCode : 1;
});
})
