"use strict"; const thisFileUrl = require("node:url").pathToFileURL(__filename).href
var __create = Object.create;
var __getProtoOf = Object.getPrototypeOf;
var __defProp = Object.defineProperty;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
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
var __toCommonJS = (from) => {
  var entry = (__moduleCache ??= new WeakMap).get(from), desc;
  if (entry)
    return entry;
  entry = __defProp({}, "__esModule", { value: true });
  if (from && typeof from === "object" || typeof from === "function") {
    for (var key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(entry, key))
        __defProp(entry, key, {
          get: __accessProp.bind(from, key),
          enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable
        });
  }
  __moduleCache.set(from, entry);
  return entry;
};
var __moduleCache;
var __commonJS = (cb, mod) => () => (mod || cb((mod = { exports: {} }).exports, mod), mod.exports);
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, {
      get: all[name],
      enumerable: true,
      configurable: true
    });
};

// short:away-summary
var require_away_summary = __commonJS(function(exports2, module2) {
  module2.exports = require("./cli-away-summary.cjs");
});

// src/cli/commands/switch.ts
var exports_switch = {};
__export(exports_switch, {
  run: () => run
});
module.exports = __toCommonJS(exports_switch);

// src/core/switches/file.ts
var import_node_fs2 = require("node:fs");
var import_node_path2 = require("node:path");

// node_modules/valibot/dist/index.mjs
var store$4;
var DEFAULT_CONFIG = {
  lang: undefined,
  message: undefined,
  abortEarly: undefined,
  abortPipeEarly: undefined
};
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
var store$3;
// @__NO_SIDE_EFFECTS__
function getGlobalMessage(lang) {
  return store$3?.get(lang);
}
var store$2;
// @__NO_SIDE_EFFECTS__
function getSchemaMessage(lang) {
  return store$2?.get(lang);
}
var store$1;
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
var ValiError = class extends Error {
  constructor(issues) {
    super(issues[0].message);
    this.name = "ValiError";
    this.issues = issues;
  }
};
var HEXADECIMAL_REGEX = /^(?:0[hHxX])?[\da-fA-F]+$/u;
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
function url(message$1) {
  return {
    kind: "validation",
    type: "url",
    reference: url,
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
var ABORT_EARLY_CONFIG = { abortEarly: true };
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
function parse(schema, input, config$1) {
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

// src/support/builtins.ts
var import_node_module = require("node:module");
function onFirstUse(name) {
  let loaded;
  return () => loaded ?? (loaded = import_node_module.createRequire(thisFileUrl)(name));
}
var childProcess = onFirstUse("node:child_process");
var nodeCrypto = onFirstUse("node:crypto");
var os = onFirstUse("node:os");
var url2 = onFirstUse("node:url");
var util = onFirstUse("node:util");
var spawn = (program, args, options) => childProcess().spawn(program, args, options);
var spawnSync = (program, args, options) => childProcess().spawnSync(program, args, options);
var sha256 = (text, encoding) => nodeCrypto().createHash("sha256").update(text).digest(encoding);
var homedir = () => os().homedir();
var hostname = () => os().hostname();
var inspect = (value, options) => util().inspect(value, options);
var isDeepStrictEqual = (a, b) => Object.is(a, b) || util().isDeepStrictEqual(a, b);

// src/support/text.ts
var LINE_BREAKS_AND_TABS = /[\t\n\v\f\r\u0085\u2028\u2029]+/g;
var ESCAPES = /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)|\x1b[!-/]*[0-~]/g;
var CONTROLS = /[\p{Cc}\p{Bidi_Control}]/gu;
var SPELT_OUT_COLOURS = /\\(?:x1b|u001b|033|e)\[[\d;]{0,30}m/gi;
var INVISIBLE = /[^\P{Cc}\t\n]|[\p{Bidi_Control}\u00ad\u200b\u2060\ufeff]/gu;
var withoutEscapes = (text) => text.replace(ESCAPES, "").replace(SPELT_OUT_COLOURS, "").replace(/\r\n?|[\v\f\u0085]/g, `
`).replace(INVISIBLE, "");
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
  return text.length <= length ? text : `${text.slice(0, length).replace(/[\ud800-\udbff]$/, "")}…`;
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
var excerpt = (text) => shorten(text, 500);
function spellOut(character) {
  return `<U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}>`;
}

// src/support/whole-file.ts
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
function writeWhole(file, content, flush = false) {
  const draft = `${file}.${crypto.randomUUID()}`;
  import_node_fs.mkdirSync(import_node_path.dirname(file), { recursive: true, mode: 448 });
  try {
    import_node_fs.writeFileSync(draft, `${content}
`, { mode: 384, flush });
    import_node_fs.renameSync(draft, file);
  } catch (error) {
    import_node_fs.rmSync(draft, { force: true });
    throw error;
  }
}

// src/core/switches/file.ts
var MAX_BYTES = 4096;
var resumeId = optional(string());
var Content = pipe(string(), parseJson(), variant("on", [
  object({ on: picklist(["nothing", "pause"]), resumeId }),
  object({
    on: literal("away"),
    since: optional(number()),
    leftAt: optional(number()),
    until: pipe(number(), maxValue(8640000000000000)),
    resumeId
  })
]));
var REPAIR_HINT = 'Run "companion pause off" or "companion pause on" to write it anew, or delete it.';
var switchFile = ({ storeDir }) => import_node_path2.join(storeDir, "switches.json");
function readSwitches(file, last) {
  const unreadable = (cause) => ({
    stored: { on: "pause" },
    problem: `${file} cannot be read (${cause}), so this project counts as paused.`
  });
  try {
    const stats = import_node_fs2.statSync(file, { throwIfNoEntry: false });
    if (!stats)
      return { stored: { on: "nothing" } };
    const stamp = [stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs].join();
    if (last?.stamp === stamp)
      return last;
    if (!stats.isFile())
      return unreadable("it is not a regular file");
    const parsed = safeParse(Content, stats.size > MAX_BYTES ? "" : import_node_fs2.readFileSync(file, "utf8"));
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

// src/core/switches/messages.ts
var awayUnavailable = (problem = "") => `Away mode cannot be switched on until the config is mended and OpenCode is restarted. ${problem}`.trimEnd();
var AWAY_KEPT_ON = 'The config keeps away mode on ("awayMode": true). Pause to stop it for now, or change the config and restart OpenCode.';
var notSwitched = (problem) => `Nothing was switched: ${problem}`;

// src/support/time.ts
var HOUR_MS = 60 * 60000;
var DAY_MS = 24 * HOUR_MS;
var WEEK_MS = 7 * DAY_MS;
function describeMs(ms) {
  const [amount, unit] = ms >= 120000 && ms % 60000 === 0 ? [ms / 60000, "minute"] : [ms / 1000, "second"];
  return `${amount} ${unit}${amount === 1 ? "" : "s"}`;
}

// src/core/switches/rules.ts
var AWAY_LASTS_MS = 16 * HOUR_MS;
function stateOf(stored, config, now) {
  if (stored.on === "pause")
    return { paused: true, away: false };
  if (config === "on-request" && stored.on === "away" && now < stored.until)
    return { paused: false, away: true, awayUntil: stored.until };
  return { paused: false, away: config === "always" };
}
var sinceOf = ({ since, until }) => since ?? until - AWAY_LASTS_MS;
function afterSwitch(stored, { name, on, forMs }, now) {
  if (name === "pause" && on)
    return { on: "pause", resumeId: stored.resumeId };
  if (name === "away" && !on)
    return stored.on === "away" ? { on: "nothing", resumeId: stored.resumeId } : stored;
  const resumeId = crypto.randomUUID();
  const since = stored.on === "away" && now < stored.until ? sinceOf(stored) : now;
  const until = forMs === undefined ? Math.max(now + AWAY_LASTS_MS, stored.on === "away" ? stored.until : 0) : now + forMs;
  if (name === "away")
    return { on: "away", since, leftAt: now, until, resumeId };
  return stored.on === "away" ? { ...stored, resumeId } : { on: "nothing", resumeId };
}

// node_modules/parse-duration/locale/en.js
var unit = /* @__PURE__ */ Object.create(null);
var m = 60000;
var h = m * 60;
var d = h * 24;
var y = d * 365.25;
unit.year = unit.yr = unit.y = y;
unit.month = unit.mo = unit.mth = y / 12;
unit.week = unit.wk = unit.w = d * 7;
unit.day = unit.d = d;
unit.hour = unit.hr = unit.h = h;
unit.minute = unit.min = unit.m = m;
unit.second = unit.sec = unit.s = 1000;
unit.millisecond = unit.millisec = unit.ms = 1;
unit.microsecond = unit.microsec = unit.us = unit.µs = 0.001;
unit.nanosecond = unit.nanosec = unit.ns = 0.000001;
unit.group = ",";
unit.decimal = ".";
unit.placeholder = " _";
var en_default = unit;

// node_modules/parse-duration/index.js
var durationRE = /(\d+(?::\d+){1,2}(?:\.\d*)?|(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?)\s*([\p{L}]{0,14})/gu;
parse2.unit = en_default;
var groupRE;
var placeholder = null;
var group;
var lookupUnit = (unit, name) => {
  name = String(name).toLowerCase();
  return unit[name] ?? (name.endsWith("s") ? unit[name.slice(0, -1)] : undefined);
};
var smaller = (unit, v) => {
  for (const u in unit)
    if (unit[u] < v)
      return unit[u];
};
function parse2(str = "", format = "ms") {
  let result = null, prev, unit = parse2.unit;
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

// src/support/duration.ts
var DURATION = /^ *(?:\d+(?:\.\d+)? ?(?:ms|milliseconds?|s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?|w|weeks?) *)+$/;
function readDuration(text) {
  const ms = DURATION.test(text) ? parse2(text) : null;
  return ms === null ? undefined : Number(ms.toFixed(4));
}

// src/cli/away-duration.ts
function awayDuration(text) {
  if (text === undefined)
    return;
  const ms = readDuration(text.toLowerCase());
  if (ms === undefined || ms < 1000 || ms > WEEK_MS)
    throw new Error(`--for must be a duration of up to 7 days, such as 60h, not "${text}".`);
  return ms;
}

// src/core/check/file.ts
var import_node_fs3 = require("node:fs");
var import_node_path3 = require("node:path");
var MAX_BYTES2 = 2 ** 21;
var Pin = object({ command: nullable(pipe(string(), regex(/\S/))), isRemembered: boolean() });
var Content2 = pipe(string(), parseJson(), Pin);
var pinFile = ({ storeDir }) => import_node_path3.join(storeDir, "check.json");
function readPin(file) {
  let cause = "it is damaged";
  try {
    const stats = import_node_fs3.statSync(file);
    const parsed = safeParse(Content2, stats.isFile() && stats.size <= MAX_BYTES2 ? import_node_fs3.readFileSync(file, "utf8") : "");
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

// src/cli/inside-opencode.ts
var isInsideOpenCode = () => process.env.OPENCODE === "1" || process.env.OPENCODE_TERMINAL === "1";
function refuseInsideOpenCode(what, instead) {
  if (isInsideOpenCode())
    throw new Error(`${what} from a shell that OpenCode started, since an agent may be using it. Use a terminal of your own, or ${instead}.`);
}

// src/cli/terminal.ts
var import_node_fs4 = require("node:fs");
var import_promises = require("node:stream/promises");
var ERASE_LINE = "\r\x1B[K";
var ignore = () => {};
var useColor = () => process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb";
async function print(pieces) {
  const { fd, isTTY } = process.stdout.off("error", ignore).on("error", ignore);
  const target = import_node_fs4.fstatSync(fd);
  try {
    if (isTTY || target.isFIFO() || target.isSocket())
      await import_promises.pipeline(pieces, process.stdout, { end: false });
    else
      for await (const piece of pieces)
        import_node_fs4.writeFileSync(fd, piece);
  } catch (error) {
    const code = errorCode(error);
    if (code !== "EPIPE" && code !== "EOF")
      throw code ? new Error("The output is incomplete", { cause: error }) : error;
  }
}
function tell(message) {
  progress("");
  process.stderr.write(`${terminalSafe(message)}
`);
}
function progress(message) {
  if (process.stderr.isTTY)
    process.stderr.write(ERASE_LINE + message);
}

// src/cli/pin-check.ts
var REFUSAL = "the check cannot be changed from a shell that OpenCode started, since an agent may be using it. Use a terminal of your own, or /companion-away.";
var NOT_PINNED = "The check stays as it was last pinned, since OpenCode started this shell.";
function pinForPerson({ paths, loaded }, choice) {
  const isInside = isInsideOpenCode();
  if (isInside && choice === undefined)
    return void tell(NOT_PINNED);
  const problem = isInside ? REFUSAL : pinCheck(pinFile(paths), loaded.config.awayMode.check, choice);
  if (problem && choice !== undefined)
    throw new Error(notSwitched(problem));
  return problem;
}

// src/config/debug-log.ts
var import_node_fs7 = require("node:fs");

// src/support/our-log.ts
var import_node_fs6 = require("node:fs");

// src/support/file-start.ts
var import_node_fs5 = require("node:fs");
function startOf(path, length) {
  if (!import_node_fs5.statSync(path, { throwIfNoEntry: false })?.isFile())
    return Buffer.alloc(0);
  const [fd, bytes] = [import_node_fs5.openSync(path, "r"), Buffer.alloc(length)];
  try {
    return bytes.subarray(0, import_node_fs5.readSync(fd, bytes));
  } finally {
    import_node_fs5.closeSync(fd);
  }
}

// src/support/our-log.ts
var LINE_START = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z (warn|debug) /;
function isNotOurLog(path) {
  try {
    const stats = import_node_fs6.statSync(path);
    if (!stats.isFile())
      return true;
    return stats.size === 0 ? !path.endsWith(".log") : !LINE_START.test(startOf(path, 32).toString());
  } catch (error) {
    return errorCode(error) !== "ENOENT";
  }
}

// src/support/setting.ts
var LONGEST_TIMER_MS = 2 ** 31 - 1;
var NOT_BLANK = "a string that is not blank";
var nonBlank = pipe(string(NOT_BLANK), regex(/\S/, NOT_BLANK));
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

// src/features/adaptive-telemetry/settings.ts
var telemetrySettings = object({
  enabled: flag(true, "Keep a local record of how tools, agents and models perform."),
  dbPath: optionalPath("The SQLite file. Unset, it is `telemetry.db` in the project's folder under the data folder."),
  dedupWindow: wholeNumber(5000, "Identical calls within this time make one row. 0 merges none."),
  retentionDays: wholeNumber(0, "Rows older than this are dropped, while totals stay. 0 keeps all.", { max: 36500 }),
  storeText: flag(true, "Store titles, questions and closing words, with credentials redacted, and changed paths. Off, none is stored."),
  tools: flag(true, "Offer the `adaptive_*` tools to the model."),
  experimentalActive: flag(false, "Tell the model which tools have been failing.")
});

// src/features/away-mode/settings.ts
var DOLLARS = "an amount in dollars above 0";
var COMMAND = 'a shell command, such as "npm test"';
var awayModeSettings = object({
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

// src/features/notifications/settings.ts
var EVENTS = ["waiting", "failed", "stalled", "stopped", "asked", "finished"];
var ALL_EVENTS = [...EVENTS, "silent"];
var COMMAND2 = 'a list of a program and its arguments, such as ["notify-send", "{title}", "{message}"]';
var TOPIC_URL = 'an address such as "https://ntfy.sh/my-topic", with no password or query';
var ntfySettings = object({
  url: optional(pipe(string(TOPIC_URL), regex(/^https?:\/\/[^\s/\\?#@]+(?:\/[^\s/\\?#]+)*\/[\w-]{1,64}\/?$/, TOPIC_URL), url(TOPIC_URL), description("The topic to publish to, as `<server>/<topic>`."))),
  token: optionalText("An access token, or `{env:NAME}` for the one in that environment variable."),
  answerButtons: flag(false, "Let a tap answer a waiting question. Whoever can read the topic can then answer.")
});
var notificationsSettings = object({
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
var hasDestination = ({ command, ntfy }) => Boolean(command?.length || ntfy.url);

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

// src/protocol/ui-text.ts
var uiText = object({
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
// src/features/smart-questions/settings.ts
var DEFAULT_COUNTDOWN_MS = 30000;
var DEFAULT_HEADLESS_COUNTDOWN_MS = 5 * 60000;
var RECOMMENDED_MARKERS = [
  "[SQ:recommended]",
  "(Recommended)",
  "[Recommended]",
  "(Önerilen)",
  "(推荐)",
  "(推薦)",
  "(建议)",
  "(建議)",
  "(推奨)",
  "(おすすめ)",
  "(권장)",
  "(추천)",
  "(Recomendado)",
  "(Recomendada)",
  "(Recommandé)",
  "(Recommandée)",
  "(Empfohlen)",
  "(Рекомендуется)",
  "(Рекомендую)",
  "(Khuyến nghị)"
];
var POLICIES = ["remediate", "ignore", "fallback-first", "remediate-then-fallback"];
var smartQuestionsSettings = object({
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

// src/features/task-guard/settings.ts
var taskGuardSettings = object({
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

// src/config/schema.ts
var FEATURES = ["smartQuestions", "taskGuard", "adaptiveTelemetry", "awayMode", "notifications"];
var configSchema = object({
  smartQuestions: optional(smartQuestionsSettings, {}),
  taskGuard: optional(taskGuardSettings, {}),
  adaptiveTelemetry: optional(telemetrySettings, {}),
  awayMode: optional(awayModeSettings, {}),
  notifications: optional(notificationsSettings, {}),
  debugLog: optionalPath("A file for append-only diagnostics, created with mode 0600. Unset or empty, there is none.")
});
var olderSpellings = {
  recommendedMarker: optionalText("One marker, in place of `recommendedMarkers`."),
  manualMarker: optionalText("One marker, in place of `manualMarkers`."),
  debugLog: optionalPath("The same as the top-level `debugLog`."),
  requireExactlyOneRecommendation: optional(pipe(boolean("true or false"), description("Has no effect.")))
};
var ENVIRONMENT_VARIABLES = {
  OPENCODE_TASK_RESULT_WAIT_MS: "lateResultWaitMs",
  OPENCODE_TASK_FINALIZE_TIMEOUT_MS: "finalizeTimeoutMs",
  OPENCODE_TASK_RESULT_POLL_MS: "pollMs",
  OPENCODE_TASK_RESULT_MAX_BYTES: "maxBytes",
  OPENCODE_TASK_FINALIZER_AGENT: "finalizerAgent",
  OPENCODE_TASK_FINALIZER_MODEL: "finalizerModel",
  OPENCODE_TASK_FINALIZER_REASONING_EFFORT: "finalizerReasoningEffort"
};
var SETTINGS = new Map(flatten(configSchema.entries, ""));
var takesDuration = (key) => key.endsWith("Ms") || key.endsWith("dedupWindow");
var takesNames = (key) => /\.(?:excludeAgents|answerStakes|finalizeAgentPrefixes|finalizerAgent|on|\w+Model)$/.test(key);
var isDestination = (key) => /^notifications\.(?:command|ntfy)\b/.test(key);
function featureOf(key) {
  return FEATURES.find((feature) => key === feature || key.startsWith(`${feature}.`));
}
function flatten(entries, prefix) {
  return Object.entries(entries).flatMap(([name, schema]) => isGroup(schema) ? flatten(schema.wrapped.entries, `${prefix}${name}.`) : [[prefix + name, schema]]);
}
function isGroup(schema) {
  return "wrapped" in schema && schema.wrapped instanceof Object && "entries" in schema.wrapped;
}

// src/config/problems.ts
var FEATURE_IS = {
  smartQuestions: "Smart questions is",
  taskGuard: "Task guard is",
  adaptiveTelemetry: "Adaptive telemetry is",
  awayMode: "Away mode is",
  notifications: "Notifications are"
};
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
  const hide = (name, inner) => /^(?:token|ntfy|command)$/i.test(name) ? "…" : inner;
  const json = typeof value === "number" ? String(value) : JSON.stringify(value, hide);
  return json.length > 80 ? `${json.slice(0, 79)}…` : json;
}
function describePlace({ source, line }) {
  return line === undefined ? source : `${source}, line ${line}`;
}
function compose(place, cause, effect) {
  return terminalSafe(`${describePlace(place)}: ${cause}. ${effect}.`);
}

// src/config/tracked.ts
var import_node_path4 = require("node:path");
var GIT_TIMEOUT_MS = 2000;
var isTracked = (file) => askGit(file) === 0;
var isKnownToBeUntracked = (file) => askGit(file) === 1;
function askGit(file) {
  const args = ["-c", "core.fsmonitor=false", "ls-files", "--error-unmatch", `:(icase)${import_node_path4.basename(file)}`];
  return spawnSync("git", args, { cwd: import_node_path4.dirname(file), stdio: "ignore", timeout: GIT_TIMEOUT_MS }).status;
}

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
  const stats = import_node_fs7.lstatSync(log, { throwIfNoEntry: false });
  if (stats ? stats.isFile() : /\.(log|txt)$/.test(log))
    return;
  if (isUsersOwnSetting())
    return;
  return stats ? "but a project's log may not be a link" : "but a project may only make a log whose name ends in .log or .txt";
}

// src/config/layers.ts
var import_node_fs10 = require("node:fs");
var import_node_path6 = require("node:path");

// src/core/paths.ts
var import_node_fs8 = require("node:fs");
var import_node_path5 = require("node:path");
function projectPaths(workingDirectory, env = process.env) {
  const folders = findFolders(workingDirectory, env);
  return withStoreDir(folders, sha256(folders.mainRoot, "hex"));
}
function findFolders(workingDirectory, env) {
  const directory = realPath(workingDirectory);
  const root = gitRoot(directory) ?? directory;
  const mainRoot = mainCheckout(root) ?? root;
  const dataDir = import_node_path5.join(xdgFolder(env, "XDG_DATA_HOME", ".local/share"), "opencode", "storage", "companion");
  const globalConfigDir = import_node_path5.join(xdgFolder(env, "XDG_CONFIG_HOME", ".config"), "opencode");
  return { directory, root, mainRoot, dataDir, globalConfigDir };
}
var defaultDbPath2 = ({ storeDir }) => import_node_path5.join(storeDir, "telemetry.db");
var recordsFolder = ({ storeDir }) => import_node_path5.join(storeDir, "sessions");
var snapshotsFolder2 = ({ storeDir }) => import_node_path5.join(storeDir, "snapshots");
var queueFolder2 = ({ storeDir, root }) => import_node_path5.join(storeDir, "queue", sha256(root, "hex").slice(0, 16));
function homeFolder(env) {
  return (process.platform === "win32" ? env.USERPROFILE : env.HOME) || homedir();
}
function foldersDown(root, folder) {
  return folder === root || folder === import_node_path5.dirname(folder) ? [folder] : [...foldersDown(root, import_node_path5.dirname(folder)), folder];
}
function xdgFolder(env, variable, underHome) {
  const folder = env[variable];
  return folder && import_node_path5.isAbsolute(folder) ? folder : import_node_path5.join(homeFolder(env), underHome);
}
function gitRoot(folder) {
  if (import_node_fs8.existsSync(import_node_path5.join(folder, ".git")))
    return folder;
  return import_node_path5.dirname(folder) === folder ? undefined : gitRoot(import_node_path5.dirname(folder));
}
function mainCheckout(root) {
  const gitDir = readPointer(import_node_path5.join(root, ".git"))?.match(/^gitdir: (.+)/)?.[1];
  const commonDir = gitDir && readPointer(import_node_path5.resolve(root, gitDir, "commondir"));
  if (!gitDir || !commonDir)
    return;
  const repository = realPath(import_node_path5.resolve(root, gitDir, commonDir));
  return import_node_path5.basename(repository) === ".git" ? import_node_path5.dirname(repository) : repository;
}
function readPointer(file) {
  try {
    return import_node_fs8.statSync(file).isFile() ? import_node_fs8.readFileSync(file, "utf8").trim() : undefined;
  } catch {
    return;
  }
}
function realPath(path) {
  try {
    return import_node_fs8.realpathSync.native(path);
  } catch {
    return import_node_path5.resolve(path);
  }
}
function withStoreDir(folders, mainRootHash) {
  const words = import_node_path5.basename(folders.mainRoot).match(/[\p{L}\p{N}]+/gu) ?? ["project"];
  const readable = Array.from(words.join("-")).slice(0, 40).join("");
  return { ...folders, storeDir: import_node_path5.join(folders.dataDir, `${readable}-${mainRootHash.slice(0, 12)}`) };
}

// src/config/document.ts
var import_node_buffer = require("node:buffer");
var import_node_fs9 = require("node:fs");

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

// node_modules/jsonc-parser/lib/esm/impl/parser.js
var ParseOptions;
(function(ParseOptions) {
  ParseOptions.DEFAULT = {
    allowTrailingComma: false
  };
})(ParseOptions || (ParseOptions = {}));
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
function parse3(text, errors = [], options = ParseOptions.DEFAULT) {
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

// node_modules/jsonc-parser/lib/esm/main.js
var ScanError;
(function(ScanError) {
  ScanError[ScanError["None"] = 0] = "None";
  ScanError[ScanError["UnexpectedEndOfComment"] = 1] = "UnexpectedEndOfComment";
  ScanError[ScanError["UnexpectedEndOfString"] = 2] = "UnexpectedEndOfString";
  ScanError[ScanError["UnexpectedEndOfNumber"] = 3] = "UnexpectedEndOfNumber";
  ScanError[ScanError["InvalidUnicode"] = 4] = "InvalidUnicode";
  ScanError[ScanError["InvalidEscapeCharacter"] = 5] = "InvalidEscapeCharacter";
  ScanError[ScanError["InvalidCharacter"] = 6] = "InvalidCharacter";
})(ScanError || (ScanError = {}));
var SyntaxKind;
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
var getLocation2 = getLocation;
var parse4 = parse3;
var parseTree2 = parseTree;
var getNodeValue2 = getNodeValue;
var visit2 = visit;
var ParseErrorCode;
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

// src/config/document.ts
var MAX_BYTES3 = 1024 * 1024;
var MAX_KEYS = 1000;
var SYNTAX = { allowTrailingComma: true, allowEmptyContent: true };
function readDocument(file) {
  const refuse = (cause) => unreadable({ source: file }, cause);
  const stats = import_node_fs9.statSync(file);
  if (!stats.isFile())
    return refuse(stats.isDirectory() ? "it is a folder, not a file" : "it is not a regular file");
  if (stats.size > MAX_BYTES3)
    return refuse("the file is over 1 MB");
  const bytes = import_node_fs9.readFileSync(file);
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

// src/config/layers.ts
function projectConfigDisabled(env) {
  return /^(?:1|true)$/i.test(env.OPENCODE_CONFIG_PROJECT_DISABLE ?? env.OPENCODE_DISABLE_PROJECT_CONFIG ?? "");
}
function findLayers({ paths, options, env, withProject }) {
  const globalFolders = [paths.globalConfigDir];
  if (env.OPENCODE_CONFIG_DIR)
    globalFolders.push(import_node_path6.resolve(paths.directory, env.OPENCODE_CONFIG_DIR));
  const projectFolders = (withProject ? [paths.mainRoot, ...foldersDown(paths.root, paths.directory)] : []).map((folder) => import_node_path6.join(folder, ".opencode"));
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
    const file = folders.map((folder) => import_node_path6.join(folder, "smart-question.json")).find(isPresent);
    return file ? [fileLayer("smart-question", file)] : [];
  }
  const projectFolders = withProject ? [paths.root, paths.directory] : [];
  const project = projectFolders.flatMap((folder) => firstIn(import_node_path6.join(folder, ".opencode"), folder));
  const global = firstIn(paths.globalConfigDir, import_node_path6.join(homeFolder(env), ".config", "opencode"));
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
  const stem = import_node_path6.join(folder, name === "local" ? "companion.local" : "companion");
  const files = [`${stem}.json`, `${stem}.jsonc`];
  return files.filter(isPresent).map((file) => fileLayer(name, file));
}
function fileLayer(name, file) {
  return { name, source: file, isFile: true, read: () => readDocument(file) };
}
function isPresent(file) {
  try {
    return import_node_fs10.lstatSync(file, { throwIfNoEntry: false }) !== undefined;
  } catch (error) {
    return !is(object({ code: literal("ENOTDIR") }), error);
  }
}

// src/config/loosening.ts
var import_node_path9 = require("node:path");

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

// src/features/smart-questions/safety.ts
var hasMore = (list, than) => list.some((item) => !than.includes(item));
var matchesLess = (list, than) => than === undefined ? list !== undefined : hasMore(than, list ?? []);
var countdown = ({ timeoutMs }) => timeoutMs ?? DEFAULT_COUNTDOWN_MS;
var headlessCountdown = (s) => s.headlessTimeoutMs ?? s.timeoutMs ?? DEFAULT_HEADLESS_COUNTDOWN_MS;
var deferral = ({ deferAfterMs }) => deferAfterMs || Infinity;
var EAGERNESS = { ignore: 0, remediate: 1, "remediate-then-fallback": 2, "fallback-first": 3 };
var eagerness = (s) => EAGERNESS[s.fallbackToFirstOption ? "fallback-first" : s.unclassifiedQuestionPolicy];
var LOOSER = {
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
var isSetting = (name) => name in LOOSER;
function looserSettings(settings, than) {
  if (!settings.enabled)
    return [];
  return Object.keys(LOOSER).filter(isSetting).filter((name) => LOOSER[name]?.(settings, than));
}

// src/features/task-guard/safety.ts
var looserTaskGuardSettings = (settings, than) => settings.enabled && settings.finalizerModel !== than.finalizerModel ? ["finalizerModel"] : [];

// src/config/host-entries.ts
var import_node_fs11 = require("node:fs");
var Entry = union([
  pipe(string(), transform((spec) => ({ spec }))),
  pipe(tuple([string(), optional(unknown())]), transform(([spec, options]) => ({ spec, options }))),
  pipe(object({ package: string(), options: optional(unknown()) }), transform(({ package: spec, options }) => ({ spec, options })))
]);
var Lists = optional(object({ plugin: optional(array(Entry)), plugins: optional(array(Entry)) }));
function readText(file) {
  if (!import_node_fs11.statSync(file).isFile())
    throw new Error("it is not a regular file");
  return new TextDecoder().decode(import_node_fs11.readFileSync(file));
}
function parseLists(text) {
  const errors = [];
  const value = parse4(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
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
    return import_node_fs11.existsSync(file) ? readText(file) : "";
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

// src/config/merge.ts
var import_node_path8 = require("node:path");

// src/config/check.ts
var CHECK = "awayMode.check";
var isSuggestedCheck = ({ key, layer, place }) => key === CHECK && layer !== "global" && !(layer === "local" && isKnownToBeUntracked(place.source));

// src/config/keys.ts
var import_node_module2 = require("node:module");
var SETTING_KEYS = [...SETTINGS.keys()];
var GROUPS = [...new Set(SETTING_KEYS.map(groupOf))].filter(Boolean);
var CURRENT_KEYS = [...GROUPS, ...SETTING_KEYS];
var KNOWN_KEYS = [...CURRENT_KEYS, ...Object.keys(olderSpellings).map((name) => `smartQuestions.${name}`)];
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
  const { distance } = import_node_module2.createRequire(thisFileUrl)("fastest-levenshtein");
  return distance(a, b) / Math.max(a.length, b.length);
}

// src/config/interpret.ts
var DB_PATH = "adaptiveTelemetry.dbPath";
var DB_PATH_REFUSAL = "cannot be set in the plugin's options; move it to companion.json";
var SCHEMAS = new Map([
  ...SETTINGS,
  ...Object.entries(olderSpellings).map(([name, schema]) => [`smartQuestions.${name}`, schema])
]);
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
var instead = (key, value) => key === "notifications" || isDestination(key) ? "" : `, not ${quote(value)}`;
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
var import_node_path7 = require("node:path");
var PRIVATE_SETTINGS = ["adaptiveTelemetry.storeText", "notifications.details"];
var MENTIONS_ONE = /store.?text|details/i;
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
  const named = (path) => path ? [import_node_path7.resolve(paths.directory, path)] : [];
  const files = [paths.globalConfigDir, ...named(env.OPENCODE_CONFIG_DIR)].flatMap((folder) => ["config.json", "opencode.json", "opencode.jsonc"].map((name) => import_node_path7.join(folder, name))).concat(named(env.OPENCODE_CONFIG));
  return [
    ...files.map((source) => ({ source, text: textOrNothing(source) })),
    { source: "OPENCODE_CONFIG_CONTENT", text: env.OPENCODE_CONFIG_CONTENT ?? "" }
  ];
}

// src/config/merge.ts
var PATH_SETTINGS = ["debugLog", "smartQuestions.configDir", "adaptiveTelemetry.dbPath"];
var MERGED_LIST = "smartQuestions.extraManualPatterns";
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
  const config = parse(configSchema, nest(values, ""));
  const dbPath = config.adaptiveTelemetry.dbPath ?? defaultDbPath2(paths);
  const olderFile = layers.findLast(({ name }) => name === "smart-question")?.source;
  const adaptiveTelemetry = { ...config.adaptiveTelemetry, dbPath };
  const smartQuestions = { ...config.smartQuestions, olderConfigDir: olderFile && import_node_path8.dirname(olderFile) };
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
  return /^~([/\\]|$)/.test(path) ? import_node_path8.join(homeFolder(env), path.slice(1)) : import_node_path8.resolve(root, path);
}
function nest(values, group) {
  const subgroups = GROUPS.filter((key) => groupOf(key) === group);
  return Object.fromEntries([
    ...subgroups.map((key) => [nameOf(key), nest(values, key)]),
    ...[...values].filter(([key]) => groupOf(key) === group).map(([key, value]) => [nameOf(key), value])
  ]);
}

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
  return foldersDown(paths.root, paths.directory).flatMap((folder) => [import_node_path9.join(folder, "opencode"), import_node_path9.join(folder, ".opencode", "opencode")]).flatMap((stem) => [`${stem}.json`, `${stem}.jsonc`]).findLast((file) => optionsIn(textOrNothing(file)).some((listed) => isDeepStrictEqual(shapeOf(listed), shapeOf(options))));
}
function shapeOf(options) {
  return JSON.parse(JSON.stringify(options ?? null, (_, value) => typeof value === "string" ? "" : value));
}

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

// src/cli/doctor/host-config.ts
var import_node_fs12 = require("node:fs");
var import_node_path10 = require("node:path");

// src/cli/doctor/finding.ts
var problem = (cause, fix) => ({ severity: "problem", cause, fix });

// src/cli/doctor/host-config.ts
function readHostConfig(paths, env) {
  const named = (variable) => env[variable] ? [import_node_path10.resolve(paths.directory, env[variable])] : [];
  const project = projectConfigDisabled(env) ? [] : foldersDown(paths.root, paths.directory);
  const dotFolders = [...project, homeFolder(env)].map((folder) => import_node_path10.join(folder, ".opencode"));
  const configFolders = [...new Set([...dotFolders, ...named("OPENCODE_CONFIG_DIR")])];
  const folders = [...new Set([paths.globalConfigDir, ...configFolders])];
  const found = { entries: [], sources: [], folders, agents: [], findings: [] };
  const filesCalled = (name, variable) => {
    const within = (folder) => [import_node_path10.join(folder, `${name}.json`), import_node_path10.join(folder, `${name}.jsonc`)];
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
      if (import_node_fs12.existsSync(file))
        add(file, () => readText(file), via);
  }
  addFiles([import_node_path10.join(paths.globalConfigDir, "config.json"), ...filesCalled("opencode", "OPENCODE_CONFIG")]);
  const inline = env.OPENCODE_CONFIG_CONTENT;
  if (inline)
    add("OPENCODE_CONFIG_CONTENT", () => inline);
  addFiles(filesCalled("tui", "OPENCODE_TUI_CONFIG"), "tui");
  for (const folder of folders)
    found.entries.push(...pluginsIn(import_node_path10.join(folder, "plugin")), ...pluginsIn(import_node_path10.join(folder, "plugins")));
  return found;
}
function agentsIn(text) {
  const config = parse4(text);
  return ["agents", "agent", "mode"].flatMap((key) => Object.keys(Object(Reflect.get(Object(config), key))));
}
function pluginsIn(folder) {
  try {
    return import_node_fs12.readdirSync(folder).map((name) => import_node_path10.join(folder, name)).filter((path) => /\.[jt]s$/.test(path) || import_node_fs12.existsSync(import_node_path10.join(path, "package.json"))).map((spec) => ({ spec, source: folder, via: "folder" }));
  } catch {
    return [];
  }
}

// src/cli/doctor/identify.ts
var import_node_fs14 = require("node:fs");
var import_node_path12 = require("node:path");
var import_node_url = require("node:url");

// src/cli/doctor/attempt.ts
var import_node_fs13 = require("node:fs");
var import_node_path11 = require("node:path");
function attempt(read) {
  try {
    return read();
  } catch {
    return;
  }
}
var pathsIn = (folder) => attempt(() => import_node_fs13.readdirSync(folder).map((name) => import_node_path11.join(folder, name))) ?? [];

// src/cli/doctor/identify.ts
var NAMES = {
  companion: /^opencode-companion-plugin$/,
  smartQuestions: /^(opencode-)?smart-questions?(-plugin)?$/,
  taskGuard: /^(opencode-)?(plugin-)?task-result-guard(-plugin)?$/,
  adaptiveTelemetry: /^(opencode-)?(plugin-)?adaptive(-telemetry)?(-plugin)?$/
};
var Manifest = pipe(string(), parseJson(), object({
  name: optional(string()),
  version: optional(string()),
  dependencies: optional(record(string(), string()), {})
}));
function identify(entry, env) {
  const cache = import_node_path12.join(env.XDG_CACHE_HOME || import_node_path12.join(homeFolder(env), ".cache"), "opencode");
  const spec = /^(@[\w.-]+\/)?\w[\w.-]*$/.test(entry.spec) ? `${entry.spec}@latest` : entry.spec;
  const cached = {
    V1: installedIn(import_node_path12.join(cache, "packages", folderFor(spec)), "V1"),
    V2: installedByV2(cache, spec)
  };
  const target = localPath(entry);
  const local = target ? packageAt(target) : [];
  const names = [...[...cached.V1, ...cached.V2, ...local].map(({ name }) => name), nameIn(entry.spec)];
  const plugin = ["companion", "smartQuestions", "taskGuard", "adaptiveTelemetry"].find((known) => names.some((name) => NAMES[known].test(import_node_path12.basename(name).toLowerCase().replaceAll("_", "-"))));
  const installedBy = ["V1", "V2"].filter((host) => cached[host].length > 0);
  return {
    ...entry,
    plugin,
    copies: [...cached.V1, ...cached.V2, ...entry.spec.startsWith("git+") ? [] : local],
    installedBy,
    missing: target !== undefined && !import_node_fs14.existsSync(target) && installedBy.length === 0
  };
}
function nameIn(spec) {
  return import_node_path12.basename(spec.replace(/#.*/, "")).replace(/@.*/, "").replace(/(-\d[\w.-]*)?\.tgz$|\.(git|[cm]?[jt]sx?)$/, "");
}
var folderFor = (spec) => process.platform === "win32" ? spec.replace(/[<>:"|?*]/g, "_") : spec;
function installedIn(download, host) {
  return Object.keys(manifestIn(download)?.dependencies ?? {}).map((name) => {
    const folder = import_node_path12.join(download, "node_modules", name);
    return { folder, name, version: manifestIn(folder)?.version, host };
  });
}
function installedByV2(cache, spec) {
  const hash = sha256(spec, "hex").slice(0, 12);
  const forGit = pathsIn(import_node_path12.join(cache, "npm")).find((folder) => folder.endsWith(`-${hash}`));
  const latest = pathsIn(forGit ?? import_node_path12.join(cache, "npm", folderFor(spec))).filter((folder) => /^\d+$/.test(import_node_path12.basename(folder))).toSorted((a, b) => Number(import_node_path12.basename(a)) - Number(import_node_path12.basename(b))).at(-1);
  return latest ? installedIn(latest, "V2") : [];
}
function localPath({ spec, source }) {
  const location = spec.replace(/^git\+(file:[^#]*).*/, "$1");
  const path = location.startsWith("file:") ? attempt(() => import_node_url.fileURLToPath(location)) : location;
  return path && (import_node_path12.isAbsolute(path) || path.startsWith(".")) ? import_node_path12.resolve(import_node_path12.dirname(source), path) : undefined;
}
function packageAt(target) {
  if (!import_node_fs14.existsSync(target))
    return [];
  const folder = target.replace(/([/\\](dist|src))?([/\\]index\.[cm]?[jt]s)?$/, "");
  const { name, version } = manifestIn(folder) ?? {};
  return name ? [{ folder, name, version }] : [];
}
var manifestIn = (folder) => attempt(() => parse(Manifest, import_node_fs14.readFileSync(import_node_path12.join(folder, "package.json"), "utf8")));

// src/cli/doctor/install.ts
var serverEntry = (entries) => entries.findLast(({ plugin, via }) => plugin === "companion" && via !== "tui");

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

// src/config/away.ts
function awaySetup({ config, problems }) {
  const awayProblem = problems.find(({ disables }) => disables.includes("awayMode"))?.message;
  const awayConfig = awayProblem ? "unavailable" : config.awayMode.enabled ? "always" : "on-request";
  return { awayConfig, awayProblem };
}

// src/cli/switches.ts
var WEEKDAYS = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];
function findSwitches({ paths, loaded }) {
  const file = switchFile(paths);
  const reading = readSwitches(file);
  const away = awaySetup(loaded);
  const { enabled, startPaused } = loaded.config.smartQuestions;
  const state = stateOf(reading.stored, away.awayConfig, Date.now());
  return { file, ...reading, ...away, ...state, startsPaused: enabled && startPaused };
}
var describeSwitches = (found) => [
  `Pause: ${describePause(found)}`,
  `Away mode: ${describeAway(found)}`
];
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

// src/cli/commands/switch.ts
async function run(name, position, { check, for: duration }) {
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
  const summary = pins ? (await Promise.resolve().then(() => __toESM(require_away_summary(), 1))).awaySummaryLines(setup, found.away) : [];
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
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = { run: null });
